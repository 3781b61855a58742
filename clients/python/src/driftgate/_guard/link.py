"""The guard's logic is written once, as coroutines. Over a blocking link they need no event loop."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from .._client import AsyncDriftgate, Driftgate
from .._errors import DriftgateError
from ..types import CheckedScan, CheckedTrajectory, Profile, Scannable, ScanOptions, Trajectory, Unchecked

Result = TypeVar("Result")


def finish(work: Coroutine[Any, Any, Result]) -> Result:
    """Runs a coroutine that uses a blocking link. It works inside a running loop too, as in a notebook."""
    try:
        work.send(None)
    except StopIteration as done:
        result: Result = done.value
        return result
    work.close()
    raise RuntimeError("A synchronous check waited for an event loop.")


def check_client(client: object) -> None:
    if not isinstance(client, Driftgate | AsyncDriftgate):
        raise TypeError(
            'Give a client first, such as Driftgate("http://127.0.0.1:8787", on_failure="closed").'
        )


class Link:
    """How a guard reaches its client and the user's callbacks."""

    def __init__(self, client: Driftgate | AsyncDriftgate, *, blocking: bool) -> None:
        check_client(client)
        if blocking and isinstance(client, AsyncDriftgate):
            raise TypeError("Synchronous code cannot use an AsyncDriftgate. Give it a Driftgate.")
        self._client = client
        self._blocking = blocking

    async def scan(self, text: Scannable, options: ScanOptions) -> CheckedScan | Unchecked:
        outcome: CheckedScan | Unchecked = await self._request(self._client.scan, text, **options)
        return outcome

    async def trajectory(
        self, run: Trajectory, profile: Profile | str | None
    ) -> CheckedTrajectory | Unchecked:
        outcome: CheckedTrajectory | Unchecked = await self._request(
            self._client.trajectory, run, profile=profile
        )
        return outcome

    async def gather(self, works: Sequence[Callable[[], Coroutine[Any, Any, Result]]]) -> list[Result]:
        if self._blocking:
            return [await work() for work in works]
        return await asyncio.gather(*(work() for work in works))

    async def resolve(self, returned: object) -> Any:
        """What a function of the user's returned, awaited if need be."""
        if not inspect.isawaitable(returned):
            return returned
        if self._blocking:
            if inspect.iscoroutine(returned):
                returned.close()
            raise TypeError("Synchronous code cannot wait for an async tool or callback. Use the async API.")
        return await returned

    async def _request(self, method: Callable[..., Any], content: object, **options: object) -> Any:
        try:
            if isinstance(self._client, AsyncDriftgate):
                return await method(content, **options)
            if self._blocking:
                return method(content, **options)
            return await asyncio.to_thread(method, content, **options)
        except DriftgateError as error:
            # What the client raises, such as a wrong key or a result over the size limit, never fails open.
            return Unchecked(checked=False, action="block", error=error)
