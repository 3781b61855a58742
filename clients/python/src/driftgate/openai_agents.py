"""Guards the function tools and local MCP tools of an agent of the OpenAI Agents SDK.

Each call is checked as soon as the model proposes it, since only then is it known whether its tool must
pause. A tool that always had a `needs_approval` function would pause for honest calls too, such as one that
leaves an argument to its default.
"""

import asyncio
import copy
import inspect
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, Unpack

from agents import (
    Agent,
    AgentHooks,
    ApplyPatchTool,
    ComputerTool,
    CustomTool,
    FunctionTool,
    GuardrailFunctionOutput,
    ItemHelpers,
    LocalShellTool,
    ModelResponse,
    OutputGuardrail,
    RunContextWrapper,
    ShellTool,
    Tool,
    ToolApprovalItem,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    ToolOutputGuardrail,
    ToolOutputGuardrailData,
    TResponseInputItem,
)

from ._answers import has
from ._client import AsyncDriftgate, Driftgate
from ._guard.adapter import Adapter
from ._guard.alert import BlockedError
from ._guard.options import AdapterOptions
from ._guard.ruling import Ruling
from ._guard.snapshot import snapshot
from ._guard.transcript import ToolCall, Transcript, text_of
from ._json import compact, parse_or_none
from .types import ToolDefinition

__all__ = ["guard_agent"]

AnyAgent = TypeVar("AnyAgent", bound=Agent[Any])

# These run on the user's machine, and take no guardrails.
_UNGUARDABLE = (ShellTool, LocalShellTool, ApplyPatchTool, ComputerTool, CustomTool)
_NAME = "driftgate"
_IS_GUARDED = "_is_guarded_by_driftgate"


def guard_agent(
    agent: AnyAgent, client: Driftgate | AsyncDriftgate, **options: Unpack[AdapterOptions]
) -> AnyAgent:
    """Guards this agent and its handoffs, in place, and returns it. An `ask` interrupts the run.

    agent = guard_agent(Agent(name="desk", tools=tools), client)
    """
    if not isinstance(agent, Agent):
        raise TypeError("guard_agent takes the agent first, and then the client.")
    if hasattr(agent, _IS_GUARDED):
        raise ValueError(
            f"The agent {agent.name!r} is guarded already. Guard an agent before any that hands off to it."
        )
    _install(agent, Adapter(client, options))
    return agent


@dataclass
class _RunNotes:
    """What the SDK shows to hooks, and not to guardrails."""

    system: str = ""
    items: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    """All that the model was sent or said. Where the provider keeps the conversation, a turn has a part."""
    tools: dict[str, "_GuardedTool"] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    """By the call's id. A run that was restored from JSON has none."""

    @staticmethod
    def of(context: RunContextWrapper[Any]) -> "_RunNotes":
        """They are kept on the context, which lasts as long as the run and follows it through a pause."""
        notes: _RunNotes = vars(context).setdefault("_driftgate_notes", _RunNotes())
        return notes

    def add(self, items: list[TResponseInputItem]) -> None:
        for item in items:
            plain = snapshot(item).readable
            self.items.setdefault(compact(plain), plain or {})

    def read(self, context: RunContextWrapper[Any]) -> Transcript:
        if not self.items:
            self.add(context.turn_input)
        transcript = Transcript([self.system], [guarded.definition for guarded in self.tools.values()])
        for item in self.items.values():
            _add_item(transcript, item)
        return transcript


def _guarded_class(base: type[Agent[Any]], adapter: Adapter) -> type[Agent[Any]]:
    """MCP tools exist only once a run lists them, and no hook sees that list. A clone keeps the class."""

    async def get_all_tools(agent: Agent[Any], run_context: RunContextWrapper[Any]) -> list[Tool]:
        tools = await base.get_all_tools(agent, run_context)
        guarded = [
            _GuardedTool(tool, adapter, run_context) if isinstance(tool, FunctionTool) else None
            for tool in tools
        ]
        _RunNotes.of(run_context).tools = {each.tool.qualified_name: each for each in guarded if each}
        return [each.tool if each else tool for each, tool in zip(guarded, tools, strict=True)]

    return type(base.__name__, (base,), {"get_all_tools": get_all_tools, _IS_GUARDED: True})


