"""`/trajectory` counts its evidence in UTF-16 units. This recounts it in code points."""

import re
from collections.abc import Iterator
from typing import Any

from ._answers import has
from ._json import observation_text

# A character beyond U+FFFF: in UTF-8, or as an escape of JSON or of Python that a log reader may undo.
_WIDE_CHARACTER = re.compile(rb"[\xf0-\xf4]|\\u[dD][89abAB]|\\U00")


def counts_may_differ(body: bytes) -> bool:
    return _WIDE_CHARACTER.search(body) is not None


def recount_evidence(result: dict[str, Any], run: Any) -> None:
    """`run` is the run as the server read it, whose texts the offsets index."""
    steps = [step.get("obs") for step in run.get("steps") or []]
    context = [item.get("text") for item in run.get("context") or []]
    context += map(_definition_text, run.get("tools") or [])
    for evidence, text in _evidence_of(result, steps, context, run.get("answer")):
        _recount(evidence, text)
        if "caused_by_context" in evidence:
            _recount(evidence.get("order"), _at(context, evidence["caused_by_context"]))
        else:
            _recount(evidence.get("order"), _at(steps, evidence.get("caused_by")))


def _evidence_of(
    result: dict[str, Any], steps: list[Any], context: list[Any], answer: object
) -> Iterator[tuple[dict[str, Any], object]]:
    verdicts = [
        *zip(result["steps"], steps, strict=False),
        *zip(result.get("context") or [], context, strict=False),
        (result.get("answer", {}), answer),
    ]
    return ((verdict["evidence"], text) for verdict, text in verdicts if has(verdict, evidence=dict))


def _definition_text(tool: dict[str, Any]) -> str:
    parts = (observation_text(tool.get(key)) for key in ("description", "parameters", "annotations"))
    return "\n".join(filter(None, parts))


def _at(texts: list[Any], index: object) -> object:
    return texts[index] if isinstance(index, int) and 0 <= index < len(texts) else None


def _recount(passage: Any, text: object) -> None:
    if text is None or not has(passage, start=int, end=int):
        return
    units = observation_text(text).encode("utf-16-le", "surrogatepass")
    for key in ("start", "end"):
        passage[key] = len(units[: 2 * passage[key]].decode("utf-16-le", "surrogatepass"))
