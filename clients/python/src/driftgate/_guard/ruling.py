from dataclasses import dataclass
from typing import Any

from ..types import Reason
from .alert import Action, Alert, BlockedError, Stage
from .checks import Check
from .link import Link
from .options import GuardOptions, Question

_NO_REASON: Reason = {"code": "unknown", "message": "Driftgate asks for a person's approval."}


@dataclass(frozen=True)
class Ruling:
    """The checks of one call, result or answer, and what follows from them."""

    link: Link
    options: GuardOptions
    stage: Stage
    tool: str | None
    checks: list[Check]
    args: Any = None
    """What a person would be shown."""

    @property
    def question(self) -> Question | None:
        """A person is asked only where their word would decide."""
        asking = next((check for check in self.checks if check.decision == "ask"), None)
        is_stopped = any(check.flagged or check.failed_closed for check in self.checks if check is not asking)
        if not asking or is_stopped or self.options.get("mode") == "observe":
            return None
        return Question(tool=self.tool, args=self.args, reason=asking.reason or _NO_REASON, step=asking.step)

    async def admit(self, approved: bool | None = None) -> None:
        """Raises unless the call or the answer may go ahead. `approved` is a word that a person already gave.

        Their refusal holds whatever the checks now say: while they thought, the server may have gone down.
        """
        question = self.question
        on_ask = self.options.get("on_ask")
        if question and on_ask and approved is None:
            approved = await self.link.resolve(on_ask(question)) is True
        await self.enforce(approved=approved if question or approved is False else None)

    async def announce_pause(self) -> None:
        """Raises the alert for a call that a framework's own approval step now holds."""
        await self._tell(self._alert("block", None))

    async def enforce(self, when_flagged: Action = "block", approved: bool | None = None) -> Action:
        """Raises the alert, if there is anything to tell. Returns the action to take, or raises to block."""
        flagged = any(check.flagged for check in self.checks) if approved is None else not approved
        failed_closed = any(check.failed_closed for check in self.checks)
        alert = self._alert("block" if failed_closed else when_flagged if flagged else "allow", approved)
        if flagged or alert.decision or alert.error or alert.warnings:
            await self._tell(alert)
        if self.options.get("mode") == "observe":
            return "allow"
        if alert.action == "block":
            # Not from whatever is being handled, which may be a tool's poisoned error.
            raise BlockedError(alert) from alert.error
        return alert.action

    def _alert(self, action: Action, approved: bool | None) -> Alert:
        held = next((check for check in self.checks if check.decision), Check())
        return Alert(
            stage=self.stage,
            tool=self.tool,
            action=action,
            findings=[finding for check in self.checks for finding in check.findings],
            step=held.step,
            decision=held.decision,
            reason=held.reason,
            approved=approved,
            warnings=[warning for check in self.checks for warning in check.warnings],
            error=next((check.error for check in self.checks if check.error), None),
        )

    async def _tell(self, alert: Alert) -> None:
        if on_alert := self.options.get("on_alert"):
            await self.link.resolve(on_alert(alert))
