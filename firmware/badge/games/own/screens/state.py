"""My state: every counter and condition that the player may see, a page at a time."""

from badge.games.own.screens.first import label, look, timer
from badge.screen.view import BAD, View, tap
from badge.screen.words import say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "games/own", "own"
KEEP = ("badge.games.own.screens.first", "badge.games.own.look", "badge.games.own.book")

_ROWS = 4  # on the smallest panel


def page(session: "Session", number: int = 0) -> View:
    seen = look(session)
    conditions = [each for each in seen.conditions() if "hidden" not in each]
    counters = [each for each in seen.book.each("counter") if "hidden" not in each]
    pages = len(conditions) + (len(counters) + _ROWS - 1) // _ROWS
    last = number >= pages - 1
    view = View("state", [tap("ok", go_back) if last else tap("next", _turn, number + 1)])
    view.secret = True
    if number < len(conditions):
        condition = conditions[number]
        view.title, view.head = label(condition), timer(session, seen, condition)
        view.lines = [condition.get("text", "" if view.head else say("holds"))]
        view.live = condition["key"] in seen.due
    else:
        first = (number - len(conditions)) * _ROWS
        shown = counters[first : first + _ROWS]
        view.lines = ["%s %d" % (each["label"], seen.count(each["key"])) for each in shown]
        view.lines = view.lines or [say("@unhurt")]
    return view


def _turn(session: "Session", number: int) -> None:
    session.swap("games.own.screens.state.page", 0, number)


def damaged(session: "Session") -> View:
    return View("damaged", [tap("menu", "shell.menu.main")], lines=[say("damaged")], tone=BAD)
