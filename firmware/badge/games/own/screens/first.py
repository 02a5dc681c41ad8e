"""The first screen: what holds, how long it has left, and what can be done."""

from badge import rulesets
from badge.body.options import enter, withdrawal
from badge.body.state import game_time, state
from badge.games.own.body import OWN
from badge.games.own.book import DEAD
from badge.games.own.look import Look
from badge.modules import call
from badge.screen.view import BAD, PLAIN, WARN, Option, View, hold, tap
from badge.screen.words import clock, say, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.own.body import OwnRules
    from badge.games.own.types import Action, Condition
    from badge.session import Session

WORDS = "games/own", "own"

_MOST_ACTIONS = 5  # here; the rest are under Actions
_MOST_COUNTERS = 4
_ROWS_UNDER_HEAD = 3
_LONGEST_LINE = 25  # on the narrowest panel


def rules(session: "Session") -> "OwnRules":
    return session.body_rules  # type: ignore[return-value]


def look(session: "Session") -> Look:
    return rules(session).look(session.body)  # type: ignore[arg-type]


def has(seen: Look, kind: str) -> bool:
    return any(True for _ in seen.book.each(kind))


def label(condition: "Condition") -> str:
    return condition["label"] or say("@dead")


def _plays_wounds(session: "Session") -> bool:
    return any(ruleset.wounds for ruleset in rulesets.played(session.settings["rules"]))


def route(session: "Session") -> str:
    """Beside wounds, own rules come first only when they have the more pressing thing to say."""
    seen = look(session)
    question, body = session.state["ask"], seen.body
    alarm = rules(session).alarm(question[0] if question else body)
    ours_is_next = bool(alarm and alarm[1] == OWN)
    if question:
        return "games.own.screens.pocket.question" if ours_is_next else ""
    if _plays_wounds(session) and not ours_is_next:
        hurt = state(body) != "unhurt" or "stunned" in body or "bound" in body
        if "dead" not in body and (hurt or not _visible(seen) or session.owes_result):
            return ""
    return "games.own.screens.first.show"


def _visible(seen: Look) -> "list[Condition]":
    """What matters most first: the next harm, death, other timers, then the file's order."""
    found = [each for each in seen.conditions() if "hidden" not in each]
    alarm = seen.own.get("alarm")
    first = [each for each in found if each["key"] == alarm]
    first += [each for each in found if each["key"] == DEAD and each["key"] != alarm]
    first += [each for each in found if each["key"] in seen.due and each not in first]
    return first + [each for each in found if each not in first]


def timer(session: "Session", seen: Look, condition: "Condition") -> str:
    key = condition["key"]
    if key in seen.due:
        left = clock(seen.due[key] - game_time(seen.body, session.now))
        return say("dead_in" if "fatal" in condition else "left", left)
    return say("stopped", clock(seen.held[key])) if seen.held[key] else ""


def option(action: "Action", kind: str = "action") -> Option:
    """An action that asks for an amount is confirmed there."""
    if "ask" in action:
        return Option(action["label"], False, "games.own.screens.actions.amount", (action["key"],))
    return Option(action["label"], True, _take, (kind, action["key"]))


def _take(session: "Session", kind: str, key: str) -> None:
    call("games.own.screens.actions.take", session, kind, key)


def helping(seen: Look, condition: "Condition") -> "list[Action]":
    """The offered actions that may avert what its timer leads to."""
    actions = [seen.book.get("action", key) for key in condition.get("help", ())]
    return [action for action in actions if seen.offers(action)]


def _options(session: "Session", seen: Look, leading: "Condition | None") -> "list[Option]":
    """What would save them comes first, for a helper who does not know the badge."""
    actions = helping(seen, leading) if leading else []
    taken = [action["key"] for action in actions]
    more = any("do" in gift for gift in seen.book.each("gift") if seen.offers(gift))
    for action in seen.book.each("action"):
        if "hidden" in action or "master" in action or action["key"] in taken:
            continue
        if "group" in action or len(actions) >= _MOST_ACTIONS:
            more = True
            if len(actions) >= _MOST_ACTIONS:
                break
        elif seen.offers(action):
            actions.append(action)
    options = [option(action) for action in actions[:_MOST_ACTIONS]]
    if more:
        options.append(tap("actions", "games.own.screens.actions.menu"))
    # Right after a hold, Menu comes first, so that a second hold by accident changes nothing.
    options.insert(0 if session.just_held else len(options), tap("menu", "shell.menu.main"))
    if session.owes_result:
        options.append(tap("waiting", "shell.fights.waiting"))
    return options + withdrawal(session)


def _counters(seen: Look) -> "list[tuple[str, int]]":
    counts = []
    for counter in seen.book.each("counter"):
        if "hidden" not in counter and "private" not in counter:
            counts.append((counter["label"], seen.counts.get(counter["key"], seen.start(counter))))
            if len(counts) == _MOST_COUNTERS:
                break
    return counts


def _in_a_line(items: "Sequence[str]") -> str:
    """As many as fit. My state has them all."""
    line = ""
    for item in items:
        longer = line + " · " + item if line else item
        if len(longer) > _LONGEST_LINE:
            break
        line = longer
    return line


def show(session: "Session") -> View:
    seen = look(session)
    visible = _visible(seen)
    leading = visible[0] if visible else None
    counts = _counters(seen)
    view = View("first", _options(session, seen, leading))
    view.title = session.character["name"]
    if leading:
        _show_conditions(session, seen, view, visible, counts)
    elif counts:
        view.head, value = counts[0]
        view.figure = "number", value
        view.lines = ["%s %d" % count for count in counts[1:3]]
        if value < 0 or value > 99:  # the large digits have no minus, and little room
            view.figure, view.head = None, "%s %d" % counts[0]
    else:
        view.head = say("@unhurt")
    if "paused" in seen.body:
        view.options.insert(int(session.just_held), hold("resume", enter, "resume", "resume"))
        view.lines = [
            view.title + ". " + view.head if leading else view.head,
            say("quiet" if "quiet" in seen.body else "paused"),
        ]
        view.title, view.head, view.figure, view.tone = say("@paused"), "", None, WARN
    return view


def _show_conditions(
    session: "Session",
    seen: Look,
    view: View,
    visible: "list[Condition]",
    counts: "list[tuple[str, int]]",
) -> None:
    leading = visible[0]
    view.tone = BAD if "fatal" in leading or leading["key"] == DEAD else PLAIN
    view.tone = view.tone or (WARN if "warn" in leading else PLAIN)
    view.live = leading["key"] == DEAD or leading["key"] in seen.due
    view.title, view.head = label(leading), timer(session, seen, leading)
    others = [label(each) for each in visible[1:]]
    if leading["key"] == DEAD:
        counts = []
        waits = [each for each in visible[1:] if each["key"] in seen.due]
        if waits and not view.head:
            view.head = timer(session, seen, waits[0])
        view.head = view.head or say("died", span(session.now - seen.body["dead"]))
    elif not view.head:
        view.title, view.head = session.character["name"], view.title
    text = leading.get("text", "")
    rest = [_in_a_line(others), _in_a_line(["%s %d" % count for count in counts])]
    if session.state["cuts"] and "warn" in leading:
        rest.insert(0, say("interrupted"))
    room = _ROWS_UNDER_HEAD - leading.get("rows", 0)
    view.lines = [text] + [line for line in rest if line][:room]
    if (others or counts) and sum(map(bool, rest)) > room or len(others) > 1:
        view.options.append(tap("state", "games.own.screens.state.page"))
