"""Finding the other badge, waiting for it, and going on by hand without it."""

from ..screen.view import WARN, View, hold, tap
from ..screen.words import say
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session


def find(app: "Session", activity: str, wish: int, real: bool = False) -> View:
    """The link reads the activity from this route, and begins the fight once both confirm."""
    if app.no_radio:
        return View("no_radio", [tap("manual", go_back)], lines=[say("no_radio")], tone=WARN)
    link = app.link
    if link and link.chosen:
        head = link.symbol(link.chosen)
        return View(
            "confirmed", [tap("cancel", go_back)], head=head, lines=[say("confirmed")], slow=True
        )
    if not link or not link.found:
        head = say("activity_" + activity)
        return View("search", [tap("cancel", go_back)], head=head, lines=[say("search")], slow=True)
    options = [tap("same", _confirm, other) for other in link.found]
    view = View("symbol", options, head=link.symbol(link.found[app.focus % len(options)]))
    view.lines = [say("symbol_many" if len(options) > 1 else "symbol")]
    view.follows = view.slow = True
    return view


def _confirm(app: "Session", other: int) -> None:
    app.link.chosen = other


def wait(app: "Session") -> View:
    name = "no_radio" if app.no_radio else "wait"
    return View(name, [tap("manual", "pair.manual")], lines=[say(name)], slow=True)


def manual(app: "Session") -> View:
    return View("manual", [hold("manual", _unpair)], lines=[say("manual")], slow=True)


def _unpair(app: "Session") -> None:
    change: "dict[str, Any]" = {"link": None, "out": []}
    app.step("unpair", change, kind=app.act["kind"])
