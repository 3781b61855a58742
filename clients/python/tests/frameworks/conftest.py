import pytest
from drivers.in_google_adk import GoogleADK
from drivers.in_langchain import AsyncLangChain, AsyncLangGraph, LangChain, LangGraph
from drivers.in_openai_agents import OpenAIAgents, StreamedOpenAIAgents
from drivers.in_pydantic_ai import PydanticAI


@pytest.fixture(
    params=[
        LangChain,
        AsyncLangChain,
        LangGraph,
        AsyncLangGraph,
        OpenAIAgents,
        StreamedOpenAIAgents,
        PydanticAI,
        GoogleADK,
    ]
)
def framework(request):
    return request.param
