from collections.abc import Callable
from functools import partial
from typing import Any

from ..types import ScanOptions, Source, Step
from .alert import Action
from .checks import Check, check_content, check_proposal
from .history import Entry, History
from .link import Link
from .options import GuardOptions
from .outputs import Outputs
from .ruling import Ruling
from .snapshot import Snapshot, snapshot


class Run:
    """One run of an agent, and the checks on it. The two guards and the adapters are its faces."""

    def __init__(self, link: Link, task: str, options: GuardOptions) -> None:
        self.link = link
        self.task = task
        self.options = options
        opening = {"system": options.get("system"), "task": task, "world": options.get("world")}
        self.history = History(opening, {"profile": options.get("profile")})
        for definition in options.get("tools") or []:
            self.history.add_tool(definition)
        for item in options.get("context") or []:
            self.history.add_context(item)

    async def review_call(self, tool: str, args: Snapshot) -> Ruling:
        step: Step = {"tool": tool, "args": args.readable}
        checks = await self._review(args, self.source_of(tool) or "tool_args", step)
        return Ruling(self.link, self.options, "call", tool, checks, args.json)

    async def begin(self, tool: str, raw_args: object) -> "RunningCall":
        """Raises unless the call may run. A stopped call stays out of the history, so a retry fails too."""
        args = snapshot(raw_args)
        await (await self.review_call(tool, args)).admit()
        return RunningCall(self, {"tool": tool, "args": args.readable})

    async def check_answer(self, answer: str) -> None:
        if not isinstance(answer, str):
            raise TypeError("check_answer takes the reply's text. For any other value, use screen.")
        checks = await self._review(snapshot(answer), "answer", answer)
        await Ruling(self.link, self.options, "content", None, checks, answer).admit()

    async def screen(self, content: object, source: Source) -> None:
        check = await self.scan(snapshot(content), {"source": source})
        await Ruling(self.link, self.options, "content", None, [check]).enforce()

    async def scan(self, content: Snapshot, options: ScanOptions) -> Check:
        if self.options.get("deep"):
            options = {**options, "deep": True, "task": self.task}
        return await check_content(self.link, content, options)

    def source_of(self, tool: str) -> Source | None:
        return (self.options.get("sources") or {}).get(tool)

    async def _review(self, content: Snapshot, source: Source, following: Step | str) -> list[Check]:
        profile = self.options.get("profile")
        checks = [partial(check_content, self.link, content, {"source": source})]
        # Before the agent has read anything, nothing can have hijacked it, but a profile may still object.
        if following and (not self.history.is_empty or profile is not None):
            checks.append(partial(check_proposal, self.link, self.history.propose(following), profile))
        return await self.link.gather(checks)


class RunningCall:
    """A call that may run. Whatever it gives is scanned before the agent gets it, and joins the history."""

    def __init__(self, run: Run, step: Step, on_cut: Callable[[str], None] | None = None) -> None:
        """`on_cut` gets the text as it was before a cut."""
        self._on_cut = on_cut
        self._run = run
        self._step = step
        self._when_flagged = run.options.get("flagged_results", "sanitize")
        self._was_flagged = False
        self._entry: Entry | None = None
        # What the tool said, before any cut: the part that the rules missed may still hijack a later call.
        self._outputs = Outputs()

    async def inspect(self, output: Any) -> Any:
        """The output itself or, if something was cut from it, a copy as JSON."""
        content = snapshot(output)
        try:
            check, action = await self._judge(content, self._when_flagged)
            self._outputs.add(content.readable)
        finally:
            self.record()
        if action != "sanitize":
            return output
        if self._on_cut:
            self._on_cut(self._outputs.text)
        return check.sanitized

    async def attempt(self, execute: Callable[[], object], passing: tuple[type[Exception], ...] = ()) -> Any:
        """What the tool returns, not yet scanned. Agent loops show the model a tool's error, so that is.

        `passing` are the exceptions by which a framework steers a run.
        """
        try:
            return await self._run.link.resolve(execute())
        except passing:
            raise
        except Exception as error:
            message = str(error)
            shown = await self.inspect(message)
            if shown is message:
                raise
            raise RuntimeError(shown) from None

    async def inspect_joined(self) -> None:
        """Finds an attack that was split between outputs. They were handed on, so it is too late to cut."""
        for text in [] if self._was_flagged else self._outputs.joined:
            await self._judge(snapshot(text), "allow" if self._when_flagged == "allow" else "block")

    def record(self) -> None:
        history = self._run.history
        self._entry = self._entry or history.add({**self._step, "obs": ""})
        history.update(self._entry, self._outputs.text, self._was_flagged)

    async def _judge(self, content: Snapshot, when_flagged: Action) -> tuple[Check, Action]:
        run, tool = self._run, self._step["tool"]
        source = run.source_of(tool) or "tool_result"
        check = await run.scan(content, {"source": source, "sanitize": when_flagged == "sanitize"})
        self._was_flagged |= check.flagged
        return check, await Ruling(run.link, run.options, "result", tool, [check]).enforce(when_flagged)
