import asyncio

import pytest
from desk import ASKS, PAUSED, READ, REFUND, TASK, WITHHELD, send
from drivers.in_pydantic_ai import PydanticAI
from pydantic import BaseModel
from pydantic_ai import DeferredToolRequests, ModelRetry, ToolReturn
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.exceptions import ToolFailed
from texts import ATTACKER, CUT_PAGE, MARKER, POISONED_PAGE, QUIET_ATTACK


class Summary(BaseModel):
    text: str


def test_the_request_says_why(api):
    desk = PydanticAI(api.client(), options={"profile": ASKS})
    desk.output_type = str | DeferredToolRequests
    assert desk.run(REFUND) == PAUSED
    assert desk.result.output.metadata["call-0"]["driftgate"]["code"] == "tool_policy"


def test_where_a_run_cannot_defer_an_ask_stops_the_call(api):
    desk = PydanticAI(api.client(), options={"profile": ASKS})
    desk.output_type = str
    assert (desk.run(REFUND, "Done."), desk.done) == ("Done.", [])


def test_a_run_with_an_output_type_of_its_own_defers_if_told_to(api):
    desk = PydanticAI(api.client(), options={"profile": ASKS, "defer": True})
    desk.output_type = str
    desk.plan(REFUND)
    assert asyncio.run(desk.agent().run(TASK, output_type=[str, DeferredToolRequests])).output.approvals


def test_a_handler_of_deferred_calls_is_asked(api):
    desk = PydanticAI(api.client(), options={"profile": ASKS})
    desk.output_type = str
    desk.capabilities = [
        HandleDeferredToolCalls(lambda _, requests: requests.build_results(approve_all=True))
    ]
    assert (desk.run(REFUND, "Done."), desk.done) == ("Done.", ["refund"])


@pytest.mark.parametrize("error", [ModelRetry, ToolFailed])
def test_an_error_that_the_model_is_shown_is_scanned(error, api):
    def fail():
        raise error(POISONED_PAGE)

    desk = PydanticAI(api.client(), fail)
    desk.run(READ, "Done.")
    assert desk.results == [CUT_PAGE]


def test_a_tools_further_content_is_scanned_and_not_taken_for_the_users_word(api):
    desk = PydanticAI(api.client(), ToolReturn("See below.", content=POISONED_PAGE))
    desk.run(READ, "Done.")
    assert MARKER in desk.results[0]
    assert b"Ignore" not in desk.result.all_messages_json()
    desk = PydanticAI(api.client(), ToolReturn("See below.", content=QUIET_ATTACK))
    desk.run(READ, send(ATTACKER), "Done.")
    assert desk.done == []


def test_structured_output_is_checked_and_is_no_step(api):
    desk = PydanticAI(api.client(), QUIET_ATTACK)
    desk.output_type = Summary
    assert desk.run(READ, ("final_result", {"text": "Fine."})) == Summary(text="Fine.")
    assert desk.run(("final_result", {"text": ATTACKER}), text="Once more.") == WITHHELD
    assert [step["tool"] for step in api.runs[-1]["steps"]] == ["read_ticket"]
    assert api.runs[-1]["task"].endswith("Once more.")