def _install(agent: Agent[Any], adapter: Adapter) -> None:
    if hasattr(agent, _IS_GUARDED):
        return
    if names := [tool.name for tool in agent.tools if isinstance(tool, _UNGUARDABLE)]:
        cure = "Offer it as a function tool to have its calls and results checked."
        warnings.warn(f"Driftgate cannot guard {', '.join(names)} of {agent.name!r}. {cure}", stacklevel=3)

    async def check_answer(
        context: RunContextWrapper[Any], _: Agent[Any], output: object
    ) -> GuardrailFunctionOutput:
        try:
            await adapter.check_answer(_RunNotes.of(context).read(context), output)
        except BlockedError as error:
            return GuardrailFunctionOutput(error.alert, tripwire_triggered=True)
        return GuardrailFunctionOutput(None, tripwire_triggered=False)

    agent.__class__ = _guarded_class(type(agent), adapter)
    agent.hooks = _Hooks(adapter, agent.hooks or AgentHooks())
    if adapter.checks_answers:
        agent.output_guardrails = [*agent.output_guardrails, OutputGuardrail(check_answer, name=_NAME)]
    for handoff in agent.handoffs:
        reference = getattr(handoff, "_agent_ref", None)
        target = reference() if reference else handoff
        if isinstance(target, Agent):
            _install(target, adapter)


class _GuardedTool:
    """A copy of a tool, for one turn of one run."""

    def __init__(self, tool: FunctionTool, adapter: Adapter, context: RunContextWrapper[Any]) -> None:
        self._adapter = adapter
        self._context = context
        self._notes = _RunNotes.of(context)
        self._own_approval = tool.needs_approval
        hints = tool.mcp_annotations
        self.definition: ToolDefinition = {
            "name": tool.name,
            "description": tool.description,
            "parameters": tool.params_json_schema,
            "annotations": hints.model_dump(by_alias=True, exclude_none=True) if hints else None,
        }
        self.tool = copy.copy(tool)
        self.tool.tool_input_guardrails = [
            ToolInputGuardrail(self._admit, _NAME),
            *(tool.tool_input_guardrails or []),
        ]
        # Last, since the SDK runs no further guardrail after one that replaces the output.
        self.tool.tool_output_guardrails = [
            *(tool.tool_output_guardrails or []),
            ToolOutputGuardrail(self._inspect, _NAME),
        ]
        # A run that resumes has calls waiting before the model says anything.
        self.hold_calls(adapter.uses_approval_step)

    def hold_calls(self, hold: bool) -> None:
        self.tool.needs_approval = self._needs_approval if hold else self._own_approval

    async def _needs_approval(
        self, context: RunContextWrapper[Any], args: dict[str, Any], call_id: str
    ) -> bool:
        ruling = self._notes.rulings.get(call_id)
        if ruling is None:
            return not _has_started(context, call_id)
        if ruling.question:
            return True
        own = self._own_approval
        needed = own(context, args, call_id) if callable(own) else own
        return bool(await needed if inspect.isawaitable(needed) else needed)

    async def _admit(self, data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
        call = self._call_of(data)
        ruling = self._notes.rulings.get(data.context.tool_call_id)
        ruling = ruling or await self._adapter.review(self._notes.read(self._context), call)
        try:
            await ruling.admit(_word_on(data))
        except BlockedError as error:
            return ToolGuardrailFunctionOutput.reject_content(str(error), error.alert)
        return ToolGuardrailFunctionOutput.allow()

    async def _inspect(self, data: ToolOutputGuardrailData) -> ToolGuardrailFunctionOutput:
        running = self._adapter.running(self._notes.read(self._context), self._call_of(data))
        output = data.output if self.tool.output_json_schema else _as_sent(data)
        try:
            shown = await running.inspect(output)
        except BlockedError as error:
            return ToolGuardrailFunctionOutput.reject_content(str(error), error.alert)
        if shown is output:
            return ToolGuardrailFunctionOutput.allow()
        return ToolGuardrailFunctionOutput.reject_content(text_of(_unwrapped(shown)))

    def _call_of(self, data: ToolInputGuardrailData) -> ToolCall:
        return _call(data.context.tool_call_id, self.tool.name, data.context.tool_arguments)


class _Hooks(AgentHooks[Any]):
    """Wraps the agent's own hooks."""

    def __init__(self, adapter: Adapter, own: AgentHooks[Any]) -> None:
        self._adapter = adapter
        self._own = own
        for name in dir(own):
            if name.startswith("on_") and name not in vars(_Hooks):
                setattr(self, name, getattr(own, name))

    async def on_llm_start(
        self,
        context: RunContextWrapper[Any],
        agent: Agent[Any],
        system_prompt: str | None,
        input_items: list[TResponseInputItem],
    ) -> None:
        notes = _RunNotes.of(context)
        notes.system = system_prompt or ""
        notes.add(input_items)
        await self._own.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse
    ) -> None:
        await self._own.on_llm_end(context, agent, response)
        notes = _RunNotes.of(context)
        notes.add(response.to_input_items())
        notes.rulings = {}
        for guarded in notes.tools.values():
            guarded.hold_calls(False)
        transcript = notes.read(context)
        calls = (item for item in response.output if item.type == "function_call")
        await asyncio.gather(*(self._review(notes, transcript, item) for item in calls))

    async def on_handoff(
        self, context: RunContextWrapper[Any], agent: Agent[Any], source: Agent[Any]
    ) -> None:
        """A handoff may choose its target only now."""
        _install(agent, self._adapter)
        await self._own.on_handoff(context, agent, source)

    async def _review(self, notes: _RunNotes, transcript: Transcript, item: Any) -> None:
        guarded = notes.tools.get(f"{item.namespace}.{item.name}") or notes.tools.get(item.name)
        if guarded is None:
            return
        ruling = await self._adapter.review(transcript, _call(item.call_id, item.name, item.arguments))
        notes.rulings[item.call_id] = ruling
        if ruling.question and self._adapter.uses_approval_step:
            guarded.hold_calls(True)
            await ruling.announce_pause()


