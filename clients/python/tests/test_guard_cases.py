import asyncio
import inspect
import re
from functools import partial

import pytest
from servers import shared_cases

from driftgate import AsyncGuard, BlockedError, Guard

SHARED = shared_cases("guard-cases.json")


def run_tool(step):
    if "streams" in step:
        return (output for output in step["streams"])
    if "returns" in step:
        return step["returns"]
    raise RuntimeError(step.get("throws", "A call that should have been stopped ran."))


def start(guard, step):
    if "user" in step:
        return guard.add_user_message(step["user"])
    if "context" in step:
        return guard.add_context(step["context"])
    if "answer" in step:
        return guard.check_answer(step["answer"])
    if "screen" in step:
        return guard.screen(step["screen"], step["source"])
    return guard.call(step["call"], step["args"], partial(run_tool, step))


async def take(guard, step):
    result = start(guard, step)
    if inspect.isawaitable(result):
        result = await result
    if "streams" not in step:
        return result
    return list(result) if inspect.isgenerator(result) else [output async for output in result]


def part(actual, expected):
    """As much of `actual` as `expected` speaks of."""
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return list(map(part, actual, expected))
    if isinstance(expected, dict) and actual is not None:
        members = actual if isinstance(actual, dict) else vars(actual)
        return {key: part(members.get(key), member) for key, member in expected.items()}
    return actual


@pytest.mark.parametrize("guard_class", [Guard, AsyncGuard])
@pytest.mark.parametrize("case", SHARED["cases"], ids=lambda case: case["name"])
def test_case(case, guard_class, api):
    api.quirks = case.get("server", {})
    seen = {"alerts": [], "asked": [], "scans": api.scans, "runs": api.runs}
    options = {
        re.sub("(?=[A-Z])", "_", name).lower(): value for name, value in case.get("options", {}).items()
    }
    if "onAsk" in case:
        options["on_ask"] = lambda question: seen["asked"].append(question) or case["onAsk"]
    client = api.client(case.get("onFailure", "closed").replace("throw", "raise"))
    guard = guard_class(client, task=SHARED["task"], on_alert=seen["alerts"].append, **options)

    for step in case["steps"]:
        if "blocked" in step:
            with pytest.raises(BlockedError, match=f"^{re.escape(step['blocked'])}"):
                asyncio.run(take(guard, step))
        elif "fails" in step:
            with pytest.raises(RuntimeError, match=f"^{re.escape(step['fails'])}$"):
                asyncio.run(take(guard, step))
        else:
            given = (step[key] for key in ("gives", "returns", "streams", "answer", "screen") if key in step)
            assert asyncio.run(take(guard, step)) == next(given, None)

    expected = {key: case[key] for key in seen if key in case}
    assert part(seen, expected) == expected
