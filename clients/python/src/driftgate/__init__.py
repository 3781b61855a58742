"""A client for a Driftgate deployment, and a guard for an agent's tools.

The adapters are `driftgate.langchain`, `driftgate.openai_agents`, `driftgate.pydantic_ai` and
`driftgate.google_adk`. The shapes of requests and answers are in `driftgate.types`.
"""

from ._client import AsyncDriftgate, Driftgate
from ._errors import DriftgateError
from ._guard.alert import Alert, BlockedError
from ._guard.guard import AsyncGuard, Guard
from ._guard.options import AdapterOptions, GuardOptions, Question
from ._version import __version__

__all__ = [
    "AdapterOptions",
    "Alert",
    "AsyncDriftgate",
    "AsyncGuard",
    "BlockedError",
    "Driftgate",
    "DriftgateError",
    "Guard",
    "GuardOptions",
    "Question",
    "__version__",
]