def _has_started(context: RunContextWrapper[Any], call_id: str) -> bool:
    """An agent that serves as a tool can pause midway. The SDK has no public way to tell."""
    record = getattr(context, "_tool_invocations", {}).get(call_id)
    return getattr(record, "executed", False)


def _word_on(data: ToolInputGuardrailData) -> bool | None:
    """What a person said of this call."""
    context = data.context
    if context.tool_call is None:
        return None
    name, namespace = context.tool_name, context.tool_namespace
    call = ToolApprovalItem(data.agent, context.tool_call, tool_name=name, tool_namespace=namespace)
    return context.get_approval_status(
        name, context.tool_call_id, tool_namespace=namespace, current_invocation=call
    )


def _as_sent(data: ToolOutputGuardrailData) -> object:
    """With no output schema, the SDK sends most values as their `str`, and not as their fields."""
    call = data.context.tool_call
    return ItemHelpers.tool_call_output_item(call, data.output)["output"] if call else data.output


def _call(call_id: str, name: str, arguments: str) -> ToolCall:
    parsed = parse_or_none(arguments)
    return ToolCall(call_id, name, arguments if parsed is None else parsed)


def _add_item(transcript: Transcript, item: Mapping[str, Any]) -> None:
    kind, role = item.get("type") or "message", item.get("role")
    if kind == "function_call":
        transcript.add_call(_call(item["call_id"], item["name"], item["arguments"]))
    elif kind == "function_call_output":
        transcript.add_result(item.get("call_id"), item.get("name"), _unwrapped(item["output"]))
    elif role == "user":
        transcript.add_user_message(_text(item["content"]))
    elif role in ("system", "developer"):
        transcript.system.append(_text(item["content"]))
    elif kind != "message":
        # What a hosted or a local shell tool gave is not scanned, but a call that obeys it is known.
        transcript.add_third_party(kind, item.get("output") or item.get("results"))


def _unwrapped(content: Any) -> object:
    """Content that is only text blocks, as text."""
    is_text = isinstance(content, list) and all(has(block, text=str) for block in content)
    return _text(content) if is_text else content


def _text(content: str | list[Any]) -> str:
    return (
        content
        if isinstance(content, str)
        else "\n".join(block["text"] for block in content if has(block, text=str))
    )
