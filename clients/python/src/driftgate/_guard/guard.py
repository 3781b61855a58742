import functools
import inspect
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine, Generator, Iterator
from contextlib import aclosing
from typing import Any, ParamSpec, TypeVar, Unpack, cast, overload

from .._client import AsyncDriftgate, Driftgate
from ..types import Context, Source
from .link import Link, finish
from .options import GuardOptions, check_options
from .run import Run
from .streams import guarded_async_stream, guarded_stream

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


class _BaseGuard:
    def __init__(self, link: Link, task: str, options: GuardOptions) -> None:
        if not isinstance(task, str):
            raise TypeError("task must be the text of what the user asked for.")
        check_options(options, GuardOptions)
        self._run = Run(link, task, options)

    def add_user_message(self, text: str) -> None:
        """A later message from the user, so that the calls it asks for are not taken for a hijack."""
        self._run.history.add_user_message(text)

    def add_context(self, item: Context) -> None:
        """Third-party text that the agent now reads outside a result, so that a call which obeys it is known.

        guard.add_context({"kind": "document", "name": "invoice.pdf", "text": text})
        """
        self._run.history.add_context(item)

    def _caller(
        self, tool: Callable[..., Any], name: str | None, call: Callable[..., Any]
    ) -> Callable[..., Any]:
        """Notes the tool's definition, and returns a function that puts its calls through `call`."""
        name = name or getattr(tool, "__name__", None)
        if not callable(tool) or not name:
            raise TypeError("wrap takes a function, and a name if the function has none.")
        if inspect.isroutine(tool) and (description := inspect.getdoc(tool)):
            self._run.history.add_tool({"name": name, "description": description})
        signature = inspect.signature(tool)

        def caller(*args: object, **kwargs: object) -> Any:
            return call(name, _named(signature, args, kwargs), lambda: tool(*args, **kwargs))

        return caller


class Guard(_BaseGuard):
    """Stands between one run of an agent and its tools. It remembers the run, so make one for each.

    guard = Guard(client, task=prompt, profile="support-desk", on_ask=ask_the_operator)
    tools = {tool.__name__: guard.wrap(tool) for tool in (get_ticket, refund)}
    """

    def __init__(self, client: Driftgate, *, task: str, **options: Unpack[GuardOptions]) -> None:
        super().__init__(Link(client, blocking=True), task, options)

    def wrap(
        self, tool: Callable[Parameters, Result], name: str | None = None
    ) -> Callable[Parameters, Result]:
        """The same function, guarded. A stopped call or a withheld result raises a `BlockedError`."""
        if inspect.iscoroutinefunction(tool) or inspect.isasyncgenfunction(tool):
            raise TypeError("An async tool needs an AsyncGuard.")
        return functools.wraps(tool)(self._caller(tool, name, self.call))

    def call(self, tool: str, args: object, execute: Callable[[], Result]) -> Result:
        """Guards one call, for a loop that dispatches its own tools. A result that was cut comes as JSON."""
        call = finish(self._run.begin(tool, args))
        output = finish(call.attempt(execute))
        if isinstance(output, Generator):
            return cast(Result, guarded_stream(call, output))
        return cast(Result, finish(call.inspect(output)))

    def check_answer(self, answer: str) -> str:
        """Returns the agent's final reply, or raises a `BlockedError` if it carries an attacker's claim."""
        finish(self._run.check_answer(answer))
        return answer

    def screen(self, content: Result, source: Source) -> Result:
        """Returns content that no tool carries, such as a memory write, or raises a `BlockedError`."""
        finish(self._run.screen(content, source))
        return content


class AsyncGuard(_BaseGuard):
    """`Guard` for asyncio. Tools and callbacks may be async or not. A `Driftgate` is called in a thread."""

    def __init__(
        self, client: Driftgate | AsyncDriftgate, *, task: str, **options: Unpack[GuardOptions]
    ) -> None:
        super().__init__(Link(client, blocking=False), task, options)

    @overload
    def wrap(  # type: ignore[overload-overlap]
        self, tool: Callable[Parameters, AsyncIterator[Result] | Iterator[Result]], name: str | None = None
    ) -> Callable[Parameters, AsyncIterator[Result]]: ...
    @overload
    def wrap(
        self, tool: Callable[Parameters, Awaitable[Result]], name: str | None = None
    ) -> Callable[Parameters, Coroutine[Any, Any, Result]]: ...
    @overload
    def wrap(
        self, tool: Callable[Parameters, Result], name: str | None = None
    ) -> Callable[Parameters, Coroutine[Any, Any, Result]]: ...
    def wrap(self, tool: Callable[..., Any], name: str | None = None) -> Callable[..., Any]:
        """The function, guarded and async. A generator function becomes an async one."""
        caller = self._caller(tool, name, self.call)

        async def guarded(*args: object, **kwargs: object) -> Any:
            return await caller(*args, **kwargs)

        async def streaming(*args: object, **kwargs: object) -> AsyncIterator[Any]:
            async with aclosing(await caller(*args, **kwargs)) as outputs:
                async for output in outputs:
                    yield output

        streams = inspect.isasyncgenfunction(tool) or inspect.isgeneratorfunction(tool)
        return functools.wraps(tool)(streaming if streams else guarded)

    @overload
    async def call(self, tool: str, args: object, execute: Callable[[], Awaitable[Result]]) -> Result: ...
    @overload
    async def call(self, tool: str, args: object, execute: Callable[[], Result]) -> Result: ...
    async def call(self, tool: str, args: object, execute: Callable[[], object]) -> Any:
        """See `Guard.call`. A generator comes back as an async one."""
        call = await self._run.begin(tool, args)
        output = await call.attempt(execute)
        if isinstance(output, AsyncGenerator | Generator):
            return guarded_async_stream(call, output)
        return await call.inspect(output)

    async def check_answer(self, answer: str) -> str:
        """See `Guard.check_answer`."""
        await self._run.check_answer(answer)
        return answer

    async def screen(self, content: Result, source: Source) -> Result:
        """See `Guard.screen`."""
        await self._run.screen(content, source)
        return content


def _named(
    signature: inspect.Signature, args: tuple[object, ...], kwargs: dict[str, object]
) -> dict[str, Any]:
    """A call's arguments by name, as a model writes them."""
    return {**signature.bind_partial(*args).arguments, **kwargs}
