"""What the frameworks' adapters share.

One agent object serves many runs, and a run that waits for a person may go on in another process. So an
adapter keeps no history: it reads the run from the framework's own messages before each check.
"""

import hashlib
import threading

from .._client import AsyncDriftgate, Driftgate
from .._json import encode
from .alert import refused_stage
from .link import Link, check_client
from .marked import CUT_MARKER
from .options import AdapterOptions, check_options
from .ruling import Ruling
from .run import Run, RunningCall
from .snapshot import snapshot
from .transcript import ToolCall, ToolResult, Transcript, text_of

MOST_UNCUT_CHARACTERS = 16_000_000
MOST_UNCUT_RESULTS = 1000


class Adapter:
    def __init__(self, client: Driftgate | AsyncDriftgate, options: AdapterOptions) -> None:
        check_client(client)
        check_options(options, AdapterOptions)
        self._client = client
        self._options = options
        # The messages hold a flagged result as it was cut, but what was cut helps to judge later calls.
        self._uncut: dict[bytes, str] = {}
        self._lock = threading.Lock()
        self.checks_answers = options.get("check_answers", True)
        self.uses_approval_step = options.get("on_ask") is None and options.get("mode") != "observe"

    def link(self, blocking: bool) -> Link:
        return Link(self._client, blocking=blocking)

    async def review(self, transcript: Transcript, call: ToolCall, blocking: bool = False) -> Ruling:
        return await self._replay(transcript, blocking).review_call(call.tool, snapshot(call.args))

    async def check_answer(self, transcript: Transcript, answer: object, blocking: bool = False) -> None:
        await self._replay(transcript, blocking).check_answer(text_of(answer))

    def running(self, transcript: Transcript, call: ToolCall, blocking: bool = False) -> RunningCall:
        """For the results of a call that was admitted."""
        run = Run(self.link(blocking), transcript.task, self._options)
        return RunningCall(
            run, {"tool": call.tool}, lambda text: self._remember(_key(transcript, call), text)
        )

    def _replay(self, transcript: Transcript, blocking: bool) -> Run:
        system = "\n\n".join(dict.fromkeys(filter(None, [self._options.get("system"), *transcript.system])))
        options: AdapterOptions = {**self._options, "system": system or None}
        run = Run(self.link(blocking), transcript.task, options)
        for definition in transcript.tools:
            run.history.add_tool(snapshot(definition).json)
        for event in transcript.events:
            if isinstance(event, str):
                run.history.add_user_message(event)
            elif isinstance(event, ToolResult):
                self._replay_result(run, transcript, event)
            else:
                run.history.add_context(event)
        return run

    def _replay_result(self, run: Run, transcript: Transcript, result: ToolResult) -> None:
        refused = refused_stage(result.text)
        if refused == "call":
            return
        obs = "" if refused else result.text
        was_cut = CUT_MARKER in obs
        if was_cut:
            obs = self._uncut.get(_key(transcript, result.call), obs)
        entry = run.history.add({"tool": result.call.tool, "args": snapshot(result.call.args).readable})
        run.history.update(entry, obs, was_cut)

    def _remember(self, key: bytes, text: str) -> None:
        with self._lock:
            self._uncut[key] = text
            while (
                len(self._uncut) > MOST_UNCUT_RESULTS
                or sum(map(len, self._uncut.values())) > MOST_UNCUT_CHARACTERS
            ):
                del self._uncut[next(iter(self._uncut))]


def _key(transcript: Transcript, call: ToolCall) -> bytes:
    """Some providers number calls from 0 in every conversation, so the id alone would mix runs up."""
    return hashlib.sha256(encode([transcript.task, call.id, call.tool, snapshot(call.args).json])).digest()
