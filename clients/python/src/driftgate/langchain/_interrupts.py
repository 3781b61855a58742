"""Puts doubtful calls to a person, in the shape that HumanInTheLoopMiddleware uses."""

from collections.abc import Mapping
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.runtime import get_runtime
from langgraph.types import interrupt

from .._guard.ruling import Ruling
from ._messages import member

# LangGraph has no public way for a node to learn whether it can pause, or whether it has paused before.
_CHECKPOINTER = "__pregel_checkpointer"
_SCRATCHPAD = "__pregel_scratchpad"


async def ask(
    rulings: Mapping[str | None, Ruling], config: RunnableConfig, blocking: bool
) -> dict[str | None, bool]:
    """A person's word on each call that needs one, by id. The run pauses, and later starts the node anew."""
    settings = config.get("configurable", {})
    if not settings.get(_CHECKPOINTER):
        return {}
    # Its answer must be taken even if the checks no longer ask, or a call that was refused would run.
    request = await _earlier_request(settings, blocking) if _is_resuming(settings) else None
    if request is None or any(call["tool_call_id"] not in rulings for call in request["driftgate"]):
        request = await _new_request(rulings)
    if not request["driftgate"]:
        return {}
    decisions = dict(enumerate(member(interrupt(request), "decisions") or []))
    return {
        call["tool_call_id"]: member(decisions.get(at), "type") == "approve"
        for at, call in enumerate(request["driftgate"])
    }


async def _new_request(rulings: Mapping[str | None, Ruling]) -> dict[str, Any]:
    request: dict[str, list[object]] = {"action_requests": [], "review_configs": [], "driftgate": []}
    for call_id, ruling in rulings.items():
        if question := ruling.question:
            await ruling.announce_pause()
            action = {"name": question.tool, "args": question.args, "description": question.reason["message"]}
            request["action_requests"].append(action)
            request["review_configs"].append(
                {"action_name": question.tool, "allowed_decisions": ["approve", "reject"]}
            )
            request["driftgate"].append({"tool_call_id": call_id, **question.reason})
    return request


def _is_resuming(settings: Mapping[str, Any]) -> bool:
    scratchpad = settings[_SCRATCHPAD]
    return bool(scratchpad.resume) or scratchpad.get_null_resume(False) is not None


async def _earlier_request(settings: Mapping[str, Any], blocking: bool) -> Any:
    """Ours, if that is what this node paused with. It may have been a tool's own."""
    info = get_runtime().execution_info
    if info is None:
        return None
    graph = info.checkpoint_ns.rpartition("|")[0]
    place = {"thread_id": info.thread_id, "checkpoint_ns": graph, "checkpoint_id": info.checkpoint_id}
    saver, config = settings[_CHECKPOINTER], {"configurable": place}
    saved = saver.get_tuple(config) if blocking else await saver.aget_tuple(config)
    requests = (
        pause.value
        for task_id, channel, pauses in member(saved, "pending_writes") or []
        if (task_id, channel) == (info.task_id, "__interrupt__")
        for pause in pauses
    )
    return next((request for request in requests if member(request, "driftgate")), None)
