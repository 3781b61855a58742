from collections import defaultdict
from typing import Any

from .._json import observation_text
from .strings import strings_of

# Even written as escapes, a window stays under the limit of a scan.
WINDOW = 300_000
OVERLAP = 2000


class Outputs:
    """All that one call has given the agent. A stream sends pieces, or ever fuller copies, or both."""

    def __init__(self) -> None:
        self._kept: list[Any] = []
        # The text of all but the last, which the next may yet replace.
        self._earlier = ""

    def add(self, output: Any) -> None:
        if self._kept and _repeats(output, self._kept[-1]):
            self._kept.pop()
        elif self._kept:
            # Pieces of text join as they are, since one can end inside a word.
            both_text = isinstance(output, str) and isinstance(self._kept[-1], str)
            self._earlier = self.text + ("" if both_text else "\n")
        self._kept.append(output)

    @property
    def text(self) -> str:
        return self._earlier + observation_text(self._kept[-1] if self._kept else None)

    @property
    def joined(self) -> list[str]:
        """Each field's text across several pieces, which no one piece shows, in sizes that a scan takes."""
        pieces: defaultdict[str, list[str]] = defaultdict(list)
        for output in self._kept:
            for path, text in strings_of(output).items():
                pieces[path].append(text)
        whole = "\n\n".join("".join(texts) for texts in pieces.values() if len(texts) > 1)
        return [whole[start : start + WINDOW + OVERLAP] for start in range(0, len(whole), WINDOW)]


def _repeats(output: Any, earlier: Any) -> bool:
    """Whether an output holds all the text of the one before. Short ones can be alike by chance."""
    texts = strings_of(output)
    strings = strings_of(earlier)
    return any(len(text) > 16 for text in strings.values()) and all(
        path in texts and texts[path].startswith(text) for path, text in strings.items()
    )
