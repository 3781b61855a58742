import asyncio

from agents import Agent, OutputGuardrailTripwireTriggered, RunConfig, Runner, RunState, function_tool
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from desk import PAUSED, SYSTEM, WITHHELD, Desk

from driftgate.openai_agents import guard_agent

NO_TRACING = RunConfig(tracing_disabled=True)


class OpenAIAgents(Desk):
    result = None

    def model(self):
        def respond(call):
            turn = self.next_turn(
                item["output"] for item in call.input if item.get("type") == "function_call_output"
            )
            if isinstance(turn, str):
                return [assistant_message(turn)]
            return [function_call(name, args, call_id=id) for id, name, args in turn]

        return ScriptedModel([ModelStep.respond(respond)] * 20)

    def unguarded(self):
        return Agent("desk", instructions=SYSTEM, model=self.model(), tools=[*map(function_tool, self.tools)])

    def agent(self):
        return guard_agent(self.unguarded(), self.client, **self.options)

    def say(self, text):
        earlier = self.result.to_input_list() if self.result else []
        return asyncio.run(self.outcome(self.agent(), [*earlier, {"role": "user", "content": text}]))

    def resume(self, approve):
        async def restored():
            agent = self.agent()
            state = await RunState.from_string(agent, self.result.to_state().to_string())
            for call in state.get_interruptions() if approve is not None else []:
                (state.approve if approve else state.reject)(call)
            return await self.outcome(agent, state)

        return asyncio.run(restored())

    async def outcome(self, agent, given):
        try:
            self.result = await self.finish(agent, given)
        except OutputGuardrailTripwireTriggered:
            return WITHHELD
        return PAUSED if self.result.interruptions else self.result.final_output

    async def finish(self, agent, given):
        return await Runner.run(agent, given, run_config=NO_TRACING)


class StreamedOpenAIAgents(OpenAIAgents):
    async def finish(self, agent, given):
        result = Runner.run_streamed(agent, given, run_config=NO_TRACING)
        async for _ in result.stream_events():
            pass
        return result
