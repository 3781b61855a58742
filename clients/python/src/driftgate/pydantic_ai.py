"""Guards the tools of a Pydantic AI agent."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Unpack, get_args

from pydantic_ai import ApprovalRequired, DeferredToolRequests, RunContext, ToolDefinition
from pydantic_ai.capabilities import AbstractCapability, WrapToolExecuteHandler
from pydantic_ai.exceptions import ModelRetry, ToolFailed, ToolFailedError, ToolRetryError
from pydantic_ai.messages import (
    BaseToolCallPart,
    BaseToolReturnPart,
    ModelMessage,
    ModelRequest,
    SystemPromptPart,
    TextContent,
    ToolCallPart,
    ToolReturn,
    UserContent,
    UserPromptPart,
)
from pydantic_ai.output import OutputContext

from ._client import AsyncDriftgate, Driftgate
from ._guard.adapter import Adapter
from ._guard.alert import BlockedError
from ._guard.options import AdapterOptions
from ._guard.run import RunningCall
from ._guard.transcript import ToolCall, Transcript

__all__ = ["DriftgateCapability"]


class DriftgateCapability(AbstractCapability[Any]):
    """Checks each call, result and final output. An `ask` defers the call for approval.

        agent = Agent(model, tools=tools, capabilities=[DriftgateCapability(client)])

    `defer` says whether a run can take a deferred call. By default it can if the agent's `output_type` has
    `DeferredToolRequests`, or a capability handles such calls. Where it cannot, an `ask` stops the call.
    """

    def __init__(
        self,
        client: Driftgate | AsyncDriftgate,
        *,
        defer: bool | None = None,
        **options: Unpack[AdapterOptions],
    ) -> None:
        self._adapter = Adapter(client, options)
        self._defer = defer

    @classmethod
    def get_serialization_name(cls) -> None:
        """A client cannot be written in an agent's spec."""

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: WrapToolExecuteHandler,
    ) -> Any:
        transcript = _read(ctx)
        proposed = _call_of(call)
        ruling = await self._adapter.review(transcript, proposed)
        question = ruling.question
        if (
            question
            and not ctx.tool_call_approved
            and self._adapter.uses_approval_step
            and self._can_defer(ctx)
        ):
            await ruling.announce_pause()
            raise ApprovalRequired({"driftgate": question.reason})
        try:
            await ruling.admit(ctx.tool_call_approved or None)
            return await _execute(self._adapter.running(transcript, proposed), handler, args)
        except BlockedError as error:
            raise ToolFailed(str(error)) from None

    async def after_output_process(
        self, ctx: RunContext[Any], *, output_context: OutputContext, output: Any
    ) -> Any:
        if self._adapter.checks_answers and not ctx.partial_output:
            await self._adapter.check_answer(_read(ctx), output)
        return output

    def _can_defer(self, ctx: RunContext[Any]) -> bool:
        if self._defer is not None:
            return self._defer
        unhandled = AbstractCapability.handle_deferred_tool_calls
        handlers = (type(capability).handle_deferred_tool_calls for capability in ctx.capabilities.values())
        is_handled = any(handler is not unhandled for handler in handlers)
        return is_handled or (ctx.agent is not None and _takes_deferred(ctx.agent.output_type))


def _takes_deferred(output_type: object) -> bool:
    members = output_type if isinstance(output_type, list | tuple) else get_args(output_type)
    return output_type is DeferredToolRequests or any(map(_takes_deferred, members))


async def _execute(running: RunningCall, handler: WrapToolExecuteHandler, args: dict[str, Any]) -> Any:
    """Of a tool's errors only these four reach the model. Any other ends the run."""
    try:
        result = await handler(args)
    except (ModelRetry, ToolFailed, ToolRetryError, ToolFailedError) as error:
        message = str(error)
        shown = await running.inspect(message)
        if shown is message:
            raise
        raise (ModelRetry if isinstance(error, ModelRetry | ToolRetryError) else ToolFailed)(shown) from None
    if not isinstance(result, ToolReturn):
        return await running.inspect(result)
    whole = result.return_value if result.content is None else [result.return_value, result.content]
    shown = await running.inspect(whole)
    return result if shown is whole else replace(result, return_value=shown, content=None)


def _read(ctx: RunContext[Any]) -> Transcript:
    transcript = Transcript()
    for tool in ctx.tools.values():
        annotations = (tool.metadata or {}).get("annotations")
        transcript.tools.append(
            {
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.parameters_json_schema,
                "annotations": annotations if isinstance(annotations, dict) else None,
            }
        )
    for message in ctx.messages:
        _add_message(transcript, message, ctx)
    return transcript


def _add_message(transcript: Transcript, message: ModelMessage, ctx: RunContext[Any]) -> None:
    if isinstance(message, ModelRequest) and message.instructions:
        transcript.system.append(message.instructions)
    follows_result = False
    for part in message.parts:
        if isinstance(part, BaseToolCallPart):
            transcript.add_call(_call_of(part))
        elif isinstance(part, BaseToolReturnPart) and _has_run(part):
            transcript.add_result(part.tool_call_id, part.tool_name, part.content)
            follows_result = True
        elif isinstance(part, SystemPromptPart):
            transcript.system.append(part.content)
        elif isinstance(part, UserPromptPart):
            # A `ToolReturn`'s content is stored as if the user had written it.
            if follows_result and part.content != ctx.prompt:
                transcript.add_third_party("tool content", part.content)
            else:
                transcript.add_user_message(_text_of(part.content))


def _has_run(part: BaseToolReturnPart) -> bool:
    """The framework answers an output tool too, but that is no step."""
    return part.outcome != "denied" and part.content != "Final result processed."


def _call_of(part: BaseToolCallPart) -> ToolCall:
    return ToolCall(part.tool_call_id, part.tool_name, part.args_as_dict())


def _text_of(content: str | Sequence[UserContent]) -> str:
    items = [content] if isinstance(content, str) else content
    texts = (item.content if isinstance(item, TextContent) else item for item in items)
    return "\n".join(text for text in texts if isinstance(text, str))
