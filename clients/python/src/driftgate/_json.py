import json
from collections.abc import Mapping, Sequence
from typing import Any


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_as_builtin)


def utf8(text: str) -> bytes:
    """A lone surrogate, as in a file name that is not UTF-8, becomes the escape that JSON has for it."""
    return text.encode("utf-8", "backslashreplace")


def encode(value: object) -> bytes:
    return utf8(compact(value))


def parse_or_none(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def observation_text(obs: object) -> str:
    """The text that evidence offsets index."""
    if obs is None:
        return ""
    return obs if isinstance(obs, str) else compact(obs)


def _as_builtin(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray | memoryview):
        return list(value)
    raise TypeError(f"A value of type {type(value).__name__} is not JSON. Turn it into text or a dict first.")
