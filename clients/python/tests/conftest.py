import os

import pytest
from servers import Api, Replier, node_server

# Set before any framework is imported.
os.environ.update(
    LANGSMITH_TRACING="false",
    LANGCHAIN_TRACING_V2="false",
    OPENAI_AGENTS_DISABLE_TRACING="1",
    OTEL_SDK_DISABLED="true",
    NO_PROXY="127.0.0.1",
    no_proxy="127.0.0.1",
)


@pytest.fixture(scope="session")
def scripted_url():
    with node_server("clients/typescript/testing/serve-case-api.ts") as url:
        yield url


@pytest.fixture
def api(scripted_url):
    api = Api(scripted_url)
    yield api
    api.close()


@pytest.fixture
def replier():
    with Replier() as server:
        yield server
