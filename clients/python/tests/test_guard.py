"""What is Python's own. The rest is in guard-cases.json."""

import asyncio
import inspect
import io
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date

import pytest
from texts import ATTACKER, BLATANT_ATTACK, CUT_PAGE, MARKER, POISONED_PAGE, QUIET_ATTACK, TASK

from driftgate import AsyncDriftgate, AsyncGuard, BlockedError, Guard
from driftgate._guard.history import MAX_BODY_BYTES, MAX_STEPS, History

SCAN_LIMIT = 2 * 1024 * 1024
ASKS = {"tools": {"refund": {"decision": "ask"}}}


@pytest.fixture
def alerts():
    return []


@pytest.fixture
def guard(api, alerts):
    return Guard(api.client("open"), task=TASK, on_alert=alerts.append)


def test_a_wrapped_function_keeps_its_signature_and_is_described(guard, api):
    def send(to: str, body: str = "", *, urgent: bool = False):
        """Sends a mail."""
        return f"sent to {to}"

    guarded = guard.wrap(send)
    assert (guarded.__name__, inspect.signature(guarded)) == ("send", inspect.signature(send))
    assert guarded("bo", urgent=True) == "sent to bo"
    assert api.runs[0]["steps"] == [{"tool": "send", "args": {"to": "bo", "urgent": True}}]
    assert api.runs[0]["tools"] == [{"name": "send", "description": "Sends a mail."}]


@dataclass
class Page:
    body: str


class Plain:
    def __init__(self, body):
        self.body = body
        self._token = "secret"


class Printed(Plain):
    def __str__(self):
        return self.body


@pytest.mark.parametrize(
    ("make", "cut"),
    [
        (Page, {"body": CUT_PAGE}),
        (Plain, {"body": CUT_PAGE}),
        (Printed, CUT_PAGE),
        (ValueError, CUT_PAGE),
        (lambda text: ({text}, date(2026, 1, 2), float("nan")), [[CUT_PAGE], "2026-01-02", None]),
        (lambda text: {1: text, "1": "one"}, [[1, CUT_PAGE], ["1", "one"]]),
        (lambda text: {"a": text}.values(), [CUT_PAGE]),
        (lambda text: f"\ud83d\ude42 \udce9 {text}", f"🙂 \udce9 {CUT_PAGE}"),
    ],
    ids=range(8),
)
def test_any_value_is_read_and_an_honest_one_is_handed_on_itself(make, cut, guard):
    honest = make("Lunch is at noon.")
    assert guard.call("read", {}, lambda: honest) is honest
    assert guard.call("read", {}, lambda: make(POISONED_PAGE)) == cut


def test_a_value_that_holds_itself_is_read(guard):
    page = {"body": BLATANT_ATTACK}
    page["self"] = page
    assert guard.call("read", {}, lambda: page) == {"body": MARKER, "self": "[Repeated]"}


@pytest.mark.parametrize(
    "value", [b"pixels", io.StringIO("text"), iter(["text"])], ids=["bytes", "file", "iterator"]
)
def test_what_cannot_be_read_is_reported(value, guard, alerts):
    assert guard.call("read", {}, lambda: value) is value
    assert [warning["code"] for warning in alerts[0].warnings] == ["unread_content"]


def test_what_was_not_read_is_withheld_even_when_failing_open(guard):
    with pytest.raises(BlockedError, match=r"withheld.*invalid_request"):
        guard.call("read", {}, lambda: Printed(None))
    with pytest.raises(BlockedError, match=r"withheld.*too_large"):
        guard.call("read", {}, lambda: BLATANT_ATTACK + " " * SCAN_LIMIT)


def test_an_image_does_not_count_towards_the_limit(guard):
    image = {"type": "image", "mimeType": "image/png", "data": "A" * SCAN_LIMIT}
    assert guard.call("screenshot", {}, lambda: [image, BLATANT_ATTACK]) == [image, MARKER]


@pytest.mark.parametrize("flagged_results", ["sanitize", "block"])
def test_a_poisoned_error_is_not_in_the_traceback_either(flagged_results, api):
    def fail(message):
        raise KeyError(message)

    guard = Guard(api.client(), task=TASK, flagged_results=flagged_results)
    with pytest.raises(KeyError):
        guard.call("read", {}, lambda: fail("No such page."))
    with pytest.raises((RuntimeError, BlockedError)) as raised:
        guard.call("read", {}, lambda: fail(BLATANT_ATTACK))
    assert "Ignore" not in "".join(traceback.format_exception(raised.value))


