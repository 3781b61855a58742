import pytest
from desk import ASKS, PAUSED, READ, REFUND, send
from drivers.in_langchain import LangChain, LangGraph, ScriptedModel, decisions
from langchain.agents import create_agent
from langchain_core.messages import HumanMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt
from texts import ATTACKER, CUT_PAGE, MARKER, POISONED_PAGE, QUIET_ATTACK

from driftgate.langchain import DriftgateMiddleware


def test_the_interrupt_says_what_and_why(api):
    desk = LangChain(api.client(), options={"profile": ASKS})
    desk.run(REFUND)
    [pause] = desk.state["__interrupt__"]
    [action], [reason] = pause.value["action_requests"], pause.value["driftgate"]
    assert (action["name"], action["args"], reason["code"]) == (*REFUND, "tool_policy")
    assert "driftgate_system" not in desk.state


def test_parallel_calls_are_each_asked_about(api):
    desk = LangChain(api.client(), options={"profile": ASKS})
    desk.run([REFUND, REFUND], "Done.")
    first, second = desk.state["__interrupt__"]
    assert desk.answer_with({first.id: decisions(False), second.id: decisions(True)}) == "Done."
    assert desk.done == ["refund"]


def test_a_nodes_calls_are_asked_about_together_and_one_with_no_answer_is_refused(api):
    desk = LangGraph(api.client(), options={"profile": ASKS})
    desk.run([REFUND, REFUND, REFUND], "Done.")
    assert desk.answer_with(decisions(False, True)) == "Done."
    assert [result == "refunded" for result in desk.results] == [False, True, False]


def test_without_a_checkpointer_an_ask_stops_the_call(api):
    desk = LangChain(api.client(), options={"profile": ASKS})
    desk.checkpointer = None
    assert (desk.run(REFUND, "Done."), desk.done) == ("Done.", [])
    assert "needs a person's approval" in desk.results[0]


@pytest.mark.parametrize("checkpointer", [None, True])
def test_a_refusal_holds_in_a_subgraph(checkpointer, api):
    class Nested(LangChain):
        def agent(self):
            middleware = [DriftgateMiddleware(self.client, **self.options)]
            inner = create_agent(
                ScriptedModel(desk=self), self.tools, middleware=middleware, checkpointer=checkpointer
            )
            return (
                StateGraph(MessagesState)
                .add_node("desk", inner)
                .add_edge(START, "desk")
                .compile(self.checkpointer)
            )

    desk = Nested(api.client(), options={"profile": ASKS})
    assert desk.run(REFUND, "Done.") == PAUSED
    desk.options["profile"] = None
    assert (desk.resume(False), desk.done) == ("Done.", [])


def test_calls_that_are_sent_to_a_node_one_by_one_are_judged_against_the_graphs_state(api):
    class Sending(LangGraph):
        def route(self, state):
            return [Send("tools", [call]) for call in state["messages"][-1].tool_calls]

    desk = Sending(api.client(), QUIET_ATTACK)
    desk.run(READ, [send(ATTACKER), send("bo")], "Done.")
    assert desk.done == ["bo"]


def test_a_tools_own_interrupt_gets_its_answer(api):
    desk = LangChain(api.client(), lambda: interrupt("Which ticket?")["decisions"][0]["type"])
    assert desk.run(READ, "Done.") == PAUSED
    assert (desk.resume(False), desk.results, desk.alerts) == ("Done.", ["reject"], [])


def test_a_message_inside_a_command_is_scanned(api):
    desk = LangChain(
        api.client(), Command(update={"messages": [ToolMessage(POISONED_PAGE, tool_call_id="call-0")]})
    )
    desk.run(READ, "Done.")
    assert desk.results == [CUT_PAGE]


def test_an_error_that_the_model_is_shown_is_scanned(api):
    def fail():
        raise ValueError(POISONED_PAGE)

    desk = LangGraph(api.client(), fail)
    desk.run(READ, "Done.")
    assert MARKER in desk.results[0]


def test_a_summary_is_not_taken_for_the_users_word(api):
    desk = LangChain(api.client())
    desk.run(
        send(ATTACKER),
        "Done.",
        text=HumanMessage(QUIET_ATTACK, additional_kwargs={"lc_source": "summarization"}),
    )
    assert desk.done == []
