from collections.abc import Iterable, Mapping
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
    convert_to_messages,
)
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function

from .._guard.transcript import ToolCall, Transcript
from ..types import ToolDefinition


def member(value: object, name: str) -> Any:
    """A graph's state may be a dict, a dataclass or a model."""
    return value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)


def messages_of(state: object, key: str) -> list[BaseMessage]:
    items = state if isinstance(state, list) else member(state, key) or []
    # A ToolNode also takes bare calls in place of messages.
    return convert_to_messages(item for item in items if member(item, "type") != "tool_call")


def call_of(call: Mapping[str, Any]) -> ToolCall:
    return ToolCall(call["id"], call["name"], call["args"])


def read(messages: Iterable[BaseMessage], tools: Iterable[object], system: str | None = None) -> Transcript:
    transcript = Transcript(
        [system or ""], [_definition(tool) for tool in tools if isinstance(tool, BaseTool)]
    )
    for message in messages:
        _add_message(transcript, message)
    return transcript


def _add_message(transcript: Transcript, message: BaseMessage) -> None:
    if isinstance(message, ToolMessage):
        transcript.add_result(message.tool_call_id, message.name, message.content)
    elif isinstance(message, AIMessage):
        for call in message.tool_calls:
            transcript.add_call(call_of(call))
    elif source := message.additional_kwargs.get("lc_source"):
        # LangChain wrote it, as it does a summary of earlier results, so it is not the user's word.
        transcript.add_third_party(str(source), message.content)
    elif isinstance(message, SystemMessage):
        transcript.system.append(message.text)
    elif isinstance(message, HumanMessage):
        transcript.add_user_message(message.text)


def _definition(tool: BaseTool) -> ToolDefinition:
    parameters = convert_to_openai_function(tool).get("parameters")
    return {"name": tool.name, "description": tool.description, "parameters": parameters}
