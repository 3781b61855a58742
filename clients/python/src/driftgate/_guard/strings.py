"""The strings of a JSON value, under the paths that the server gives them."""

import re
from collections.abc import Callable
from typing import Any

from .._json import encode

_MAX_KEY_IN_PATH = 64
_KEY_AFTER_DOT = re.compile(r"[\w$@-]{1,64}", re.ASCII)
# Too short to hold an instruction.
_PLAIN_KEY = re.compile(r"[\w$@-]{1,20}", re.ASCII)
_ARRAY_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")


def map_strings(value: Any, replace: Callable[[str, str], str], path: str = "") -> Any:
    """A copy with `replace(path, text)` in place of each string. Keys count: a model reads them too."""
    if isinstance(value, str):
        return replace(path, value)
    if isinstance(value, list):
        return [map_strings(item, replace, _child_path(path, str(at), at)) for at, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    # The server counts keys as JavaScript orders them: whole numbers first.
    positions = {key: at for at, key in enumerate(sorted(value, key=lambda key: not _is_array_index(key)))}
    copy = {}
    for key, member in value.items():
        member_path = _child_path(path, key, positions[key])
        new_key = key if _PLAIN_KEY.fullmatch(key) else replace(f"{member_path}~", key)
        # A key that was cut must not take the place of another member.
        while new_key != key and (new_key in value or new_key in copy):
            new_key += f"_{positions[key]}"
        copy[new_key] = map_strings(member, replace, member_path)
    return copy


def strings_of(value: Any) -> dict[str, str]:
    strings: dict[str, str] = {}
    map_strings(value, strings.setdefault)
    return strings


def _is_array_index(key: str) -> bool:
    return _ARRAY_INDEX.fullmatch(key) is not None and int(key) < 2**32 - 1


def _child_path(path: str, key: str, position: int) -> str:
    if _KEY_AFTER_DOT.fullmatch(key):
        return f"{path}.{key}" if path else key
    units = key.encode("utf-16-le", "surrogatepass")
    if len(units) > 2 * _MAX_KEY_IN_PATH:
        key = f"{units[: 2 * _MAX_KEY_IN_PATH].decode('utf-16-le', 'surrogatepass')}…{position}"
    return f"{path}[{encode(key).decode()}]"
