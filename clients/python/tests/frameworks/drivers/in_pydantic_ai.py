import asyncio

from desk import PAUSED, SYSTEM, WITHHELD, Desk
from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults
from pydantic_ai.messages import (
    ModelMessagesTypeAdapter,
    ModelResponse,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
)
from pydantic_ai.models.function import FunctionModel

from driftgate import BlockedError
from driftgate.pydantic_ai import DriftgateCapability


class PydanticAI(Desk):
    output_type = (str, DeferredToolRequests)
    capabilities = ()
    result = None

    def agent(self):
        def respond(messages, _):
            parts = (part for message in messages for part in message.parts)
            turn = self.next_turn(part.content for part in parts if isinstance(part, ToolReturnPart))
            if isinstance(turn, str):
                return ModelResponse([TextPart(turn)])
            return ModelResponse([ToolCallPart(name, args, id) for id, name, args in turn])

        return Agent(
            FunctionModel(respond),
            instructions=SYSTEM,
            tools=self.tools,
            output_type=self.output_type,
            capabilities=[DriftgateCapability(self.client, **self.options), *self.capabilities],
        )

    def say(self, text):
        return self._outcome(user_prompt=text)

    def resume(self, approve):
        approvals = {call.tool_call_id: approve for call in self.result.output.approvals}
        return self._outcome(deferred_tool_results=DeferredToolResults(approvals=approvals))

    def _outcome(self, **given):
        earlier = (
            ModelMessagesTypeAdapter.validate_json(self.result.all_messages_json()) if self.result else []
        )
        try:
            self.result = asyncio.run(self.agent().run(message_history=earlier, **given))
        except BlockedError:
            return WITHHELD
        return PAUSED if isinstance(self.result.output, DeferredToolRequests) else self.result.output
