"""The game as screens see it: the state, the one way to change it, and where the player is."""

from badge.body.rules import BodyRules
from badge.modules import call, resolve
from badge.store.state import character, fold, merged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from badge.body.types import Body
    from badge.store.journal import Journal
    from badge.store.types import (
        Changes,
        Character,
        Event,
        Fight,
        Load,
        Mark,
        Settings,
        Stamp,
        State,
    )

RESIDENT = True

HOME = "shell.home.first"  # at the bottom of the stack
FIGHT = "session.fight_screen"  # whichever screen the fight in progress stands on

# The player's preferences are two flags, and above them the number of steps from the game's
# language through the list of languages.
NIGHT, NO_HINTS, OTHER_LANGUAGE = 1, 2, 4

# What a screen may ask of the main loop, which has the hardware.
SAVE, SELFTEST, BATTERY_NOTED = "save", "selftest", "battery"

_fight_routes: "dict[str, str]" = {}  # by kind, so that a fight needs no rule set in RAM


class NotSaved(Exception):
    """The flash refused an event, so it has not happened and must not be shown."""


class StackEntry:
    """An open screen. The arguments are kept as JSON through deep sleep."""

    def __init__(self, route: str, args: "Sequence[Any]" = (), focus: int = 0) -> None:
        self.route, self.args, self.focus = route, args, focus


