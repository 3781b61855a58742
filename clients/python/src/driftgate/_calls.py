"""Each of the API's calls as data, so that the two clients differ only in how they send it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ._answers import has, is_run, is_scan, results_of, to_batch
from ._json import encode, utf8
from ._offsets import counts_may_differ, recount_evidence
from .types import (
    CheckedScan,
    CheckedScans,
    CheckedTrajectories,
    CheckedTrajectory,
    Health,
    Mode,
    Profile,
    ScanItem,
    Scannable,
    ScanOptions,
    Trajectory,
)

Result = TypeVar("Result")


@dataclass(frozen=True)
class Call(Generic[Result]):
    route: str
    read: Callable[[Any], Any]
    """Turns the answer into the result, or into None if it is no verdict."""
    body: bytes | None = None
    query: dict[str, str | None] = field(default_factory=dict)
    mode: Mode | None = None


def scan(text: Scannable, options: ScanOptions) -> Call[CheckedScan]:
    body = _scan_body(options, text=text)
    return Call("scan", lambda answer: answer if is_scan(answer) else None, body, mode=options.get("mode"))


def scan_batch(items: Sequence[ScanItem | str], options: ScanOptions) -> Call[CheckedScans]:
    if isinstance(items, str):
        raise TypeError("scan_batch takes a list of texts. For one text, use scan.")

    def read(answer: Any) -> object:
        results = results_of(answer)
        is_whole = has(answer, results=list) and len(results) == len(items)
        return to_batch(results) if is_whole and all(map(is_scan, results)) else None

    body = _scan_body(options, items=[{"text": item} if isinstance(item, str) else item for item in items])
    return Call("scan", read, body, mode=options.get("mode"))


def trajectory(
    run: Trajectory, mode: Mode | None, profile: Profile | str | None, include_run: bool
) -> Call[CheckedTrajectory]:
    if not isinstance(run, dict) or not isinstance(run.get("steps"), Sequence):
        raise TypeError('A run is a dict with a list of "steps". For an agent\'s log, use trajectory_log.')

    def read(answer: Any) -> object:
        is_whole = is_run(answer) and len(answer["steps"]) == len(run["steps"])
        return _in_code_points(answer, include_run) if is_whole else None

    body = encode(run if profile is None else {**run, "profile": profile})
    include = "run" if include_run or counts_may_differ(body) else None
    return Call("trajectory", read, body, {"mode": mode, "include": include}, mode)


def trajectory_log(
    log: bytes | Scannable, format: str | None, mode: Mode | None, profile: str | None, include_run: bool
) -> Call[CheckedTrajectories]:
    if not isinstance(profile, str | None):
        raise TypeError(
            "A log has no place for a profile of its own. Give the name of one of the deployment's."
        )

    def read(answer: Any) -> object:
        results = [answer] if is_run(answer) else results_of(answer)
        if not results or not all(map(is_run, results)):
            return None
        return to_batch([_in_code_points(result, include_run) for result in results])

    body = log if isinstance(log, bytes) else utf8(log) if isinstance(log, str) else encode(log)
    # Bytes may be in any encoding.
    include = "run" if include_run or isinstance(log, bytes) or counts_may_differ(body) else None
    query = {"format": format, "mode": mode, "profile": profile, "include": include}
    return Call("trajectory", read, body, query, mode)


def health() -> Call[Health]:
    return Call("health", lambda answer: answer if has(answer, status=str, model=str) else None)


def _scan_body(options: ScanOptions, **content: object) -> bytes:
    # The server passes over keys that it does not know, so a typo would switch an option off in silence.
    if unknown := options.keys() - ScanOptions.__annotations__.keys():
        raise TypeError(
            f"A scan has no option {min(unknown)!r}. It has {', '.join(ScanOptions.__annotations__)}."
        )
    given = {name: value for name, value in options.items() if value is not None}
    return encode({**given, "offsets": "codepoint", **content})


def _in_code_points(result: dict[str, Any], keep_run: bool) -> dict[str, Any]:
    if has(result, run=dict):
        recount_evidence(result, result["run"] if keep_run else result.pop("run"))
    return result
