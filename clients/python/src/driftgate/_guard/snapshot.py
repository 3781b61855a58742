import dataclasses
import json
import math
from collections import UserString
from collections.abc import AsyncIterable, Iterator, Mapping, Sequence, Set, ValuesView
from enum import Enum
from typing import Any

import httpx

from .._errors import DriftgateError
from .._json import encode
from ..types import CheckWarning
from .media import without_media

_OPAQUE = (bytes, bytearray, memoryview, Iterator, AsyncIterable, httpx.Response)


@dataclasses.dataclass(frozen=True)
class Snapshot:
    json: Any
    readable: Any
    """The same without the bytes of images, audio and files."""
    warnings: list[CheckWarning]
    error: DriftgateError | None = None
    """Why the value could not be copied at all."""


def snapshot(value: object) -> Snapshot:
    """A value as JSON, which is how a model is shown it. Later changes to the value do not reach the copy."""
    try:
        copy, opaque = _copy_of("" if value is None else value)
        media: list[str] = []
        readable = without_media(copy, media)
    except Exception as cause:
        message = "The value cannot be written as JSON, so it was not read. Turn it into text in the tool."
        error = DriftgateError("invalid_request", message)
        error.__cause__ = cause
        return Snapshot("", "", [], error)
    warnings = [*map(_unread_value, dict.fromkeys(opaque)), *map(_unread_media, dict.fromkeys(media))]
    return Snapshot(copy, readable if media else copy, warnings)


def _copy_of(value: object) -> tuple[Any, list[str]]:
    opaque: list[str] = []
    try:
        copy = _to_json(value, opaque, None)
    except RecursionError:
        # It may hold itself. Writing each object once keeps all of its text, and stays linear.
        copy = _to_json(value, opaque, {})
    # The round trip joins surrogate pairs, as the server's reading does, so that its offsets fit the copy.
    return json.loads(encode(copy)), opaque


def _to_json(value: Any, opaque: list[str], written: dict[int, object] | None) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, _OPAQUE):
        opaque.append(type(value).__name__)
        return f"[{type(value).__name__}]"
    if written is not None:
        if id(value) in written:
            return "[Repeated]"
        written[id(value)] = value
    members = _members_of(value)
    if isinstance(members, dict):
        return {key: _to_json(member, opaque, written) for key, member in members.items()}
    if isinstance(members, list):
        return [_to_json(member, opaque, written) for member in members]
    return _to_json(members, opaque, written)


def _members_of(value: Any) -> object:
    """One level of an object: a dict with strings as keys, a list, or the text that stands for it."""
    if isinstance(value, Mapping):
        members = {str(key): member for key, member in value.items()}
        return members if len(members) == len(value) else list(value.items())
    if isinstance(value, Sequence | Set | ValuesView) and not isinstance(value, UserString):
        return list(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, type):
        return str(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "model_dump"):
        return value.model_dump(exclude_none=True)
    kind: Any = type(value)
    has_own_text = kind.__str__ is not object.__str__ or kind.__repr__ is not object.__repr__
    if has_own_text or not hasattr(value, "__dict__"):
        return str(value)
    return {name: member for name, member in vars(value).items() if not name.startswith("_")}


def _unread_value(kind: str) -> CheckWarning:
    message = f"A value of type {kind} was not read. Turn it into text inside the tool to have it scanned."
    return {"code": "unread_content", "message": message}


def _unread_media(what: str) -> CheckWarning:
    return {"code": "unread_media", "message": f"Not read: {what}. It may hold instructions."}