class Session:
    def __init__(self, journal: "Journal | None", below: "Callable[[int], int]") -> None:
        """`below(n)` is a fair random number from 0 to n - 1."""
        self.journal = journal
        self.below = below
        self.real: "State" = journal.state if journal else call("store.fresh.empty")
        self.state = self.real  # in practice, a copy
        self.mark: "Mark" = journal.mark if journal else {}
        self.practice: "dict[str, object] | None" = None  # all that practice has changed
        self.now = 0
        self.stack = [StackEntry(HOME)]
        self.request = ""
        self.link: "Any" = None  # a badge.radio.link.Link, while the radio is on
        self.no_radio = False  # the radio was needed and would not start
        self.just_held = False  # a hold has confirmed something since the panel lit
        self._body_rules: "BodyRules | None" = None

    @property
    def load(self) -> "Load":
        return self.state["load"]

    @property
    def settings(self) -> "Settings":
        return self.state["load"]["settings"]

    @property
    def has_character(self) -> bool:
        """A blank badge has none, nor has a master's."""
        return bool(self.load and self.load["characters"])

    @property
    def character(self) -> "Character":
        return character(self.state)

    @property
    def body_rules(self) -> "BodyRules":
        if not self._body_rules:
            from badge.rulesets import body_rules

            assert self.journal
            plain = BodyRules(self.settings)
            self._body_rules = body_rules(plain, self.load, self.character, self.journal.folder)
        return self._body_rules

    @property
    def body(self) -> "Body":
        body = self.state["body"]
        return self.body_rules.settle(body, self.now) if self.has_character else body

    @property
    def act(self) -> "Fight | None":
        return self.state["act"]

    @property
    def may_fight(self) -> bool:
        return self.practice is not None or self.body_rules.may_fight(self.body)

    def offers(self, activity: str) -> bool:
        """False for one that the game has switched off."""
        return activity not in self.settings.get("off", ())

    @property
    def boot(self) -> int:
        return self.mark.get("boot", 0)

    # The player's preferences.

    def prefers(self, flag: int) -> bool:
        return bool(self.mark.get("prefs", 0) & flag)

    def toggle(self, flag: int) -> None:
        self.mark["prefs"] = self.mark.get("prefs", 0) ^ flag
        self.request = SAVE

    @property
    def language_steps(self) -> int:
        return self.mark.get("prefs", 0) // OTHER_LANGUAGE

    # The stack of screens.

    @property
    def top(self) -> StackEntry:
        return self.stack[-1]

    @property
    def route(self) -> str:
        return self.stack[-1].route

    @property
    def focus(self) -> int:
        return self.stack[-1].focus

    @focus.setter
    def focus(self, focus: int) -> None:
        self.stack[-1].focus = focus

    def home(self) -> None:
        self.stack = [StackEntry(HOME)]

    def go(self, route: str, *args: object) -> None:
        self.stack.append(StackEntry(route, args))

    def jump(self, route: str, *args: object) -> None:
        """Open a screen from which the way back leads to the first one."""
        self.home()
        self.go(route, *args)

    def swap(self, route: str, focus: int, *args: object) -> None:
        self.stack[-1] = StackEntry(route, args, focus)

    def back(self, times: int = 1) -> None:
        if len(self.stack) > times:
            del self.stack[len(self.stack) - times :]
        else:
            self.home()

    def resume(self) -> None:
        self.jump(FIGHT)

    # Events.

    def practise(self, changes: "dict[str, object] | None") -> None:
        """Play on a copy of the state that is never saved. None goes back to the real one."""
        self.practice, self.state = changes, self.real
        if changes is not None:
            self.state = call("store.fresh.for_practice", self.real, changes)

    def stamp(self) -> "Stamp":
        """Marks the result that the next event will hold."""
        return [self.state["n"] + 1, self.now, self.boot]

    def record(self, named: str, changes: "Changes | None" = None, **facts: "Any") -> None:
        """Save an event and apply its changes. Raises NotSaved."""
        own: "Event" = {"event": named, "t": self.now, "who": self.state["who"], "boot": self.boot}
        event: "Event" = merged(facts, own)  # type: ignore[assignment]
        if self.mark.get("lost"):
            event["approx"] = True
        if changes:
            event["set"] = dict(changes)
        if self.practice is not None:
            event["n"] = 0
            fold(self.state, event)
            for key in changes or ():
                key = key.rstrip("+")
                self.practice[key] = self.state.get(key)
            return
        assert self.journal
        try:
            self.journal.append(event)
        except OSError:
            raise NotSaved
        if changes and ("who" in changes or "grants" in changes or "load" in changes):
            self._body_rules = None  # they are the character's

    def tie(self, act: "Fight | None", facts: "dict[str, Any]") -> "dict[str, Any]":
        """Adds the facts that tie an event to its fight."""
        assert act
        facts["act"] = act["id"]
        for key in ("pair", "opponent"):
            if act.get(key):
                facts.setdefault(key, act.get(key))
        return facts

    def begin(
        self, named: str, act: "Fight", changes: "Changes | None" = None, **facts: "Any"
    ) -> None:
        """The first event of a fight. It takes the place of any unfinished one."""
        act["id"] = self.state["n"] + 1
        self.record(named, dict(changes or {}, act=act), **self.tie(act, facts))
        self.resume()

    def step(
        self,
        named: str,
        act: "Changes",
        changes: "Changes | None" = None,
        send: "list[Any] | None" = None,
        **facts: "Any",
    ) -> None:
        """An event in the fight. In a paired one, `send` is queued for the other badge with it."""
        if send and self.act and self.act.get("link"):
            act = dict(act, out=self.act["out"] + [send])
        self.note(named, act, changes, **facts)
        self.resume()

    def note(
        self, named: str, act: "Changes", changes: "Changes | None" = None, **facts: "Any"
    ) -> None:
        """Like `step`, but the player stays where they are."""
        changes = dict(changes or {})
        changes["act+"] = act
        self.record(named, changes, **self.tie(self.act, facts))

    # Time.

    def _until(self, due: "tuple[int, str] | None") -> "int | None":
        if not due or "paused" in self.real["body"]:
            return None
        at, _ = due
        return at - self.now

    def due_in(self) -> "int | None":
        """Seconds to the real character's next deadline, while a countdown runs."""
        if not self.has_character:
            return None
        return self._until(self.body_rules.deadline(self.real["body"]))

    def alarm_in(self) -> "int | None":
        """The same, for the next deadline that the player is warned of."""
        if not self.has_character:
            return None
        return self._until(self.body_rules.alarm(self.real["body"]))

    def quiet_turn_in(self) -> "int | None":
        """Seconds until quiet hours begin or end, in a game that has them."""
        if "quiet" not in self.real or not self.has_character:
            return None
        at: "int | None" = resolve("body.quiet.next_turn")(self.real["quiet"], self.settings)
        return None if at is None else at - self.now

    def watch(self, seen: bool) -> bool:
        """Record what has fallen due, and say whether the player must be told."""
        if not self.has_character:
            return False
        ops = self.body_rules.catch_up(self.real["body"], self.below)
        waits = [left for left in (self.due_in(), self.quiet_turn_in()) if left is not None]
        if ops or waits and min(waits) <= 0:
            return bool(call("body.clocks.catch_up", self, seen, ops))
        return False


def fight_screen(session: Session) -> str:
    """The screen on which the fight in progress stands."""
    if not session.act or not (session.may_fight or call("rulesets.owes_result", session)):
        return HOME
    kind = session.act["kind"]
    if kind not in _fight_routes:
        _fight_routes[kind] = resolve("rulesets.of_fight")(session).fights[kind]
    return _fight_routes[kind]
