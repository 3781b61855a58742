from dataclasses import dataclass, field
from typing import Any

from .._json import observation_text
from ..types import Context, ToolDefinition
from .snapshot import snapshot


@dataclass(frozen=True)
class ToolCall:
    id: str | None
    tool: str
    args: Any


@dataclass(frozen=True)
class ToolResult:
    call: ToolCall
    text: str


@dataclass
class Transcript:
    """A conversation as an adapter reads it from its framework's messages."""

    system: list[str] = field(default_factory=list)
    tools: list[ToolDefinition] = field(default_factory=list)
    task: str = ""
    events: list[str | Context | ToolResult] = field(default_factory=list)
    """A string is a later message from the user."""
    _calls: dict[str | None, ToolCall] = field(default_factory=dict)

    def add_user_message(self, text: str) -> None:
        if not self.task:
            self.task = text
        elif text:
            self.events.append(text)

    def add_call(self, call: ToolCall) -> None:
        """It counts once it has a result."""
        self._calls[call.id] = call

    def add_result(self, call_id: str | None, tool: str | None, content: object) -> None:
        # Trimming a conversation can take a call out and leave its result.
        call = self._calls.get(call_id) or ToolCall(call_id, tool or "unknown", {})
        self.events.append(ToolResult(call, text_of(content)))

    def add_third_party(self, name: str, content: object) -> None:
        if text := text_of(content):
            self.events.append({"kind": "document", "name": name, "text": text})


def text_of(content: object) -> str:
    return observation_text(snapshot(content).readable)
