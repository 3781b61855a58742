"""mypy checks this and nothing runs it. An ignore that is not needed is an error, so each one is a test."""

from collections.abc import AsyncIterator
from typing import assert_type

from driftgate import AsyncDriftgate, AsyncGuard, Driftgate, Guard


def read(ticket: int) -> str:
    return str(ticket)


async def search(query: str) -> AsyncIterator[str]:
    yield query


def blocking(client: Driftgate) -> None:
    outcome = client.scan("text", source="tool_result")
    print(outcome["flagged"])  # type: ignore[typeddict-item]
    if outcome["checked"]:
        assert_type(outcome["findings"][0]["start"], int)
    client.scan("text", source="web")  # type: ignore[arg-type]
    guarded = Guard(client, task="task").wrap(read)
    assert_type(guarded(7), str)
    guarded("7")  # type: ignore[arg-type]


async def awaiting(client: AsyncDriftgate) -> None:
    guard = AsyncGuard(client, task="task", on_ask=lambda question: question.tool == "read")
    assert_type(await guard.wrap(read)(7), str)
    assert_type(guard.wrap(search)("query"), AsyncIterator[str])
