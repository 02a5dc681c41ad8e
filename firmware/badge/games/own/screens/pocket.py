"""The question about a timer that did its harm while the panel was dark."""

from micropython import const

from badge.body.pocket import helped, not_helped
from badge.games.own.keys import OWN
from badge.games.own.screens.parts import helping, label, look, option, rules, timer
from badge.screen.view import BAD, Option, View, hold, tap
from badge.screen.words import say, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.own.look import Look
    from badge.games.own.types import Condition
    from badge.session import Session

WORDS = "games/own", "own"

_MOST_HELP = const(3)  # offered for now, beside the answer


def _before(session: "Session") -> "tuple[Look, Condition, int] | None":
    """How things stood in the last second of the timer, the timer, and when it ran out."""
    question = session.state["ask"]
    alarm = question and rules(session).alarm(question[0])
    if not question or not alarm or alarm[1] != OWN:
        return None
    at = alarm[0]
    seen = rules(session).look(rules(session).settle(question[0], at - 1))
    timers = seen.conditions(lambda key: seen.due.get(key) == at)
    asked = [each for each in timers if "warn" in each and "hidden" not in each]
    if not asked:  # the rules have changed since
        return seen, {"key": "", "name": "", "label": say("@question")}, at
    return seen, asked[0], at


def question(session: "Session") -> "View | str":
    before = _before(session)
    if not before:
        return "shell.home.first"
    _, condition, at = before
    now = look(session)
    options, lines = [], [say("question")]
    if "alarm" in now.own:
        running: "Condition" = now.book.get("condition", now.own["alarm"])
        options = [option(action) for action in helping(now, running, _MOST_HELP)]
        lines.append(timer(session, now, running))
    answer = [tap("answer", "games.own.screens.pocket.answers")]
    options = answer + options if session.just_held else options + answer
    options.append(tap("menu", "shell.menu.main"))
    if "dead" in now.body:
        head = say("died", span(session.now - now.body["dead"]))
    else:
        head = say("ran_out", span(session.now - at))
    view = View("question", options, head=head, lines=lines, tone=BAD, live=True, slow=True)
    view.title = label(condition)
    return view


def answers(session: "Session") -> "View | str":
    """Only what might have stopped that timer is offered. "No" may be a death, so it is last."""
    before = _before(session)
    if not before:
        return "shell.home.first"
    seen, condition, at = before
    options = []
    for action in helping(seen, condition):
        if "ask" in action:
            route = "games.own.screens.actions.amount"
            options.append(Option(action["label"], False, route, (action["key"], True)))
        else:
            options.append(Option(action["label"], True, was_helped, (action["key"],)))
    options.append(hold("was_paused", helped, "pause", at - 1))
    question = session.state["ask"]
    assert question
    after, last = rules(session).settle(question[0], at), question[1]
    alarm = rules(session).alarm(after)
    if alarm and alarm[0] <= last:  # a timer that repeats may have run out many times
        options.append(hold("later", not_helped, at))
    options.append(hold("no_help", not_helped, last))
    return View("answers", options, slow=True)


def was_helped(session: "Session", key: str, number: int = 0) -> None:
    before = _before(session)
    if not before:
        return session.home()
    seen, _, at = before
    from badge.games.own.taking import facts, order

    given: "Any" = order(session, "action", key, number)
    told = facts(session, seen.book.get("action", key), given, seen.body, at - 1)
    helped(session, OWN, at - 1, given, **told)
