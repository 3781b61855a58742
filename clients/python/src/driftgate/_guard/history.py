import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from .._json import encode
from ..types import CheckWarning, Context, Step, StepVerdict, ToolDefinition, Trajectory

MAX_BODY_BYTES = 8 * 1024 * 1024
MAX_STEPS = 2000


@dataclass
class Entry:
    step: Step
    place: int
    """How many calls came before it, forgotten ones included."""
    suspect: bool = False
    """It has been seen to carry an injection."""
    size: int | None = None


@dataclass(frozen=True)
class Proposal:
    trajectory: Trajectory
    """The run so far, with the proposed call last, or with the answer."""
    warnings: list[CheckWarning]
    entries: list[Entry]

    def learn(self, verdicts: list[StepVerdict]) -> None:
        """Remembers which steps the verdict found poisoned."""
        for entry, verdict in zip(self.entries, verdicts, strict=False):
            if verdict["label"] != "benign":
                entry.suspect = True


class History:
    """What the agent of one run has read and done, kept within what one request may hold."""

    def __init__(self, opening: Mapping[str, object], beside: Mapping[str, object]) -> None:
        """`beside` is whatever else each request carries."""
        self._opening = _given(opening)
        self._room = MAX_BODY_BYTES - len(encode(beside))
        self._tools: dict[tuple[str, str | None], ToolDefinition] = {}
        self._context: list[tuple[Context, int]] = []
        self._entries: list[Entry] = []
        self._unplaced_user_text: str | None = None
        self._calls = 0
        # Synchronous agents run parallel calls in threads.
        self._lock = threading.Lock()

    @property
    def is_empty(self) -> bool:
        """The agent has read no third party's text."""
        return not (self._calls or self._context or self._tools)

    def add_user_message(self, text: str) -> None:
        with self._lock:
            self._unplaced_user_text = _join_messages(self._unplaced_user_text, text)

    def add_context(self, item: Context) -> None:
        with self._lock:
            self._context.append((item.copy(), self._calls))

    def add_tool(self, definition: ToolDefinition) -> None:
        """A definition that changes is kept both ways, since the agent has read both."""
        with self._lock:
            self._tools.setdefault((definition["name"], definition.get("description")), definition)

    def add(self, finished: Step) -> Entry:
        with self._lock:
            entry = Entry(_with_user(finished, self._unplaced_user_text), self._calls)
            self._entries.append(entry)
            self._calls += 1
            self._unplaced_user_text = None
            return entry

    def update(self, entry: Entry, obs: str, suspect: bool) -> None:
        """Records more of a call's result."""
        with self._lock:
            entry.step = {**entry.step, "obs": obs}
            entry.size = None
            entry.suspect |= suspect

    def propose(self, following: Step | str) -> Proposal:
        """`following` is the next call, or the answer."""
        with self._lock:
            while self._entries and not self._fits_with(following):
                self._forget_one()
            run = self._frame(following)
            run["steps"] = [*(entry.step for entry in self._entries), *run["steps"]]
            forgotten = self._calls - len(self._entries)
            message = f"The run outgrew one request, so {forgotten} of its earlier steps were left out."
            return Proposal(
                run, [{"code": "truncated", "message": message}] if forgotten else [], [*self._entries]
            )

    def _frame(self, following: Step | str) -> Trajectory:
        """The run without its finished calls."""
        run = cast(Trajectory, {**self._opening, "steps": []})
        if self._tools:
            run["tools"] = list(self._tools.values())
        if self._context:
            run["context"] = [
                {**item, "before": sum(entry.place < place for entry in self._entries)}
                for item, place in self._context
            ]
        if isinstance(following, str):
            # With no step to carry it, a later message is part of the task.
            run["task"] = _join_messages(run.get("task"), self._unplaced_user_text)
            run["answer"] = following
        else:
            run["steps"] = [_with_user(following, self._unplaced_user_text)]
        return run

    def _fits_with(self, following: Step | str) -> bool:
        if len(self._entries) >= MAX_STEPS:
            return False
        size = len(encode(self._frame(following)))
        for entry in self._entries:
            entry.size = entry.size or len(encode(entry.step))
            size += entry.size + len(",")
        return size <= self._room

    def _forget_one(self) -> None:
        """The oldest clean step goes first, so that padding a run does not push an injection out of it."""
        index = next((at for at, entry in enumerate(self._entries) if not entry.suspect), 0)
        user = self._entries.pop(index).step.get("user")
        if not user:
            return
        # What the user asked for still holds, so it moves to the next step.
        if index < len(self._entries):
            heir = self._entries[index]
            heir.step = _with_user(heir.step, _join_messages(user, heir.step.get("user")))
            heir.size = None
        else:
            self._unplaced_user_text = _join_messages(user, self._unplaced_user_text)


def _given(fields: Mapping[str, object]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _with_user(step: Step, user: str | None) -> Step:
    return {**step, "user": user} if user else step


def _join_messages(*messages: str | None) -> str:
    return "\n\n".join(filter(None, messages))
