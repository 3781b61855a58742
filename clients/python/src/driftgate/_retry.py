import random
import re
import time
from email.utils import mktime_tz, parsedate_tz

from ._errors import DriftgateError

FIRST_BACKOFF = 0.25
LONGEST_BACKOFF = 5.0


class Attempts:
    """The time and the retries that one call has left."""

    def __init__(self, timeout: float, retries: int) -> None:
        self._timeout = timeout
        self._deadline = time.monotonic() + timeout
        self._retries = retries
        self._failures = 0

    def seconds_left(self) -> float:
        """Raises once there are none."""
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise self.timed_out()
        return left

    def timed_out(self) -> DriftgateError:
        cure = "Check that it is running, or allow more time."
        return DriftgateError("timeout", f"Driftgate did not answer within {self._timeout:g} s. {cure}")

    def wait_after(self, error: DriftgateError) -> float:
        """The seconds to wait before the next attempt. Raises `error` if there is to be none."""
        # The jitter keeps callers who were refused together apart.
        if error.retry_after is not None:
            wait = error.retry_after + random.uniform(0, FIRST_BACKOFF)
        else:
            wait = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2**self._failures) * random.uniform(0.5, 1)
        if not error.outage or self._failures >= self._retries or time.monotonic() + wait >= self._deadline:
            raise error
        self._failures += 1
        return wait


def parse_retry_after(header: str) -> float | None:
    """`Retry-After` holds seconds or an HTTP date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header):
        return float(header)
    try:
        date = parsedate_tz(header)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None
