import asyncio

from desk import PAUSED, SYSTEM, WITHHELD, Desk
from google.adk import Agent, Runner
from google.adk.apps import App
from google.adk.models import BaseLlm, LlmResponse
from google.adk.sessions import InMemorySessionService
from google.genai.types import Content, FunctionCall, FunctionResponse, Part

from driftgate.google_adk import DriftgatePlugin

CONFIRMATION = "adk_request_confirmation"


class ScriptedModel(BaseLlm):
    desk: object

    async def generate_content_async(self, llm_request, stream=False):
        responses = (part.function_response for content in llm_request.contents for part in content.parts)
        turn = self.desk.next_turn(next(iter(each.response.values())) for each in responses if each)
        if isinstance(turn, str):
            parts = [Part(text=turn)]
        else:
            parts = [Part(function_call=FunctionCall(id=id, name=name, args=args)) for id, name, args in turn]
        yield LlmResponse(content=Content(role="model", parts=parts))


class GoogleADK(Desk):
    def __post_init__(self):
        super().__post_init__()
        self.sessions = InMemorySessionService()

    def agent(self):
        return Agent(
            name="desk",
            instruction=SYSTEM,
            model=ScriptedModel(model="scripted", desk=self),
            tools=self.tools,
        )

    def say(self, text):
        return asyncio.run(self._outcome([Part(text=text)]))

    def resume(self, approve):
        answers = (
            FunctionResponse(id=call.id, name=CONFIRMATION, response={"confirmed": approve})
            for call in self.asked
        )
        return asyncio.run(self._outcome([Part(function_response=answer) for answer in answers]))

    async def _outcome(self, parts):
        app = App(
            name="desk", root_agent=self.agent(), plugins=[DriftgatePlugin(self.client, **self.options)]
        )
        runner = Runner(app=app, session_service=self.sessions, auto_create_session=True)
        message = Content(role="user", parts=parts)
        events = [
            event async for event in runner.run_async(user_id="ada", session_id="1", new_message=message)
        ]
        self.asked = [
            call for event in events for call in event.get_function_calls() if call.name == CONFIRMATION
        ]
        if self.asked:
            return PAUSED
        last = events[-1]
        return (
            WITHHELD
            if (last.custom_metadata or {}).get("driftgate") == "withheld"
            else last.content.parts[0].text
        )
