"""The servers that the tests talk to, all on loopback."""

import json
import os
import re
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx

from driftgate import Driftgate

ROOT = Path(__file__).parents[3]


def shared_cases(name):
    return json.loads((ROOT / "clients" / name).read_text(encoding="utf-8"))


@contextmanager
def node_server(*arguments, **environment):
    """Starts one of the repository's programs, and gives the URL that it prints."""
    command = ["node", "--import", "tsx", *arguments]
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.PIPE, text=True
    ) as node:
        try:
            url = next(
                filter(None, (re.search(r"http://127\.0\.0\.1:\d+", line) for line in node.stdout)), None
            )
            assert url, f"{command} ended without printing its URL. Has npm ci been run?"
            yield url[0]
        finally:
            node.terminate()


class Api:
    """The real rules and decisions before a scripted model. It notes the bodies that it is sent."""

    def __init__(self, url):
        self.url = url
        self.scans = []
        self.runs = []
        self.quirks = {}
        self._http = httpx.Client(event_hooks={"request": [self._note]}, verify=False)

    def client(self, on_failure="closed"):
        return Driftgate(self.url, on_failure=on_failure, retries=0, timeout=120, http_client=self._http)

    def close(self):
        self._http.close()

    def _note(self, request):
        request.headers["x-quirks"] = json.dumps(self.quirks)
        (self.scans if request.url.path == "/scan" else self.runs).append(json.loads(request.content))


class Replier(ThreadingHTTPServer):
    """Gives `replies` in turn, as outage-cases.json describes them, and repeats the last."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies = []
        self.requests = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        reply = server.replies[min(len(server.requests), len(server.replies) - 1)]
        server.requests.append(
            SimpleNamespace(path=self.path, headers=self.headers, body=body, at=time.monotonic())
        )
        if isinstance(reply, dict):
            return self._answer(reply)
        self.close_connection = True
        if reply == "hang":
            server.closing.wait()
        elif reply == "trickle":
            self._trickle()

    do_GET = do_POST

    def _answer(self, reply):
        body = (reply["body"] if isinstance(reply["body"], str) else json.dumps(reply["body"])).encode()
        self.send_response(reply.get("status", 200))
        for name, value in {"content-length": len(body), **reply.get("headers", {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def _trickle(self):
        self.send_response(200)
        self.end_headers()
        with suppress(OSError):
            while not self.server.closing.wait(0.01):
                self.wfile.write(b" ")

    def log_message(self, *_):
        pass
