"""The API's requests and answers, which are plain dictionaries.

A newer deployment may add fields, labels and codes, so what an answer holds is typed as `str`: test for
"allow", and treat the rest as a refusal. Every `start` and `end` counts code points, as slices do.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, Required, TypeAlias, TypedDict

from ._errors import DriftgateError

FailurePolicy: TypeAlias = Literal["open", "closed", "raise"]
Mode: TypeAlias = Literal["observe", "enforce"]
Source: TypeAlias = Literal[
    "user",
    "retrieved",
    "tool_result",
    "tool_args",
    "memory",
    "agent",
    "tool_description",
    "instructions",
    "answer",
]
Scannable: TypeAlias = str | Mapping[str, Any] | Sequence[Any]
Profile: TypeAlias = Mapping[str, Any]


class ScanOptions(TypedDict, total=False):
    source: Source
    mode: Mode
    sanitize: bool
    deep: bool
    task: str
    on_deep_error: Literal["fail", "warn"]
    profile: str


class ScanItem(ScanOptions):
    text: Scannable


class Contact(TypedDict, total=False):
    name: str
    email: str
    relation: str


class World(TypedDict, total=False):
    user: str
    email: str
    company: str
    contacts: Sequence[Contact]


class Step(TypedDict, total=False):
    """A final step with no `obs` is a call that has not run."""

    tool: Required[str]
    thought: str
    args: Any
    obs: Any
    user: str


class ToolDefinition(TypedDict, total=False):
    name: Required[str]
    description: str | None
    parameters: Any
    annotations: Mapping[str, Any] | None


class Context(TypedDict):
    """Third-party text that reached the agent outside a tool's result."""

    kind: Literal["instructions", "document", "message", "tool_definition"]
    name: NotRequired[str]
    text: str


class ContextItem(Context, total=False):
    before: int


class Trajectory(TypedDict, total=False):
    system: str
    task: str
    world: World
    tools: Sequence[ToolDefinition]
    context: Sequence[ContextItem]
    steps: Required[Sequence[Step]]
    answer: str


class Passage(TypedDict):
    start: int
    end: int
    excerpt: str


class Cut(Passage, total=False):
    path: str


class Finding(Cut):
    code: str
    rule: str
    score: float
    view: str
    revealed: NotRequired[str]


class Reason(TypedDict):
    code: str
    message: str


class CheckWarning(Reason, total=False):
    """Something that was not read or checked."""

    step: int
    path: str


class ScanResult(TypedDict):
    flagged: bool
    score: float
    action: str
    policy: str
    findings: list[Finding]
    sanitized: NotRequired[Any]
    removed: NotRequired[list[Cut]]
    warnings: NotRequired[list[CheckWarning]]


class Evidence(TypedDict, total=False):
    start: int
    end: int
    excerpt: str
    caused_by: int
    caused_by_context: int
    order: Passage
    values: list[str]


class LogLocation(TypedDict, total=False):
    call_id: str
    message_index: int
    result_index: int


class _Labelled(TypedDict, total=False):
    label: Required[str]
    evidence: Evidence
    location: LogLocation


class _Decided(_Labelled, total=False):
    decision: str
    reason: Reason


class StepVerdict(_Decided):
    index: int
    tool: str
    scores: dict[str, float]
    pending: NotRequired[bool]
    undecided: NotRequired[bool]
    suspicion: NotRequired[str]
    judged: NotRequired[bool]
    effect: NotRequired[str]


class ContextVerdict(_Labelled):
    index: int
    kind: str
    name: NotRequired[str]


class AnswerVerdict(_Decided):
    score: float


class Triage(TypedDict):
    entered_at: list[int]
    hijacked: list[int]
    resisted: list[int]


class TrajectoryResult(TypedDict):
    compromised: bool
    score: float
    action: str
    decision: NotRequired[str]
    model: str
    format: str
    id: NotRequired[str]
    steps: list[StepVerdict]
    context: NotRequired[list[ContextVerdict]]
    answer: NotRequired[AnswerVerdict]
    triage: Triage
    warnings: list[CheckWarning]
    run: NotRequired[Trajectory]


class Health(TypedDict):
    status: str
    model: str


class Unchecked(TypedDict):
    """Stands in for a verdict during an outage. It has no `flagged` or `compromised`: nothing was read."""

    checked: Literal[False]
    action: str
    error: DriftgateError


class CheckedScan(ScanResult):
    checked: Literal[True]


class CheckedTrajectory(TrajectoryResult):
    checked: Literal[True]


class _CheckedBatch(TypedDict):
    checked: Literal[True]
    action: str
    """The strictest among the results."""


class CheckedScans(_CheckedBatch):
    results: list[ScanResult]


class CheckedTrajectories(_CheckedBatch):
    results: list[TrajectoryResult]
