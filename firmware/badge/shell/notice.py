"""What the badge says when something is wrong."""

from badge.screen.view import BAD, WARN, View, tap
from badge.screen.words import say
from badge.session import NotSaved, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option


WORDS = "shell", "notice"


def _view(name: str, options: "list[Option]", tone: int = BAD) -> View:
    return View(name, options, lines=[say(name)], tone=tone, slow=name != "empty")


def _no_game(name: str) -> View:
    """There is no game to give the language, so the next one is a press away."""
    from badge.shell.more import device_options

    view = _view(name, device_options(), WARN)
    view.slow = False
    return view


def blank(session: Session) -> View:
    return _no_game("blank")


def newer(session: Session) -> View:
    return _no_game("newer")


def unreadable(session: Session) -> View:
    return _no_game("unreadable")


def empty(session: Session) -> View:
    return _view("empty", [tap("ok", Session.back)])


def practice_over(session: Session) -> View:
    return _view("practice_over", [tap("ok", Session.back)], WARN)


def _over_a_screen(name: str) -> View:
    """It is left when the panel goes dark, or it would keep a master's menu open beneath it."""
    view = _view(name, [tap("ok", Session.back)])
    view.secret = True
    return view


def unsaved(session: Session) -> View:
    return _over_a_screen("unsaved")


def gap(session: Session) -> View:
    return _over_a_screen("gap")


def news(session: Session) -> View:
    notice = session.state["notice"]
    assert notice
    return _view(notice, [tap("ok", _seen)])


def _seen(session: Session) -> None:
    try:
        session.record("seen", {"notice": None})
    except NotSaved:
        session.state["notice"] = None  # a full flash must not lock the player in
    session.home()
