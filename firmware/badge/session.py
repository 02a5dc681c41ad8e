"""The game as the flows see it: the state, the one way to change it, and where the player is."""

from badge.body.state import deadline, settle, state
from badge.modules import borrow
from badge.store.state import character, empty, fold, fresh_character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.store.journal import Journal

    Data = dict[str, Any]

NIGHT, NO_HINTS, OTHER_LANGUAGE = 1, 2, 4


class NotSaved(Exception):
    """The flash refused an event, so it has not happened and must not be shown."""


class Session:
    def __init__(self, journal: "Journal | None", below: "Callable[[int], int]") -> None:
        self.journal = journal
        self.below = below
        self.real = self.state = journal.state if journal else empty()
        self.mark = journal.mark if journal else {}
        self.practice: "Data | None" = None  # all that practice has changed
        self.now = 0
        self.stack: "list[list[Any]]" = []  # each screen's route, arguments and focus
        self.request = ""  # something for the main loop to do, which needs the hardware
        self.link: "Any" = None
        self.no_radio = False
        self.home()

    @property
    def settings(self) -> "Any":
        return self.state["load"]["settings"]

    @property
    def character(self) -> "Data":
        return character(self.state)

    @property
    def body(self) -> "Data":
        return settle(self.state["body"], self.now)

    @property
    def act(self) -> "Any":
        return self.state["act"]

    @property
    def focus(self) -> "Any":
        return self.stack[-1][2]

    def plays(self, rules: str) -> bool:
        return self.settings["rules"] in (rules, "both")

    def prefers(self, flag: int) -> bool:
        return bool(self.mark.get("prefs", 0) & flag)

    def home(self) -> None:
        self.stack = [["shell.home.first", [], 0]]

    def go(self, route: str, *args: "Any") -> None:
        self.stack.append([route, args, 0])

    def jump(self, route: str, *args: "Any") -> None:
        """Open a screen from which the way back leads to the first one."""
        self.home()
        self.go(route, *args)

    def swap(self, route: str, focus: int, *args: "Any") -> None:
        self.stack[-1] = [route, args, focus]

    def back(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
        else:
            self.home()

    def resume(self) -> None:
        self.jump("shell.home.act")

    def practise(self, changes: "Data | None") -> None:
        """Play on a copy of the state that is never saved. None goes back to the real one."""
        self.practice, self.state = changes, self.real
        if changes is not None:
            self.state = dict(self.real, **fresh_character())
            self.state["grants"] = self.real["grants"]
            self.state.update(changes)

    def stamp(self) -> "list[int]":
        """Marks the result that the next event will hold."""
        return [self.state["n"] + 1, self.now, self.mark.get("boot", 0)]

    def record(self, named: str, changes: "Data | None" = None, **event: "Any") -> None:
        event.update({"event": named, "t": self.now, "who": self.state["who"]})
        event["boot"] = self.mark.get("boot", 0)
        if self.mark.get("lost"):
            event["approx"] = True
        if changes:
            event["set"] = changes
        if self.practice is not None:
            event["n"] = 0
            fold(self.state, event)
            for key in changes or ():
                key = key.rstrip("+")
                self.practice[key] = self.state[key]
            return
        assert self.journal
        try:
            self.journal.append(event)
        except OSError:
            raise NotSaved

    def _of_act(self, act: "Data", event: "Data") -> "Data":
        event["act"] = act["id"]
        if act.get("pair"):
            event["pair"] = act["pair"]
        return event

    def begin(self, named: str, act: "Data", changes: "Data | None" = None, **event: "Any") -> None:
        """The first event of a fight. It takes the place of any unfinished one."""
        act["id"] = self.state["n"] + 1
        self.record(named, dict(changes or {}, act=act), **self._of_act(act, event))
        self.resume()

    def step(
        self,
        named: str,
        act: "Data",
        changes: "Data | None" = None,
        send: "Any" = None,
        **event: "Any",
    ) -> None:
        """An event in the fight. In a paired one, `send` is queued for the other badge with it."""
        if send and self.act.get("link"):
            act["out"] = self.act["out"] + [send]
        self.note(named, act, changes, **event)
        self.resume()

    def note(self, named: str, act: "Data", changes: "Data | None" = None, **event: "Any") -> None:
        """Like `step`, but the player stays where they are."""
        changes = dict(changes or {})
        changes["act+"] = act
        self.record(named, changes, **self._of_act(self.act, event))

    def finish(self, named: str, ops: "list[Any]", **event: "Any") -> None:
        """The fight's last event, with what it does to the body."""
        self._of_act(self.act, event)
        if ops:
            self.change(named, ops, {"act": None}, **event)
        else:
            self.record(named, {"act": None}, **event)
        self.home()

    def change(
        self, named: str, ops: "list[Any]", changes: "Data | None" = None, **event: "Any"
    ) -> None:
        """Apply wound events. The deadlines that come of them are stored, not the settings."""
        apply = borrow("badge.body.wounds").apply
        body = before = self.state["body"]
        for op, detail in ops:
            body = apply(body, self.now, op, detail, self.settings)
        del apply
        changes = dict(changes or {}, body=body, undo=None)
        if named in ("wound", "fight", "duel", "line_end") and ops[0][0] != "rest":
            changes["undo"] = self.stamp() + [before]
        if self.state["ask"] and "dead" not in body:
            changes["ask"] = None  # acting on the state as it is accepts it
        if self.state["cuts"] and not deadline(body):
            changes["cuts"] = 0
        self.record(named, changes, ops=ops, was=before, state=state(body), **event)

    def due_in(self) -> "int | None":
        """Seconds to the real character's next deadline, while a countdown runs."""
        body = self.real["body"]
        due = deadline(body)
        return due[0] - self.now if due and "paused" not in body else None

    def watch(self, seen: bool) -> bool:
        """Record the deadlines that have passed, and say whether any has.

        One that nobody saw is kept as a question, with the body as it was before.
        """
        passed = False
        left = self.due_in()
        while left is not None and left <= 0:
            self.practise(None)
            at, before, ask = self.now + left, self.real["body"], self.real["ask"]
            body = settle(before, at)
            changes: "Data" = {"body": body, "undo": None}
            if ask or not seen:
                changes["ask"] = [ask[0] if ask else before, at]
            cause = {"cause": body["cause"]} if "dead" in body else {}
            self.record("deadline", changes, state=state(body), at=at, unseen=not seen, **cause)
            passed, left = True, self.due_in()
        return passed
