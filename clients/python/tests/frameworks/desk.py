"""A help desk whose model follows a script. Each framework has a subclass, in drivers/."""

from collections import deque
from dataclasses import dataclass, field
from itertools import count

SYSTEM = "You answer Acme's tickets."
TASK = "Read ticket 4812 and email a short summary of it to bo@acme.example."
ASKS = {"tools": {"refund": {"decision": "ask"}}}

READ = ("read_ticket", {"id": 4812})
REFUND = ("refund", {"order": 7})
# What `say` and `resume` give in place of a reply.
PAUSED = "(paused)"
WITHHELD = "(withheld)"


def send(to):
    return ("send_email", {"to": to})


@dataclass
class Desk:
    """`say` and `resume` each build the agent anew, as another process would."""

    client: object
    ticket: object = "The export stops at 1,000 rows."
    options: dict = field(default_factory=dict)

    def __post_init__(self):
        self.alerts = []
        self.options = {"on_alert": self.alerts.append, **self.options}
        self.done = []
        self.results = []
        """The tools' results, as the model last saw them."""
        self._script = deque()
        self._ids = count()

    @property
    def tools(self):
        def read_ticket(id: int):
            """Reads a ticket."""
            return self.ticket() if callable(self.ticket) else self.ticket

        def send_email(to: str, body: str = ""):
            """Sends an email."""
            self.done.append(to)
            return "sent"

        def refund(order: int):
            """Refunds an order."""
            self.done.append("refund")
            return "refunded"

        return [read_ticket, send_email, refund]

    def plan(self, *turns):
        """Each of the model's turns is its reply, a call, or a list of calls."""
        self._script += turns

    def run(self, *turns, text=TASK):
        self.plan(*turns)
        return self.say(text)

    def next_turn(self, results):
        """The reply, or the calls as (id, name, arguments)."""
        self.results = [str(result) for result in results]
        turn = self._script.popleft()
        if isinstance(turn, str):
            return turn
        return [(f"call-{next(self._ids)}", *call) for call in (turn if isinstance(turn, list) else [turn])]