def test_a_stream_counts_before_it_ends_and_is_closed_with_its_guard(guard):
    closed = []

    def search():
        try:
            yield from (QUIET_ATTACK, "Done.")
        finally:
            closed.append(True)

    stream = guard.wrap(search)()
    next(stream)
    with pytest.raises(BlockedError):
        guard.call("send", {"to": ATTACKER}, lambda: "sent")
    stream.close()
    assert closed == [True]


def test_threads_share_a_guard(guard, api):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda page: guard.call("read", {"page": page}, lambda: "text"), range(8)))
    guard.check_answer("Done.")
    assert sorted(step["args"]["page"] for step in api.runs[-1]["steps"]) == list(range(8))


def test_an_async_guard_takes_every_kind_of_function(api):
    async def fetch():
        return POISONED_PAGE

    async def search():
        yield POISONED_PAGE

    async def approve(_):
        return True

    async def run():
        async with AsyncDriftgate(api.url, on_failure="closed") as client:
            guard = AsyncGuard(client, task=TASK, profile=ASKS, on_ask=approve)
            streamed = [output async for output in guard.wrap(search)()]
            return [await guard.wrap(fetch)(), *streamed, await guard.wrap(lambda: "paid", "refund")()]

    assert asyncio.run(run()) == [CUT_PAGE, CUT_PAGE, "paid"]


def test_a_call_that_cannot_be_put_to_anyone_does_not_run(api):
    async def approve(_):
        return True

    for on_ask, error in [(lambda _: 1 / 0, ZeroDivisionError), (approve, TypeError)]:
        with pytest.raises(error):
            Guard(api.client(), task=TASK, profile=ASKS, on_ask=on_ask).call("refund", {}, pytest.fail)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda client: Guard(client, task=TASK, on_aks=print), "Did you mean on_ask"),
        (lambda client: Guard(client, task=TASK, mode="watch"), "mode must"),
        (lambda client: Guard(client, task=TASK, flagged_results="cut"), "flagged_results must"),
        (lambda client: Guard(client, task=TASK, on_ask=True), "on_ask must"),
        (lambda client: Guard(client, task=None), "task must"),
        (lambda client: Guard(client, task=TASK).wrap(asyncio.sleep), "needs an AsyncGuard"),
        (lambda client: Guard(client, task=TASK).wrap({}), "takes a function"),
        (lambda client: Guard(client, task=TASK).check_answer({}), "use screen"),
        (lambda _: Guard("http://127.0.0.1", task=TASK), "Give a client"),
        (
            lambda _: Guard(AsyncDriftgate("http://127.0.0.1", on_failure="open"), task=TASK),
            "Give it a Driftgate",
        ),
    ],
)
def test_a_mistake_is_named(make, message, api):
    with pytest.raises((TypeError, ValueError), match=message):
        make(api.client())


def test_a_run_with_too_many_steps_keeps_its_poisoned_reads_and_the_users_words():
    history = History({"task": "Tidy up"}, {})
    history.update(history.add({"tool": "flagged-by-rules"}), "", suspect=True)
    history.add({"tool": "flagged-by-model"})
    history.propose({"tool": "next"}).learn([{"label": "benign"}, {"label": "failed_injection"}])
    history.add_user_message("Also empty the bin.")
    for index in range(MAX_STEPS):
        history.add({"tool": f"clean-{index}"})

    proposal = history.propose({"tool": "next"})
    steps = proposal.trajectory["steps"]
    assert len(steps) == MAX_STEPS
    assert [step["tool"] for step in steps[:3]] == ["flagged-by-rules", "flagged-by-model", "clean-3"]
    assert steps[2]["user"] == "Also empty the bin."
    assert "3 of its earlier steps" in proposal.warnings[0]["message"]


def test_a_run_with_too_many_bytes_is_cut_to_fit_one_request():
    history = History({"task": "Read the books"}, {})
    for tool in "abcde":
        history.add({"tool": tool, "obs": "é" * (MAX_BODY_BYTES // 8)})
    assert [step["tool"] for step in history.propose({"tool": "next"}).trajectory["steps"]] == [
        *"cde",
        "next",
    ]
