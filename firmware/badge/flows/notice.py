"""What the badge says when something is wrong."""

from ..screen.view import BAD, WARN, View, tap
from ..screen.words import say
from ..session import OTHER_LANGUAGE, NotSaved
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen.view import Option
    from ..session import Session


def _view(name: str, options: "list[Option]", tone: int = BAD) -> View:
    return View(name, options, lines=[say(name)], tone=tone, slow=name != "empty")


def _no_game(name: str) -> View:
    """There is no game to give the language, so the other one is a press away."""
    view = _view(name, [tap("language", _language), tap("selftest", _selftest)], WARN)
    view.slow = False
    return view


def _language(app: "Session") -> None:
    app.mark["prefs"] = app.mark.get("prefs", 0) ^ OTHER_LANGUAGE


def _selftest(app: "Session") -> None:
    app.request = "selftest"


def blank(app: "Session") -> View:
    return _no_game("blank")


def newer(app: "Session") -> View:
    return _no_game("newer")


def unreadable(app: "Session") -> View:
    return _no_game("unreadable")


def empty(app: "Session") -> View:
    return _view("empty", [tap("ok", go_back)])


def _over_a_screen(name: str) -> View:
    """It is left when the panel goes dark, or it would keep a master's menu open beneath it."""
    view = _view(name, [tap("ok", go_back)])
    view.secret = True
    return view


def unsaved(app: "Session") -> View:
    return _over_a_screen("unsaved")


def gap(app: "Session") -> View:
    return _over_a_screen("gap")


def news(app: "Session") -> View:
    return _view(app.state["notice"], [tap("ok", _seen)])


def _seen(app: "Session") -> None:
    try:
        app.record("seen", {"notice": None})
    except NotSaved:
        app.state["notice"] = None  # a full flash must not lock the player in
    app.home()
