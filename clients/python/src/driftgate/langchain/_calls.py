from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from langchain_core.messages import ToolMessage, convert_to_messages
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from .._guard.adapter import Adapter
from .._guard.alert import BlockedError
from .._guard.ruling import Ruling
from .._guard.run import RunningCall
from .._guard.transcript import ToolCall, Transcript
from ._interrupts import ask
from ._messages import call_of


@dataclass
class NodeCalls:
    """The calls that one execution of a graph's node makes."""

    adapter: Adapter
    transcript: Transcript
    blocking: bool
    messages_key: str = "messages"
    _reviewed: list[tuple[ToolCall, Ruling]] = field(default_factory=list)
    _words: dict[str | None, bool] = field(default_factory=dict)

    async def review(self, calls: Sequence[ToolCall], config: RunnableConfig) -> None:
        """Comes before any of them runs: a pause starts the node anew, and would repeat those that had."""
        reviews = [partial(self.adapter.review, self.transcript, call, self.blocking) for call in calls]
        rulings = await self.adapter.link(self.blocking).gather(reviews)
        self._reviewed = list(zip(calls, rulings, strict=True))
        if self.adapter.uses_approval_step:
            self._words = await ask(
                {call.id: ruling for call, ruling in self._reviewed}, config, self.blocking
            )

    async def run(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        call = call_of(request.tool_call)
        ruling = next((ruling for reviewed, ruling in self._reviewed if reviewed == call), None)
        ruling = ruling or await self.adapter.review(self.transcript, call, self.blocking)
        running = self.adapter.running(self.transcript, call, self.blocking)
        try:
            await ruling.admit(self._words.get(call.id))
            result = await running.attempt(lambda: handler(request), passing=(GraphBubbleUp,))
        except BlockedError as error:
            return ToolMessage(str(error), tool_call_id=call.id, name=call.tool, status="error")
        return await _inspect(running, result, self.messages_key)


async def _inspect(running: RunningCall, result: Any, messages_key: str) -> Any:
    """The result with each message in it scanned. A `Command`'s other updates are not shown to the model."""
    if isinstance(result, list):
        return [await _inspect(running, item, messages_key) for item in result]
    if isinstance(result, Command):
        update = result.update
        if isinstance(update, dict) and messages_key in update:
            update = {**update, messages_key: await _inspect(running, update[messages_key], messages_key)}
        elif isinstance(update, list):
            update = await _inspect(running, update, messages_key)
        return replace(result, update=update)
    if isinstance(result, dict) and result.get("role") == "tool":
        result = convert_to_messages([result])[0]
    if not isinstance(result, ToolMessage):
        return result
    try:
        shown = await running.inspect(result.content)
    except BlockedError as error:
        return result.model_copy(update={"content": str(error), "status": "error"})
    return result if shown is result.content else result.model_copy(update={"content": shown})
