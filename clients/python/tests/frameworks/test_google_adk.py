import asyncio

from desk import ASKS, PAUSED, READ, REFUND
from drivers.in_google_adk import GoogleADK
from google.adk.tools import FunctionTool
from texts import CUT_PAGE, POISONED_PAGE


def test_the_confirmation_says_why_and_nothing_else_is_stored(api):
    desk = GoogleADK(api.client(), options={"profile": ASKS})
    desk.run(REFUND)
    assert desk.asked[0].args["toolConfirmation"]["payload"]["driftgate"]["code"] == "tool_policy"
    assert asyncio.run(desk.sessions.get_session(app_name="desk", user_id="ada", session_id="1")).state == {}


def test_a_tools_own_confirmation_is_left_to_it(api):
    class Confirming(GoogleADK):
        @property
        def tools(self):
            return [FunctionTool(tool, require_confirmation=True) for tool in super().tools]

    desk = Confirming(api.client())
    assert desk.run(REFUND, "Done.") == PAUSED
    assert (desk.resume(False), desk.done, desk.alerts) == ("Done.", [], [])
    assert "Driftgate" not in desk.results[0]


def test_an_error_that_a_callback_shows_the_model_is_scanned(api):
    def fail():
        raise ValueError(POISONED_PAGE)

    desk = GoogleADK(api.client(), fail)
    agent = desk.agent()
    agent.on_tool_error_callback = lambda error, **_: {"error": str(error)}
    desk.agent = lambda: agent
    desk.run(READ, "Done.")
    assert desk.results == [CUT_PAGE]
