"""The first screen: what holds, how long it has left, and what can be done."""

from micropython import const

from badge.body.events import change_body
from badge.body.state import state
from badge.games.own.keys import DEAD
from badge.games.own.screens.parts import SHARED, helping, label, look, option, timer
from badge.modules import call
from badge.screen.view import BAD, PLAIN, WARN, View, hold, tap
from badge.screen.words import clock, say, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.own.look import Look
    from badge.games.own.types import Condition
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/own", "own"
KEEP = SHARED + ("badge.body.options",)

_MOST_ACTIONS = const(5)  # here; the rest are under Actions
_MOST_CONDITIONS = const(3)
_MOST_COUNTERS = const(3)
_ROWS_UNDER_HEAD = const(3)
_LONGEST_LINE = const(25)  # on the narrowest panel
_BESIDE_A_FIGURE = const(15)  # letters, on that panel
_LARGEST_FIGURE = const(99)  # the large digits have little room, and no minus


def _visible(seen: "Look") -> "list[Condition]":
    """What matters most first: the next harm, death, other timers, then the file's order."""
    first = [seen.own["alarm"]] if "alarm" in seen.own else []
    if seen.holds(DEAD) and DEAD not in first:
        first.append(DEAD)
    found = [seen.book.get("condition", key) for key in first]
    for keys in (seen.due, seen.held):
        for condition in seen.conditions(lambda key: key in keys and key not in first):  # noqa: B023
            if "hidden" not in condition:
                found.append(condition)
            if len(found) == _MOST_CONDITIONS:
                return found
    return found


def _counters(seen: "Look") -> "list[tuple[str, int]]":
    counts = []
    for counter in seen.book.each("counter"):
        if "hidden" not in counter and "private" not in counter:
            counts.append((counter["label"], seen.counts.get(counter["key"], seen.start(counter))))
            if len(counts) == _MOST_COUNTERS:
                break
    return counts


def _actions(seen: "Look", leading: "Condition | None") -> "list[Option]":
    """What would save them comes first, for a helper who does not know the badge."""
    actions = helping(seen, leading, _MOST_ACTIONS) if leading else []
    helps = [action["key"] for action in actions]
    more = False
    for action in seen.book.each("action"):
        if "hidden" in action or "master" in action or action["key"] in helps:
            continue
        if "group" in action and more or not seen.offers(action):
            continue
        if len(actions) == _MOST_ACTIONS:
            more = True
            break
        if "group" in action:
            more = True
        else:
            actions.append(action)
    options = [option(action) for action in actions]
    if more or any("do" in gift and seen.offers(gift) for gift in seen.book.each("gift")):
        options.append(tap("actions", "games.own.screens.actions.menu"))
    return options


def _options(session: "Session", seen: "Look", leading: "Condition | None") -> "list[Option]":
    options, menu = _actions(seen, leading), [tap("menu", "shell.menu.main")]
    if "quiet" in seen.body:
        options = menu + options + [hold("resume", _resume)]
    else:
        options = [hold("resume", _resume)] + options if "paused" in seen.body else options
        # Right after a hold, Menu comes first, so that a second hold by accident changes nothing.
        options = menu + options if session.just_held else options + menu
    if leading and leading["key"] != DEAD and session.settings["radio"] and seen.book.has("gift"):
        options.append(tap("call", "field.doctor.patient.calling"))
    if session.act and call("rulesets.owes_result", session):
        options.append(tap("waiting", "shell.fights.waiting"))
    if session.state["undo"]:
        from badge.body.options import withdrawal

        options += withdrawal(session)
    return options


def _resume(session: "Session") -> None:
    change_body(session, "resume", [["resume", None]])
    session.home()


def _in_a_line(items: "Sequence[str]") -> "tuple[str, bool]":
    """As many as fit, and whether that is all of them."""
    line = ""
    for item in items:
        longer = line + " · " + item if line else item
        if len(longer) > _LONGEST_LINE:
            return line, False
        line = longer
    return line, True


def show(session: "Session") -> View:
    seen = look(session)
    visible, counts = _visible(seen), _counters(seen)
    view = View("first", _options(session, seen, visible[0] if visible else None))
    view.title = session.character["name"]
    if "paused" in seen.body:
        _show_pause(session, seen, view, visible, counts)
    elif visible:
        _show_conditions(session, seen, view, visible, counts)
    elif counts and _fit_beside_a_figure(counts):
        view.head, value = counts[0]
        view.figure = "number", value
        view.lines = _written(counts[1:])
    elif counts:
        view.head, view.lines = _written(counts)[0], _written(counts[1:])
    else:
        view.head = say("@unhurt")
    return view


def _fit_beside_a_figure(counts: "list[tuple[str, int]]") -> bool:
    longest = max(len(line) for line in _written(counts))
    return 0 <= counts[0][1] <= _LARGEST_FIGURE and longest <= _BESIDE_A_FIGURE


def _written(counts: "list[tuple[str, int]]") -> "list[str]":
    return ["%s %d" % count for count in counts]


def _show_pause(
    session: "Session",
    seen: "Look",
    view: View,
    visible: "list[Condition]",
    counts: "list[tuple[str, int]]",
) -> None:
    left = session.quiet_turn_in()
    if "quiet" in seen.body and left is not None:
        view.title, view.live, line = say("quiet_hours"), True, say("quiet", clock(max(0, left)))
    else:
        view.title, line = say("game_paused"), say("paused")
    view.tone = WARN
    if visible:
        view.head, view.lines = label(visible[0]), [line, timer(session, seen, visible[0])]
    else:
        view.head, view.lines = "".join(_written(counts[:1])), [line]


def _show_conditions(
    session: "Session",
    seen: "Look",
    view: View,
    visible: "list[Condition]",
    counts: "list[tuple[str, int]]",
) -> None:
    leading, others = visible[0], visible[1:]
    dead = leading["key"] == DEAD
    view.tone = BAD if dead or "fatal" in leading else WARN if "warn" in leading else PLAIN
    view.live = dead or leading["key"] in seen.due
    view.title, view.head = label(leading), timer(session, seen, leading)
    names = [label(each) for each in others]
    if dead:
        for each in others:  # a monster may be back before everyone else's wait is over
            if "monsters" in each and seen.due.get(each["key"], 0) < seen.due.get(DEAD, 0):
                view.head = timer(session, seen, each)
        if others and not view.head:
            view.head = timer(session, seen, others[0])
        view.head = view.head or say("died", span(session.now - seen.body["dead"]))
    elif not view.head:
        view.title, view.head = session.character["name"], view.title
    if state(seen.body) not in ("unhurt", "dead"):
        names.insert(0, say("@" + state(seen.body)))
    rows = [_in_a_line(names), _in_a_line([] if dead else _written(counts))]
    if session.state["cuts"] and "warn" in leading:
        rows.insert(0, (say("interrupted"), True))
    lines = [line for line, _ in rows if line]
    room = _ROWS_UNDER_HEAD - leading.get("rows", 0)
    view.lines = [leading.get("text", "")] + lines[:room]
    if len(lines) > room or len(visible) == _MOST_CONDITIONS or not all(whole for _, whole in rows):
        view.options.append(tap("state", "games.own.screens.state.page"))
