import asyncio

from desk import PAUSED, SYSTEM, WITHHELD, Desk
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import Command

from driftgate import BlockedError
from driftgate.langchain import DriftgateMiddleware, DriftgateToolNode

THREAD = {"configurable": {"thread_id": "1"}}


def decisions(*approvals):
    return {"decisions": [{"type": "approve" if approve else "reject"} for approve in approvals]}


class ScriptedModel(BaseChatModel):
    desk: object
    _llm_type = "scripted"

    def bind_tools(self, *_, **__):
        return self

    def _generate(self, messages, *_, **__):
        turn = self.desk.next_turn(
            message.content for message in messages if isinstance(message, ToolMessage)
        )
        if isinstance(turn, str):
            reply = AIMessage(turn)
        else:
            reply = AIMessage(
                "", tool_calls=[{"id": id, "name": name, "args": args} for id, name, args in turn]
            )
        return ChatResult(generations=[ChatGeneration(message=reply)])


class LangChain(Desk):
    def __post_init__(self):
        super().__post_init__()
        self.checkpointer = InMemorySaver()

    def agent(self):
        middleware = [DriftgateMiddleware(self.client, **self.options)]
        model = ScriptedModel(desk=self)
        return create_agent(
            model, self.tools, system_prompt=SYSTEM, middleware=middleware, checkpointer=self.checkpointer
        )

    def say(self, text):
        return self._outcome({"messages": [text]})

    def resume(self, approve):
        return self.answer_with(decisions(approve))

    def answer_with(self, value):
        return self._outcome(Command(resume=value))

    def invoke(self, given):
        return self.agent().invoke(given, THREAD)

    def _outcome(self, given):
        try:
            self.state = self.invoke(given)
        except BlockedError:
            return WITHHELD
        return PAUSED if "__interrupt__" in self.state else self.state["messages"][-1].text


class AsyncLangChain(LangChain):
    def invoke(self, given):
        return asyncio.run(self.agent().ainvoke(given, THREAD))


class LangGraph(LangChain):
    route = staticmethod(tools_condition)

    def agent(self):
        model = ScriptedModel(desk=self)
        graph = StateGraph(MessagesState)
        graph.add_node(
            "model", lambda state: {"messages": model.invoke([SystemMessage(SYSTEM), *state["messages"]])}
        )
        graph.add_node(
            "tools",
            DriftgateToolNode(
                self.tools,
                self.client,
                node_options={"handle_tool_errors": True},
                system=SYSTEM,
                **self.options,
            ),
        )
        graph.add_edge(START, "model").add_conditional_edges("model", self.route).add_edge("tools", "model")
        return graph.compile(self.checkpointer)


class AsyncLangGraph(LangGraph, AsyncLangChain):
    pass
