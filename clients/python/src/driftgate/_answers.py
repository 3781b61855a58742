"""The least that makes an answer a verdict.

These are not the server's schemas: a newer server may add labels, codes and fields, and to refuse them would
be an outage, in which a client can let everything pass.
"""

from typing import Any


def has(value: object, **kinds: type | tuple[type, ...]) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(key), kind) for key, kind in kinds.items())


def _all_have(values: object, **kinds: type) -> bool:
    return isinstance(values, list) and all(has(value, **kinds) for value in values)


def is_scan(answer: Any) -> bool:
    return (
        has(answer, flagged=bool, action=str, score=(int, float))
        and _all_have(answer.get("findings"))
        and _all_have(answer.get("warnings", []), code=str)
    )


def is_run(answer: Any) -> bool:
    return (
        has(answer, compromised=bool, action=str, score=(int, float))
        and _all_have(answer.get("steps"), label=str)
        and _all_have(answer.get("warnings"), code=str)
    )


def results_of(answer: Any) -> list[Any]:
    results: list[Any] = answer["results"] if has(answer, results=list) else []
    return results


def to_batch(results: list[Any]) -> dict[str, Any]:
    """An action that this release does not know outranks those that let content through."""
    rank = {"allow": 0, "would_block": 1, "block": 3}
    actions = (result["action"] for result in results)
    return {
        "action": max(actions, key=lambda action: rank.get(action, 2), default="allow"),
        "results": results,
    }
