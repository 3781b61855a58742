"""A tool's generator, with each output scanned before it is handed on."""

from collections.abc import AsyncGenerator, Generator
from contextlib import aclosing, closing
from typing import Any

from .link import finish
from .run import RunningCall

_END = object()


def guarded_stream(call: RunningCall, outputs: Generator[Any, Any, Any]) -> Generator[Any, None, None]:
    try:
        with closing(outputs):
            while (output := finish(call.attempt(lambda: next(outputs, _END)))) is not _END:
                yield finish(call.inspect(output))
        finish(call.inspect_joined())
    finally:
        call.record()


async def guarded_async_stream(
    call: RunningCall, outputs: AsyncGenerator[Any, Any] | Generator[Any, Any, Any]
) -> AsyncGenerator[Any, None]:
    try:
        async with aclosing(outputs if isinstance(outputs, AsyncGenerator) else _as_async(outputs)) as stream:
            while (output := await call.attempt(lambda: anext(stream, _END))) is not _END:
                yield await call.inspect(output)
        await call.inspect_joined()
    finally:
        call.record()


async def _as_async(outputs: Generator[Any, Any, Any]) -> AsyncGenerator[Any, None]:
    with closing(outputs):
        for output in outputs:
            yield output
