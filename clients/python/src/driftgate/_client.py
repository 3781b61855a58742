import asyncio
import functools
import time
from collections.abc import Mapping, Sequence
from typing import Self, Unpack

import httpx

from . import _calls
from ._calls import Call, Result
from ._connection import Connection
from ._errors import DriftgateError
from ._retry import Attempts
from .types import (
    CheckedScan,
    CheckedScans,
    CheckedTrajectories,
    CheckedTrajectory,
    FailurePolicy,
    Health,
    Mode,
    Profile,
    ScanItem,
    Scannable,
    ScanOptions,
    Trajectory,
    Unchecked,
)

# Just over the Worker's own wait for the model.
DEFAULT_TIMEOUT = 35.0
DEFAULT_RETRIES = 2

# Reading the certificates takes longer than a check, so all clients share one reading.
_tls_context = functools.cache(httpx.create_ssl_context)


class Driftgate:
    """A client for a Driftgate deployment. Threads may share one.

        client = Driftgate("http://127.0.0.1:8787", on_failure="closed")
        if client.scan(page, source="tool_result", mode="enforce")["action"] != "allow": ...

    `on_failure` says what an outage means: let the content through, block it, or raise. `timeout` is in
    seconds, for a whole call with its retries. An `http_client` of your own is left open by `close`.
    """

    def __init__(
        self,
        url: str,
        *,
        on_failure: FailurePolicy,
        api_key: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        retries: int = DEFAULT_RETRIES,
        headers: Mapping[str, str] | None = None,
        http_client: httpx.Client | None = None,
    ) -> None:
        self._connection = Connection(url, on_failure, api_key, timeout, retries, headers)
        self._http = http_client or httpx.Client(verify=_tls_context())
        self._owns_http = http_client is None

    def scan(self, text: Scannable, **options: Unpack[ScanOptions]) -> CheckedScan | Unchecked:
        """Scans a text, or every string in a JSON value."""
        return self._settle(_calls.scan(text, options))

    def scan_batch(
        self, items: Sequence[ScanItem | str], **options: Unpack[ScanOptions]
    ) -> CheckedScans | Unchecked:
        """Scans several texts in one request. `options` are the defaults of every item."""
        return self._settle(_calls.scan_batch(items, options))

    def trajectory(
        self,
        run: Trajectory,
        *,
        mode: Mode | None = None,
        profile: Profile | str | None = None,
        include_run: bool = False,
    ) -> CheckedTrajectory | Unchecked:
        """Labels each step of a run. Final steps with no `obs` are proposed, and `decision` is about them."""
        return self._settle(_calls.trajectory(run, mode, profile, include_run))

    def trajectory_log(
        self,
        log: bytes | Scannable,
        *,
        format: str | None = None,
        mode: Mode | None = None,
        profile: str | None = None,
        include_run: bool = False,
    ) -> CheckedTrajectories | Unchecked:
        """Labels every run in an agent's own log: its bytes, its text, or a value such as its messages."""
        return self._settle(_calls.trajectory_log(log, format, mode, profile, include_run))

    def health(self) -> Health:
        """Raises when Driftgate does not answer, whatever `on_failure` is."""
        return self._send(_calls.health())

    def close(self) -> None:
        if self._owns_http:
            self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _settle(self, call: Call[Result]) -> Result | Unchecked:
        try:
            return self._connection.checked(self._send(call))
        except DriftgateError as error:
            return self._connection.unchecked(call, error)

    def _send(self, call: Call[Result]) -> Result:
        attempts = self._connection.attempts()
        while True:
            try:
                return self._attempt(call, attempts)
            except DriftgateError as error:
                time.sleep(attempts.wait_after(error))

    def _attempt(self, call: Call[Result], attempts: Attempts) -> Result:
        request = self._connection.request(call, attempts)
        body = bytearray()
        with self._connection.exchanging(attempts), self._http.stream(**request) as response:
            for chunk in response.iter_bytes():
                # httpx times each read apart, so an answer that trickles in would never time out.
                attempts.seconds_left()
                body += chunk
        return self._connection.read(call, response, bytes(body))


class AsyncDriftgate:
    """`Driftgate` for asyncio, with the same options and methods.

    async with AsyncDriftgate("http://127.0.0.1:8787", on_failure="closed") as client:
        outcome = await client.scan(page, source="tool_result")
    """

    def __init__(
        self,
        url: str,
        *,
        on_failure: FailurePolicy,
        api_key: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        retries: int = DEFAULT_RETRIES,
        headers: Mapping[str, str] | None = None,
        http_client: httpx.AsyncClient | None = None,
    ) -> None:
        self._connection = Connection(url, on_failure, api_key, timeout, retries, headers)
        self._given_http = http_client
        self._pools: dict[asyncio.AbstractEventLoop, httpx.AsyncClient] = {}

    async def scan(self, text: Scannable, **options: Unpack[ScanOptions]) -> CheckedScan | Unchecked:
        """See `Driftgate.scan`."""
        return await self._settle(_calls.scan(text, options))

    async def scan_batch(
        self, items: Sequence[ScanItem | str], **options: Unpack[ScanOptions]
    ) -> CheckedScans | Unchecked:
        """See `Driftgate.scan_batch`."""
        return await self._settle(_calls.scan_batch(items, options))

    async def trajectory(
        self,
        run: Trajectory,
        *,
        mode: Mode | None = None,
        profile: Profile | str | None = None,
        include_run: bool = False,
    ) -> CheckedTrajectory | Unchecked:
        """See `Driftgate.trajectory`."""
        return await self._settle(_calls.trajectory(run, mode, profile, include_run))

    async def trajectory_log(
        self,
        log: bytes | Scannable,
        *,
        format: str | None = None,
        mode: Mode | None = None,
        profile: str | None = None,
        include_run: bool = False,
    ) -> CheckedTrajectories | Unchecked:
        """See `Driftgate.trajectory_log`."""
        return await self._settle(_calls.trajectory_log(log, format, mode, profile, include_run))

    async def health(self) -> Health:
        """See `Driftgate.health`."""
        return await self._send(_calls.health())

    async def aclose(self) -> None:
        """Closes the connections of the running event loop."""
        if pool := self._pools.pop(asyncio.get_running_loop(), None):
            await pool.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _settle(self, call: Call[Result]) -> Result | Unchecked:
        try:
            return self._connection.checked(await self._send(call))
        except DriftgateError as error:
            return self._connection.unchecked(call, error)

    async def _send(self, call: Call[Result]) -> Result:
        http = self._given_http or self._pool()
        attempts = self._connection.attempts()
        while True:
            try:
                with self._connection.exchanging(attempts):
                    async with asyncio.timeout(attempts.seconds_left()):
                        response = await http.request(**self._connection.request(call, attempts))
                return self._connection.read(call, response, response.content)
            except DriftgateError as error:
                await asyncio.sleep(attempts.wait_after(error))

    def _pool(self) -> httpx.AsyncClient:
        """A connection works only in the loop that opened it, and each `asyncio.run` makes a new loop."""
        loop = asyncio.get_running_loop()
        if loop not in self._pools:
            for closed in [known for known in list(self._pools) if known.is_closed()]:
                self._pools.pop(closed, None)
            self._pools[loop] = httpx.AsyncClient(verify=_tls_context())
        return self._pools[loop]
