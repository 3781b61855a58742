from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal, TypedDict

from ..types import Context, Mode, Profile, Reason, StepVerdict, ToolDefinition, World
from .alert import Action, Alert


@dataclass(frozen=True, kw_only=True)
class Question:
    """A call or answer that waits for a person. It may hold an attacker's words: show it as plain text."""

    tool: str | None
    """None for an answer."""
    args: Any
    """The call's arguments as JSON, or the answer's text."""
    reason: Reason
    step: StepVerdict | None


class GuardOptions(TypedDict, total=False):
    """The keywords that a guard takes."""

    world: World | None
    system: str | None
    """The operator's own system prompt. It is trusted, so put rules files and documents in `context`."""
    tools: Sequence[ToolDefinition] | None
    """The definitions that the agent is shown. `wrap` adds a function's docstring by itself."""
    context: Sequence[Context] | None
    """What the agent reads before its first call: rules files, skills, attachments."""
    profile: Profile | str | None
    """Describes the agent: a profile, or the name of one of the deployment's."""
    mode: Mode
    """`observe` raises the same alerts and changes nothing. Default `enforce`, whatever the server's MODE."""
    flagged_results: Action
    """What to do with a flagged result: cut the injection out (default), withhold it, or hand it on."""
    deep: bool
    """Also have the model read each result, for the paraphrases that no rule finds."""
    sources: Mapping[str, Literal["memory", "agent"]] | None
    """Names the tools that write and read memory, or talk to another agent."""
    on_alert: Callable[[Alert], object] | None
    on_ask: Callable[[Question], bool | Awaitable[bool]] | None
    """Asks a person about a doubtful call, which runs only if this answers `True`."""


class AdapterOptions(GuardOptions, total=False):
    """The keywords that a framework's adapter takes."""

    check_answers: bool
    """Also check the agent's final reply. Default true."""


def check_options(options: GuardOptions, known: type) -> None:
    for name in options:
        if name not in known.__annotations__:
            hint = "".join(
                f" Did you mean {near}?" for near in get_close_matches(name, known.__annotations__, 1)
            )
            raise TypeError(f"There is no option {name!r}.{hint}")
    if options.get("mode", "enforce") not in ("enforce", "observe"):
        raise ValueError('mode must be "enforce" or "observe".')
    if options.get("flagged_results", "sanitize") not in ("sanitize", "block", "allow"):
        raise ValueError('flagged_results must be "sanitize", "block" or "allow".')
    for name in ("on_alert", "on_ask"):
        if options.get(name) is not None and not callable(options.get(name)):
            raise TypeError(f"{name} must be a function.")
