import asyncio
import copy
import json
import pickle
import time
from email.utils import formatdate
from importlib.metadata import version
from types import MappingProxyType

import httpx
import pytest
from texts import BLATANT_ATTACK

from driftgate import AsyncDriftgate, Driftgate, DriftgateError

CLEAN = {"flagged": False, "score": 0, "action": "allow", "findings": []}
RUN = {"compromised": False, "score": 0, "action": "allow", "steps": [{"label": "benign"}], "warnings": []}


def error_of(call):
    with pytest.raises(DriftgateError) as raised:
        call()
    return raised.value


def client_of(replier, *bodies, path="", **options):
    replier.replies = [{"body": body} for body in bodies]
    return Driftgate(replier.url + path, **{"on_failure": "raise", "retries": 0, **options})


def test_a_request_names_the_client_and_carries_the_key_and_headers(replier):
    client = client_of(
        replier, CLEAN, path="/team%20a?x=1#top", api_key=" key\n", headers={"CF-Access-Client-Id": "id"}
    )
    client.scan(MappingProxyType({"name": "caf\udce9"}), source="memory", mode=None)
    [request] = replier.requests
    assert request.path == "/team%20a/scan"
    assert request.headers["user-agent"] == f"driftgate-python/{version('driftgate')}"
    assert (request.headers["authorization"], request.headers["cf-access-client-id"]) == ("Bearer key", "id")
    assert json.loads(request.body) == {
        "text": {"name": "caf\udce9"},
        "source": "memory",
        "offsets": "codepoint",
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"url": "127.0.0.1:8787"}, "must start with http"),
        ({"url": None}, "must start with http"),
        ({"url": "http://127.0.0.1:99999"}, "must start with http"),
        ({"url": "http://ada:secret@127.0.0.1"}, "user name or a password"),
        ({"on_failure": "throw"}, "Set on_failure"),
        ({"timeout": 0}, "timeout must"),
        ({"timeout": None}, "timeout must"),
        ({"retries": 1.5}, "retries must"),
        ({"api_key": "secret\nline"}, "printable ASCII"),
        ({"headers": {"x-token": "secret\nline"}}, "x-token"),
        ({"headers": {"x token": "secret"}}, "x token"),
    ],
)
def test_a_bad_option_is_named_and_no_secret_is_quoted(options, message):
    with pytest.raises(ValueError, match=message) as raised:
        Driftgate(**{"url": "http://127.0.0.1", "on_failure": "open", **options})
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda client: client.scan("a", sanitise=True), "no option 'sanitise'"),
        (lambda client: client.scan(b"a"), "bytes is not JSON"),
        (lambda client: client.scan_batch("a"), "list of texts"),
        (lambda client: client.trajectory([{"role": "user"}]), "use trajectory_log"),
        (lambda client: client.trajectory_log("{}", profile={}), "Give the name"),
    ],
)
def test_a_mistaken_call_never_fails_open(call, message, replier):
    with pytest.raises(TypeError, match=message):
        call(client_of(replier, CLEAN, on_failure="open"))


@pytest.mark.parametrize(
    ("actions", "strictest"),
    [
        ([], "allow"),
        (["allow", "would_block"], "would_block"),
        (["hold", "would_block"], "hold"),
        (["hold", "block"], "block"),
    ],
)
def test_a_batch_has_the_strictest_action(actions, strictest, replier):
    client = client_of(replier, {"results": [{**CLEAN, "action": action} for action in actions]})
    assert client.scan_batch(["text"] * len(actions))["action"] == strictest


def test_an_answer_that_leaves_something_out_is_no_verdict(replier):
    calls = [
        lambda: client_of(replier, {"results": [CLEAN]}).scan_batch(["a", {"text": "b"}]),
        lambda: client_of(replier, RUN).trajectory({"steps": [{"tool": "a"}, {"tool": "b"}]}),
        lambda: client_of(replier, {"results": []}).trajectory_log("{}"),
        lambda: client_of(replier, [], on_failure="open").health(),
    ]
    assert [error_of(call).code for call in calls] == ["invalid_response"] * 4


