import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, cast

import httpx

from ._answers import has
from ._calls import Call, Result
from ._errors import DriftgateError
from ._json import parse_or_none
from ._retry import Attempts, parse_retry_after
from ._version import __version__
from .types import FailurePolicy, Unchecked

USER_AGENT = f"driftgate-python/{__version__}"


class Connection:
    """All that the two clients share: the requests to one deployment, and what its answers mean."""

    def __init__(
        self,
        url: str,
        on_failure: FailurePolicy,
        api_key: str | None,
        timeout: float,
        retries: int,
        headers: Mapping[str, str] | None,
    ) -> None:
        if on_failure not in ("open", "closed", "raise"):
            raise ValueError(
                'Set on_failure to "open", "closed" or "raise": what to do when Driftgate is down.'
            )
        if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
            raise ValueError("timeout must be a number of seconds above 0.")
        if not isinstance(retries, int) or retries < 0:
            raise ValueError("retries must be 0 or more.")
        self._base = _base_url(url)
        self._headers = _request_headers((api_key or "").strip(), headers or {})
        self._on_failure = on_failure
        self._timeout = timeout
        self._retries = retries

    def attempts(self) -> Attempts:
        return Attempts(self._timeout, self._retries)

    def request(self, call: Call[Any], attempts: Attempts) -> dict[str, Any]:
        """The arguments of httpx's `request` and `stream`."""
        return {
            "method": "GET" if call.body is None else "POST",
            "url": self._base.join(call.route),
            "params": {name: value for name, value in call.query.items() if value is not None},
            "content": call.body,
            "headers": self._headers,
            "timeout": attempts.seconds_left(),
            # Following a redirect would hand the text, and any custom headers, to another host.
            "follow_redirects": False,
        }

    @contextmanager
    def exchanging(self, attempts: Attempts) -> Iterator[None]:
        """Turns httpx's errors into ours."""
        try:
            yield
        except (httpx.TimeoutException, TimeoutError) as cause:
            raise attempts.timed_out() from cause
        except httpx.RequestError as cause:
            reason = str(cause) or type(cause).__name__
            cure = "Check the URL, and that Driftgate is running."
            raise DriftgateError("network", f"Could not reach {self._base} ({reason}). {cure}") from cause

    def read(self, call: Call[Result], response: httpx.Response, body: bytes) -> Result:
        answer = parse_or_none(body)
        url = self._base.join(call.route)
        if not response.is_success:
            raise _refusal(url, response, answer)
        result = call.read(answer)
        if result is None:
            message = f"The answer from {url} is not Driftgate's. Check the URL."
            raise DriftgateError("invalid_response", message, status=response.status_code)
        return cast(Result, result)

    def checked(self, result: Result) -> Result:
        return cast(Result, {**cast(dict[str, Any], result), "checked": True})

    def unchecked(self, call: Call[Any], error: DriftgateError) -> Unchecked:
        """Raises `error`, unless it is an outage that the caller chose to live with."""
        if self._on_failure == "raise" or not error.outage:
            raise error
        refusal = "would_block" if call.mode == "observe" else "block"
        return {
            "checked": False,
            "action": "allow" if self._on_failure == "open" else refusal,
            "error": error,
        }


def _base_url(url: str) -> httpx.URL:
    try:
        base = httpx.URL(url.strip())
    except (httpx.InvalidURL, AttributeError):
        base = httpx.URL()
    if base.scheme not in ("http", "https") or not base.host or not 0 <= (base.port or 0) < 2**16:
        raise ValueError("The URL must start with http:// or https://, such as http://127.0.0.1:8787.")
    if base.userinfo:
        raise ValueError("The URL holds a user name or a password. Give the API key apart from it.")
    path = base.raw_path.partition(b"?")[0]
    return base.copy_with(raw_path=path.removesuffix(b"/") + b"/", fragment=None)


def _request_headers(api_key: str, extra: Mapping[str, str]) -> httpx.Headers:
    # Checked here, since httpx would quote the secret, in an error that passes for an outage and fails open.
    if not _is_printable(api_key):
        raise ValueError("The API key must be printable ASCII, on one line.")
    headers = httpx.Headers({"user-agent": USER_AGENT})
    for name, value in extra.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII) or not _is_printable(value.strip()):
            raise ValueError(f"The header {name!r} needs a plain name, and printable ASCII on one line.")
        headers[name] = value.strip()
    headers["content-type"] = "application/json"
    if api_key:
        headers["authorization"] = f"Bearer {api_key}"
    return headers


def _is_printable(text: str) -> bool:
    return text.isascii() and text.isprintable()


def _refusal(url: httpx.URL, response: httpx.Response, answer: Any) -> DriftgateError:
    status = response.status_code
    retry_after = parse_retry_after(response.headers.get("retry-after", ""))
    error = answer["error"] if has(answer, error=dict) else None
    if error is None or not has(error, code=str, message=str):
        cure = (
            "Redirects are not followed: give the final URL."
            if status < 400
            else "Check the URL and any proxy."
        )
        error = {"code": "http_error", "message": f"{url} answered {status}. {cure}"}
    return DriftgateError(
        error["code"], error["message"], status=status, path=error.get("path"), retry_after=retry_after
    )
