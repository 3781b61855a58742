from collections import defaultdict
from typing import Any

from ..types import Cut, ScanResult
from .strings import map_strings, strings_of

# Tells a model that text is missing, so that it does not take what is left for the whole. It gives no order.
CUT_MARKER = "[Driftgate cut out a suspected prompt injection here.]"


def marked(value: Any, result: ScanResult) -> Any:
    """The value with a marker in place of each cut. What the scan was not sent, such as an image, stays."""
    cuts: defaultdict[str, list[Cut]] = defaultdict(list)
    for cut in result.get("removed") or []:
        cuts[cut.get("path", "")].append(cut)
    if cuts and cuts.keys() <= strings_of(value).keys():
        return map_strings(value, lambda path, text: _with_markers(text, cuts[path]))
    # An older server does not say where it cut, so the marker follows what is left.
    flagged = {finding.get("path", "") for finding in result["findings"]}
    left = result.get("sanitized", "")
    return map_strings(left, lambda path, text: text + CUT_MARKER if path in flagged else text)


def _with_markers(text: str, cuts: list[Cut]) -> str:
    """Cuts that only space keeps apart share one marker."""
    pieces: list[str] = []
    position = 0
    for cut in sorted(cuts, key=lambda cut: cut["start"]):
        kept = text[position : cut["start"]]
        if not pieces or kept.strip():
            pieces += [kept, CUT_MARKER]
        position = max(position, cut["end"])
    return "".join(pieces) + text[position:]
