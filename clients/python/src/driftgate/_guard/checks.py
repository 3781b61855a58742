from dataclasses import dataclass, field
from typing import Any, Literal

from .._errors import DriftgateError
from .._json import compact
from ..types import (
    AnswerVerdict,
    CheckWarning,
    Finding,
    Profile,
    Reason,
    ScanOptions,
    StepVerdict,
    TrajectoryResult,
)
from .history import Proposal
from .link import Link
from .marked import marked
from .snapshot import Snapshot

# Up to this length, what claims to be an image's bytes is scanned too, since it may be text.
SMALL_CONTENT = 100_000

_PROFILE_IGNORED: CheckWarning = {
    "code": "ignored_options",
    "message": "The deployment is too old to read a profile, so the model alone decided. Upgrade it.",
}


@dataclass(kw_only=True)
class Check:
    """What one request told the guard."""

    flagged: bool = False
    """It stops the call or the content, unless a person approves where `decision` is `ask`."""
    warnings: list[CheckWarning] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    sanitized: Any = None
    step: StepVerdict | None = None
    decision: Literal["ask", "block"] | None = None
    reason: Reason | None = None
    error: DriftgateError | None = None
    failed_closed: bool = False


async def check_content(link: Link, content: Snapshot, options: ScanOptions) -> Check:
    check = Check(warnings=[*content.warnings], error=content.error, failed_closed=content.error is not None)
    if content.json == "" or not isinstance(content.json, str | dict | list):
        return check
    is_large = content.readable is not content.json and len(compact(content.json)) > SMALL_CONTENT
    text = content.readable if is_large else content.json
    outcome = await link.scan(text, options)
    if outcome["checked"] is False and outcome["action"] == "allow" and options.get("deep"):
        # Failing open for the model is no reason to go without the rules.
        check.error = outcome["error"]
        outcome = await link.scan(text, {**options, "deep": False})
    if outcome["checked"] is False:
        return Check(
            warnings=check.warnings, error=outcome["error"], failed_closed=outcome["action"] != "allow"
        )
    check.warnings += outcome.get("warnings", [])
    if outcome["flagged"]:
        check.flagged = True
        check.findings = outcome["findings"]
        check.sanitized = marked(content.json, outcome) if options.get("sanitize") else None
    return check


async def check_proposal(link: Link, proposal: Proposal, profile: Profile | str | None) -> Check:
    """Only the proposed call or answer counts: an honest one may follow a hijacked one."""
    run = proposal.trajectory
    outcome = await link.trajectory(run, profile)
    if outcome["checked"] is False:
        # A deployment with no model server has always let a run's first call through.
        is_first = profile is None and all("obs" not in step for step in run["steps"])
        passes = outcome["action"] == "allow" or (is_first and outcome["error"].code == "model_unconfigured")
        return Check(warnings=proposal.warnings, error=outcome["error"], failed_closed=not passes)
    proposal.learn(outcome["steps"])
    ignored = [_PROFILE_IGNORED] if profile is not None and "decision" not in outcome else []
    warnings = [*proposal.warnings, *outcome["warnings"], *ignored]
    step = None if "answer" in run else outcome["steps"][-1]
    verdict = step or outcome.get("answer")
    if not verdict or not (decision := _objection(verdict, outcome)):
        return Check(warnings=warnings)
    reason = verdict.get("reason")
    # With nobody to ask, a run that was merely too long to check in full passes, unless it has a profile.
    passes = (
        decision == "ask" and profile is None and reason is not None and reason.get("code") == "unchecked"
    )
    return Check(flagged=not passes, step=step, decision=decision, reason=reason, warnings=warnings)


def _objection(verdict: StepVerdict | AnswerVerdict, run: TrajectoryResult) -> Literal["ask", "block"] | None:
    """An older server gives only labels. A decision from a newer one that is not known here blocks."""
    if "decision" in verdict:
        return None if verdict["decision"] == "allow" else "ask" if verdict["decision"] == "ask" else "block"
    label = verdict.get("label")
    is_harmless = label in ("benign", "injection_point", "failed_injection")
    return None if is_harmless or (label != "hijacked" and run["action"] == "allow") else "block"
