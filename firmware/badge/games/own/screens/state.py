"""My state: the conditions, the counters and the cells left on cards, a page at a time."""

from micropython import const

from badge.games.own.chance import stock
from badge.games.own.screens.parts import SHARED, label, look, timer
from badge.screen.view import BAD, View, tap
from badge.screen.words import say
from badge.session import Session

WORDS = "games/own", "own"
KEEP = SHARED

_MOST_LIVE = const(8)  # conditions; reading more would take most of each second
_ROWS = const(4)  # on the smallest panel


def page(session: Session, number: int = 0) -> View:
    seen = look(session)
    conditions = [each["key"] for each in seen.conditions() if "hidden" not in each]
    counters = [
        "%s %d" % (each["label"], seen.counts.get(each["key"], seen.start(each)))
        for each in seen.book.each("counter")
        if "hidden" not in each
    ]
    for card in seen.book.each("chance"):
        if card["key"] in seen.own.get("opened", ()):
            counters.append(say("cells", card["label"], sum(stock(seen, card)[0])))
    pages = len(conditions) + (len(counters) + _ROWS - 1) // _ROWS
    last = number >= pages - 1
    view = View("state", [tap("ok", Session.back) if last else tap("next", _turn, number + 1)])
    view.secret = True
    if number < len(conditions):
        condition = seen.book.get("condition", conditions[number])
        view.title, view.head = label(condition), timer(session, seen, condition)
        view.lines = [condition.get("text", "" if view.head else say("holds"))]
        view.live = condition["key"] in seen.due and len(conditions) <= _MOST_LIVE
    else:
        first = (number - len(conditions)) * _ROWS
        view.lines = counters[first : first + _ROWS] or [say("@unhurt")]
    return view


def _turn(session: Session, number: int) -> None:
    session.swap("games.own.screens.state.page", 0, number)


def damaged(session: Session) -> View:
    return View("damaged", [tap("menu", "shell.menu.main")], lines=[say("damaged")], tone=BAD)