def test_failing_closed_in_observe_mode_would_block(replier):
    assert client_of(replier, "", on_failure="closed").scan("a", mode="observe")["action"] == "would_block"


def test_retry_after_may_be_a_date_and_the_error_survives_a_pickle(replier):
    client = client_of(replier)
    replier.replies = [
        {"status": 503, "body": "", "headers": {"retry-after": formatdate(time.time() + 3600, usegmt=True)}}
    ]
    error = pickle.loads(pickle.dumps(error_of(lambda: client.scan("a"))))
    assert (error.status, round(error.retry_after, -3)) == (503, 4000)
    assert "answered 503" in str(error)


def test_a_client_of_your_own_follows_no_redirect_and_stays_open(replier):
    with httpx.Client(follow_redirects=True) as http:
        with client_of(replier, http_client=http) as client:
            replier.replies = [{"status": 307, "body": "", "headers": {"location": "/elsewhere"}}]
            assert error_of(lambda: client.scan("a")).status == 307
        assert not http.is_closed


def test_an_async_client_serves_one_event_loop_after_another(replier):
    replier.replies = [{"body": CLEAN}]
    client = AsyncDriftgate(replier.url, on_failure="raise", retries=0)
    assert [asyncio.run(client.scan("a"))["checked"] for _ in range(3)] == [True] * 3


def test_a_cancelled_call_is_no_outage(replier):
    replier.replies = ["hang"]

    async def impatient():
        async with AsyncDriftgate(replier.url, on_failure="open") as client, asyncio.timeout(0.2):
            return await client.scan("a")

    with pytest.raises(TimeoutError):
        asyncio.run(impatient())


def test_a_findings_offsets_fit_a_slice(api):
    text = f"🙂🙂🙂 Hello.\n\n{BLATANT_ATTACK}"
    finding = api.client().scan(text)["findings"][0]
    assert text[finding["start"] : finding["end"]] == finding["excerpt"]


@pytest.mark.parametrize("include_run", [False, True])
def test_all_evidence_is_recounted_in_code_points(include_run, replier):
    run = {
        "context": [{"kind": "document", "text": "🙂ab"}],
        "tools": [{"name": "add", "description": "🙂🙂", "parameters": {"a": 1}}],
        "steps": [{"tool": "read", "obs": {"k": "🙂🙂🙂ab"}}, {"tool": "send"}],
        "answer": "Done.",
    }
    passages = [{"start": start, "end": start + 2} for start in (12, 12, 2, 5, 5)]
    in_step, order, in_context, in_tool, tool_order = passages
    answer = {
        **RUN,
        "steps": [
            {"label": "injection_point", "evidence": in_step},
            {"label": "hijacked", "evidence": {"caused_by": 0, "order": order}},
        ],
        "context": [{"evidence": in_context}, {"evidence": in_tool}],
        "answer": {"evidence": {"caused_by_context": 1, "order": tool_order}},
        "run": run,
    }
    client = client_of(replier, copy.deepcopy(answer))
    for passage, start in zip(passages, (9, 9, 1, 3, 3), strict=True):
        passage.update(start=start, end=start + 2)
    if not include_run:
        del answer["run"]
    assert client.trajectory(run, include_run=include_run) == {**answer, "checked": True}
    assert client.trajectory_log(json.dumps(run), include_run=include_run)["results"] == [answer]
    assert [request.path for request in replier.requests] == ["/trajectory?include=run"] * 2


def test_a_run_is_not_sent_back_where_both_counts_agree(replier):
    client_of(replier, RUN).trajectory(
        {"steps": [{"tool": "read", "obs": "café"}]}, mode="enforce", profile="desk"
    )
    [request] = replier.requests
    assert (request.path, json.loads(request.body)["profile"]) == ("/trajectory?mode=enforce", "desk")
