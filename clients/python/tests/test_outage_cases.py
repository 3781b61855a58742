import asyncio

import pytest
from servers import shared_cases

from driftgate import AsyncDriftgate, Driftgate, DriftgateError

SHARED = shared_cases("outage-cases.json")
ATTRIBUTES = {"code": "code", "status": "status", "retryAfterSeconds": "retry_after"}


def scan_blocking(url, **options):
    with Driftgate(url, **options) as client:
        return client.scan("hello")


def scan_async(url, **options):
    async def scan():
        async with AsyncDriftgate(url, **options) as client:
            return await client.scan("hello")

    return asyncio.run(scan())


@pytest.mark.parametrize("scan", [scan_blocking, scan_async])
@pytest.mark.parametrize("policy", ["open", "closed", "raise"])
@pytest.mark.parametrize("case", SHARED["cases"], ids=lambda case: case["name"])
def test_case(case, policy, scan, replier):
    replier.replies = case["replies"]
    options, expected = dict(case.get("options", {})), case["expect"]
    if "timeoutMs" in options:
        options["timeout"] = options.pop("timeoutMs") / 1000

    if expected["result"] == "verdict":
        assert scan(replier.url, on_failure=policy, **options) == {
            **case["replies"][-1]["body"],
            "checked": True,
        }
    else:
        if expected["result"] == "outage" and policy != "raise":
            outcome = scan(replier.url, on_failure=policy, **options)
            error = outcome.pop("error")
            assert outcome == {"checked": False, "action": SHARED["outageActions"][policy]}
        else:
            with pytest.raises(DriftgateError) as raised:
                scan(replier.url, on_failure=policy, **options)
            error = raised.value
        assert error.outage == (expected["result"] == "outage")
        for key in ATTRIBUTES.keys() & expected.keys():
            assert getattr(error, ATTRIBUTES[key]) == expected[key]

    if "requests" in expected:
        assert len(replier.requests) == expected["requests"]
    if "leastWaitMs" in expected:
        assert replier.requests[1].at - replier.requests[0].at >= expected["leastWaitMs"] / 1000


@pytest.mark.parametrize("scan", [scan_blocking, scan_async])
def test_an_answer_that_trickles_in_times_out(scan, replier):
    replier.replies = ["trickle"]
    assert scan(replier.url, on_failure="closed", timeout=0.3)["error"].code == "timeout"
