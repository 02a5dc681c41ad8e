"""The one-time code that opens the master's menu, and the master's badge that shows them."""

from badge.modules import call
from badge.screen.view import BAD, View, tap
from badge.screen.words import clock, say
from badge.shell.home import go_back, go_home
from badge.store import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "shell", "codes"

_SMALL_GAME = 50  # badges; even with those issued later, their numbers take two digits


def enter(session: "Session", typed: str) -> View:
    state = session.state
    if state["locked"] > session.now:
        head = clock(state["locked"] - session.now)
        options = [tap("ok", go_back)]
        return View("locked", options, head=head, lines=[say("locked")], tone=BAD, live=True)
    options = [
        tap(("text", str(digit)), _type, typed + str(digit)) for digit in range(1, codes.FACES + 1)
    ]
    view = View("code", options, head="*" * len(typed) + "_" * (codes.DIGITS - len(typed)))
    view.lines = [say("due", session.load["number"], state["code"])]
    view.secret = view.slow = True
    return view


def _type(session: "Session", typed: str) -> None:
    if len(typed) < codes.DIGITS:
        return session.go("shell.codes.enter", typed)
    state = session.state
    due = state["code"]
    session.back(codes.DIGITS - 1)
    # Either verdict is on flash before it shows, so a power cut buys no free guess.
    if typed == codes.code(session.load["key"], due):
        session.record("unlock", {"code": due + 1, "wrong": 0}, code=due)
        call("shell.master.open_menu", session)
    else:
        wrong = state["wrong"] + 1
        session.record(
            "wrong_code", {"wrong": wrong, "locked": session.now + codes.delay(wrong)}, code=due
        )
        session.swap("shell.codes.enter", 0, "")


def badge(session: "Session") -> View:
    """A master's badge: the badge's number, then the number of the code that it asks for."""
    return number(session, [], "")


def number(session: "Session", known: "list[int]", typed: str) -> View:
    """`known` holds the badge's number once it has been entered."""
    name = "which_code" if known else "which_badge"
    digits = 2 if known or session.load["badges"] < _SMALL_GAME else 3
    options = []
    for digit in range(10):
        longer = typed + str(digit)
        if len(longer) < digits:
            options.append(tap(("text", str(digit)), "shell.codes.number", known, longer))
        elif known:
            options.append(tap(("text", str(digit)), "shell.codes.show", known[0], int(longer)))
        else:
            options.append(tap(("text", str(digit)), "shell.codes.number", [int(longer)], ""))
    return View(
        name, options, head=typed + "_" * (digits - len(typed)), lines=[say(name)], slow=True
    )


def show(session: "Session", badge: int, index: int) -> View:
    code = codes.code(codes.badge_key(session.load["secret"], badge), index)
    options = [tap("done", go_home), tap("next_code", _next, badge, index + 1)]
    view = View("answer", options, head=code[:3] + " " + code[3:], secret=True, slow=True)
    view.lines = [say("due", badge, index)]
    return view


def _next(session: "Session", badge: int, index: int) -> None:
    session.swap("shell.codes.show", 1, badge, index)
