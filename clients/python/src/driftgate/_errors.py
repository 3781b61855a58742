# The API answers these with a 503, but they do not go away by themselves.
_BAD_SETUP = {"misconfigured", "model_unconfigured"}
_SEEN_BY_CLIENT = {"network", "timeout", "invalid_response"}


class DriftgateError(Exception):
    """A request that got no verdict.

    `code` is the API's error code, or `network`, `timeout`, `invalid_response` or `http_error`. `path` says
    where in the request the fault is, such as steps.2.tool. `retry_after` is in seconds.
    """

    def __init__(
        self,
        code: str,
        message: str,
        *,
        status: int | None = None,
        path: str | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.status = status
        self.path = path
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.message

    @property
    def outage(self) -> bool:
        """The service was down, slow or busy. Only an outage is retried or fails open."""
        if self.code in _SEEN_BY_CLIENT:
            return True
        if self.code in _BAD_SETUP or self.status is None:
            return False
        return self.status in (408, 429) or self.status >= 500
