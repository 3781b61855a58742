"""Guards the tools of every agent of a Google ADK app."""

from typing import Any, Unpack

from google.adk.agents.callback_context import CallbackContext
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.plugins.base_plugin import BasePlugin
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.tool_context import ToolContext
from google.genai.types import Content, FunctionResponse, Part

from ._client import AsyncDriftgate, Driftgate
from ._guard.adapter import Adapter
from ._guard.alert import BlockedError, refused_stage
from ._guard.options import AdapterOptions
from ._guard.snapshot import snapshot
from ._guard.transcript import ToolCall, Transcript, text_of
from .types import ToolDefinition

__all__ = ["DriftgatePlugin"]

_WAITING = {"error": "This call waits for a person's approval."}
# The calls by which ADK asks the user for a confirmation, a credential or input.
_FRAMEWORK_CALLS = {"adk_request_confirmation", "adk_request_credential", "adk_request_input"}


class DriftgatePlugin(BasePlugin):
    """Checks each call, result and final reply. An `ask` requests a tool confirmation.

    app = App(name="desk", root_agent=agent, plugins=[DriftgatePlugin(client)])
    """

    def __init__(self, client: Driftgate | AsyncDriftgate, **options: Unpack[AdapterOptions]) -> None:
        super().__init__(name="driftgate")
        self._adapter = Adapter(client, options)

    async def before_model_callback(
        self, *, callback_context: CallbackContext, llm_request: LlmRequest
    ) -> None:
        callback_context.state[_shown_key(callback_context)] = {
            "system": text_of(llm_request.config.system_instruction),
            "tools": _definitions(llm_request),
        }

    async def before_tool_callback(
        self, *, tool: BaseTool, tool_args: dict[str, Any], tool_context: ToolContext
    ) -> dict[str, Any] | None:
        call = ToolCall(tool_context.function_call_id, tool.name, tool_args)
        ruling = await self._adapter.review(_read(tool_context), call)
        approved = _word_on(tool_context)
        if ruling.question and approved is None and self._adapter.uses_approval_step:
            await ruling.announce_pause()
            reason = ruling.question.reason
            tool_context.request_confirmation(hint=reason["message"], payload={"driftgate": reason})
            tool_context.actions.skip_summarization = True
            return dict(_WAITING)
        try:
            await ruling.admit(approved)
        except BlockedError as error:
            return {"error": str(error)}
        return None

    async def after_tool_callback(
        self, *, tool: BaseTool, tool_args: dict[str, Any], tool_context: ToolContext, result: object
    ) -> dict[str, Any] | None:
        if isinstance(result, dict) and (result == _WAITING or refused_stage(_unwrapped(result))):
            return None
        call = ToolCall(tool_context.function_call_id, tool.name, tool_args)
        try:
            shown = await self._adapter.running(_read(tool_context), call).inspect(result)
        except BlockedError as error:
            return {"error": str(error)}
        if shown is result:
            return None
        return shown if isinstance(shown, dict) else {"result": shown}

    async def after_model_callback(
        self, *, callback_context: CallbackContext, llm_response: LlmResponse
    ) -> LlmResponse | None:
        parts = _parts(llm_response.content)
        if (
            llm_response.partial
            or any(part.function_call for part in parts)
            or not self._adapter.checks_answers
        ):
            return None
        try:
            await self._adapter.check_answer(_read(callback_context), _text(parts))
        except BlockedError as error:
            # ADK would wrap the exception in one of its own, so the reply is replaced.
            content = Content(role="model", parts=[Part(text=str(error))])
            metadata = {**(llm_response.custom_metadata or {}), "driftgate": "withheld"}
            return llm_response.model_copy(update={"content": content, "custom_metadata": metadata})
        return None


def _word_on(context: ToolContext) -> bool | None:
    """What a person said of this call. Where the tool itself asked, their refusal is the tool's to handle."""
    confirmation = context.tool_confirmation
    if confirmation is None:
        return None
    if confirmation.confirmed:
        return True
    for event in context.session.events:
        request = event.actions.requested_tool_confirmations.get(context.function_call_id or "")
        if request and isinstance(request.payload, dict) and "driftgate" in request.payload:
            return False
    return None


def _shown_key(context: CallbackContext) -> str:
    """Where the model's instruction and tools are noted. `temp:` state lasts for one invocation."""
    return f"temp:driftgate:{context.agent_name}"


def _definitions(request: LlmRequest) -> list[ToolDefinition]:
    return [
        {
            "name": declaration.name or "",
            "description": declaration.description,
            "parameters": snapshot(declaration.parameters_json_schema or declaration.parameters).json,
        }
        for tool in request.config.tools or []
        for declaration in getattr(tool, "function_declarations", None) or []
    ]


def _read(context: CallbackContext) -> Transcript:
    shown = context.state.get(_shown_key(context)) or {"system": "", "tools": []}
    transcript = Transcript([shown["system"]], shown["tools"])
    for event in context.session.events:
        if event.author == "user":
            transcript.add_user_message(_text(_parts(event.content)))
        for call in event.get_function_calls():
            transcript.add_call(ToolCall(call.id, call.name or "unknown", call.args or {}))
        for response in event.get_function_responses():
            if _is_result(response):
                transcript.add_result(response.id, response.name, _unwrapped(response.response))
    return transcript


def _is_result(response: FunctionResponse) -> bool:
    return response.response != _WAITING and response.name not in _FRAMEWORK_CALLS


def _unwrapped(response: object) -> object:
    """ADK puts whatever is not a dict into one."""
    if isinstance(response, dict) and response.keys() in ({"result"}, {"error"}):
        return next(iter(response.values()))
    return response


def _parts(content: Content | None) -> list[Part]:
    return (content.parts if content else None) or []


def _text(parts: list[Part]) -> str:
    return "\n".join(part.text for part in parts if part.text and not part.thought)
