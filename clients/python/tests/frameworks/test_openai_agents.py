import asyncio
import sys
from pathlib import Path

import pytest
from agents import Agent, AgentHooks, ShellTool, function_tool, handoff
from agents.mcp import MCPServerStdio
from desk import ASKS, PAUSED, READ, REFUND, TASK, send
from drivers.in_openai_agents import OpenAIAgents
from texts import ATTACKER, CUT_PAGE, POISONED_PAGE, QUIET_ATTACK

from driftgate.openai_agents import guard_agent


def run(desk, agent, *turns):
    desk.agent = lambda: agent
    return desk.run(*turns)


def test_a_call_that_nobody_decided_on_keeps_waiting(api):
    desk = OpenAIAgents(api.client(), options={"profile": ASKS})
    desk.run(REFUND, "Done.")
    assert (desk.resume(None), desk.done) == (PAUSED, [])


def test_a_run_resumes_in_the_same_process_too(api):
    desk = OpenAIAgents(api.client(), QUIET_ATTACK, {"profile": ASKS})
    agent = desk.agent()
    run(desk, agent, READ, REFUND, send(ATTACKER), "Done.")
    state = desk.result.to_state()
    state.approve(desk.result.interruptions[0])
    assert (asyncio.run(desk.outcome(agent, state)), desk.done) == ("Done.", ["refund"])


def test_a_tools_own_approval_and_the_agents_own_hooks_still_work(api):
    seen = []

    class Hooks(AgentHooks):
        async def on_tool_start(self, context, agent, tool):
            seen.append(tool.name)

        async def on_llm_end(self, context, agent, response):
            seen.append("model")

    desk = OpenAIAgents(api.client())
    tools = [function_tool(tool, needs_approval=True) for tool in desk.tools]
    agent = guard_agent(Agent("desk", model=desk.model(), tools=tools, hooks=Hooks()), desk.client)
    assert run(desk, agent, REFUND, "Done.") == PAUSED
    assert (desk.resume(True), seen) == ("Done.", ["model", "refund", "model"])
    assert tools[2].tool_input_guardrails is None


def test_broken_arguments_go_back_to_the_model_and_pause_nothing(api):
    desk = OpenAIAgents(api.client())
    assert (desk.run(("refund", "{broken"), "Done."), desk.done) == ("Done.", [])


@pytest.mark.parametrize("wrap", [lambda agent: agent, handoff], ids=["agent", "handoff"])
def test_a_handoff_and_a_clone_are_guarded(wrap, api):
    desk = OpenAIAgents(api.client(), QUIET_ATTACK)
    target = desk.unguarded()
    triage = guard_agent(desk.unguarded().clone(name="triage", handoffs=[wrap(target)]), desk.client)
    run(desk, triage.clone(instructions="Be brief."), READ, ("transfer_to_desk", {}), send(ATTACKER), "Done.")
    assert (desk.result.last_agent, desk.done) == (target, [])
    with pytest.raises(ValueError, match="guarded already"):
        guard_agent(target, desk.client)


def test_an_ask_inside_an_agent_that_serves_as_a_tool_reaches_the_outer_run(api):
    class Delegating(OpenAIAgents):
        def agent(self):
            tools = [super().agent().as_tool("ask_desk", "Asks the desk.")]
            return guard_agent(Agent("lead", model=self.model(), tools=tools), self.client)

    desk = Delegating(api.client(), options={"profile": ASKS})
    assert desk.run(("ask_desk", {"input": "Refund order 7."}), REFUND, "Refunded.", "Done.") == PAUSED
    assert (desk.resume(True), desk.done) == ("Done.", ["refund"])


def test_an_mcp_servers_tools_are_guarded(api):
    desk = OpenAIAgents(api.client(), options={"profile": {"tools": {"fetch_ticket": {"decision": "ask"}}}})
    desk.plan(("fetch_ticket", {}), "Done.")
    command = {
        "command": sys.executable,
        "args": [str(Path(__file__).with_name("mcp_tickets.py")), POISONED_PAGE],
    }

    async def approve_and_finish():
        async with MCPServerStdio(command, client_session_timeout_seconds=120) as server:
            agent = guard_agent(
                Agent("desk", model=desk.model(), mcp_servers=[server]), desk.client, **desk.options
            )
            assert await desk.outcome(agent, TASK) == PAUSED
            state = desk.result.to_state()
            state.approve(desk.result.interruptions[0])
            return await desk.outcome(agent, state)

    assert (asyncio.run(approve_and_finish()), desk.results) == ("Done.", [CUT_PAGE])
    assert api.runs[0]["tools"][0]["annotations"] == {"readOnlyHint": True}


def test_a_tool_that_cannot_be_guarded_is_named(api):
    with pytest.warns(UserWarning, match="cannot guard shell"):
        guard_agent(Agent("desk", tools=[ShellTool(executor=lambda _: "")]), api.client())
