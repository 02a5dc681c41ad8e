"""A master sets any counter or condition, hidden ones too, and takes the actions kept for them."""

from micropython import const

from badge.games.own.keys import DEAD
from badge.games.own.screens.listing import listing
from badge.games.own.screens.parts import label, look, option, timer
from badge.modules import call
from badge.screen.view import Option, hold, tap
from badge.screen.words import clock, say
from badge.session import Session
from badge.shell.master import guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.own.types import Condition, Counter, Step
    from badge.screen.view import View

WORDS = "games/own", "own_master"

_MINUTES = const((1, 2, 5, 10, 15, 30, 45, 60, 90))
_CHANGES = const((1, -1, 2, -2, 5, -5, 10, -10, 50, -50))


def items(session: Session) -> "list[Option]":
    seen = look(session)
    options = []
    if any("master" in action and seen.offers(action) for action in seen.book.each("action")):
        options.append(tap("masters", "games.own.screens.master.actions"))
    if seen.book.has("counter"):
        options.append(tap("counters", "games.own.screens.master.counters"))
    options.append(tap("conditions", "games.own.screens.master.conditions"))
    if seen.own.get("opened"):
        options.append(hold("new_cards", _run, ["refill"], say(">new_cards")))
    return options


def _run(session: Session, step: "Step", said: str) -> None:
    action = {"label": said, "master": True}
    call("games.own.taking.as_master", session, action, {"steps": [step]})


def actions(session: Session) -> "View | str":
    seen = look(session)
    every = seen.book.each("action")
    found = [option(each) for each in every if "master" in each and seen.offers(each)]
    return guarded("masters", found) if found else "shell.master.menu"


def counters(session: Session) -> "View":
    seen = look(session)
    options = []
    for each in seen.book.each("counter"):
        text = "%s %d" % (each["label"], seen.count(each["key"]))
        options.append(Option(text, False, "games.own.screens.master.counter", (each["key"],)))
    return guarded("counters", options)


def counter(session: Session, key: str) -> "View":
    """The nearest values come first, and a few long steps reach any other."""
    seen = look(session)
    found: "Counter" = seen.counter(key)
    count, low, high = seen.count(key), seen.value(found["min"]), seen.value(found["max"])
    wanted = [count + change for change in _CHANGES[:2]] + [seen.start(found), 0]
    wanted += [count + change for change in _CHANGES[2:]]
    if high - low < 10:
        wanted += list(range(low, high + 1))
    values: "list[int]" = []
    for value in wanted + [count]:
        if low <= value <= high and value not in values and (value != count or not values):
            values.append(value)
    options = [
        hold(("text", str(value)), _run, ["set", key, value], "%s: %d" % (found["label"], value))
        for value in values
    ]
    view = guarded("counters", options)
    view.head, view.lines = found["label"], [say("now", count)]
    return view


def conditions(session: Session) -> "View":
    """Those that hold come first, marked."""
    seen = look(session)
    book = seen.book
    holding: "list[int]" = []
    others: "list[int]" = []
    for each in book.each("condition"):
        if seen.holds(each["key"]):
            holding.append(book.place("condition", each["key"]))
        elif "monsters" not in each:
            others.append(book.place("condition", each["key"]))

    def item(place: int) -> Option:
        found = book.read(place)
        name = ("+ " if place in holding else "") + label(found)
        return Option(name, False, "games.own.screens.master.condition", (found["key"],))

    options = listing(holding + others, item)
    return guarded("conditions", options)


def condition(session: Session, key: str) -> "View":
    seen = look(session)
    found: "Condition" = seen.book.get("condition", key)
    name, holds = label(found), seen.holds(key)
    verbs = []
    if "follows" not in found and not (holds and key == DEAD):  # Revive ends death
        verbs.append("end" if holds else "start")
    if holds and "lasts" in found:
        verbs += ["stop"] if key in seen.due else ["resume"] if seen.held[key] else []
        verbs.append("restart")
    options = [hold(verb, _run, [verb, key], "%s: %s" % (name, say(">" + verb))) for verb in verbs]
    if holds and "lasts" in found:
        options.append(tap("time", "games.own.screens.master.times", key))
    view = guarded("conditions", options + [tap("back", Session.back)])
    view.title = name
    view.head = timer(session, seen, found) if holds else ""
    view.lines = [say("follows" if "follows" in found else "holds" if holds else "absent")]
    return view


def times(session: Session, key: str) -> "View":
    name = label(look(session).book.get("condition", key))
    options = []
    for minutes in _MINUTES:
        shown = clock(60 * minutes)
        options.append(
            hold(("text", shown), _run, ["time", key, 60 * minutes], name + ": " + shown)
        )
    return guarded("times", options)
