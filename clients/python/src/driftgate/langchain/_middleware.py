from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NotRequired, Unpack

from langchain.agents.middleware.types import (
    AgentMiddleware,
    AgentState,
    ExtendedModelResponse,
    ModelRequest,
    ModelResponse,
    PrivateStateAttr,
    ToolCallRequest,
)
from langchain_core.messages import AIMessage
from langgraph.types import Command

from .._client import AsyncDriftgate, Driftgate
from .._guard.adapter import Adapter
from .._guard.link import finish
from .._guard.options import AdapterOptions
from ._calls import NodeCalls
from ._messages import call_of, member, messages_of, read

ToolHandler = Callable[[ToolCallRequest], Any]


class _State(AgentState[Any]):
    driftgate_system: NotRequired[Annotated[str, PrivateStateAttr]]
    """The system prompt, which a tool call cannot otherwise see."""


class DriftgateMiddleware(AgentMiddleware[_State, Any, Any]):
    """Checks each call, result and final reply. With a checkpointer, an `ask` interrupts the run.

    agent = create_agent(model, tools, middleware=[DriftgateMiddleware(client)])
    """

    state_schema = _State

    def __init__(self, client: Driftgate | AsyncDriftgate, **options: Unpack[AdapterOptions]) -> None:
        super().__init__()
        self._adapter = Adapter(client, options)

    def wrap_tool_call(self, request: ToolCallRequest, handler: ToolHandler) -> Any:
        return finish(self._guard_call(request, handler, blocking=True))

    async def awrap_tool_call(self, request: ToolCallRequest, handler: ToolHandler) -> Any:
        return await self._guard_call(request, handler, blocking=False)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ExtendedModelResponse[Any]:
        return finish(self._guard_reply(request, handler(request), blocking=True))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ExtendedModelResponse[Any]:
        return await self._guard_reply(request, await handler(request), blocking=False)

    async def _guard_call(self, request: ToolCallRequest, handler: ToolHandler, blocking: bool) -> Any:
        """An agent gives each call a node of its own."""
        state = request.state
        transcript = read(
            messages_of(state, "messages"), request.runtime.tools, member(state, "driftgate_system")
        )
        calls = NodeCalls(self._adapter, transcript, blocking)
        await calls.review([call_of(request.tool_call)], request.runtime.config)
        return await calls.run(request, handler)

    async def _guard_reply(
        self, request: ModelRequest[Any], response: ModelResponse[Any], blocking: bool
    ) -> ExtendedModelResponse[Any]:
        answer = response.structured_response
        if answer is None:
            replies = [message for message in response.result if isinstance(message, AIMessage)]
            answer = "".join(reply.text for reply in replies if not reply.tool_calls)
        if answer != "" and self._adapter.checks_answers:
            transcript = read(request.messages, request.tools, request.system_prompt)
            await self._adapter.check_answer(transcript, answer, blocking)
        return ExtendedModelResponse(
            response, Command(update={"driftgate_system": request.system_prompt or ""})
        )
