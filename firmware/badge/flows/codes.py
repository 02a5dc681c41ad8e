"""The one-time code that opens the master's menu, and the master's badge that shows them."""

from ..screen.view import BAD, View, tap
from ..screen.words import clock, say
from ..store import codes
from .home import go_back, go_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def enter(app: "Session", typed: str) -> View:
    state = app.state
    if state["locked"] > app.now:
        head = clock(state["locked"] - app.now)
        options = [tap("ok", go_back)]
        return View("locked", options, head=head, lines=[say("locked")], tone=BAD, live=True)
    options = [
        tap(("text", str(digit)), _type, typed + str(digit)) for digit in range(1, codes.FACES + 1)
    ]
    view = View("code", options, head="*" * len(typed) + "_" * (codes.DIGITS - len(typed)))
    view.lines = [say("due", state["load"]["number"], state["code"])]
    view.secret = view.slow = True
    return view


def _type(app: "Session", typed: str) -> None:
    if len(typed) < codes.DIGITS:
        return app.go("codes.enter", typed)
    state = app.state
    due = state["code"]
    del app.stack[1 - codes.DIGITS :]
    # Either verdict is on flash before it shows, so a power cut buys no free guess.
    if typed == codes.code(state["load"]["key"], due):
        app.record("unlock", {"code": due + 1, "wrong": 0}, code=due)
        app.swap("master.menu", 0)
    else:
        wrong = state["wrong"] + 1
        app.record("wrong_code", {"wrong": wrong, "locked": app.now + codes.delay(wrong)}, code=due)
        app.swap("codes.enter", 0, "")


def badge(app: "Session") -> View:
    """A master's badge: the badge's number, then the number of the code that it asks for."""
    return number(app, [], "")


def number(app: "Session", known: "list[int]", typed: str) -> View:
    name, digits = ("which_code", 2) if known else ("which_badge", 3)
    if not known and app.state["load"]["badges"] < 50:
        digits = 2
    options = []
    for digit in range(10):
        longer = typed + str(digit)
        if len(longer) < digits:
            options.append(tap(("text", str(digit)), "codes.number", known, longer))
        elif known:
            options.append(tap(("text", str(digit)), "codes.show", known[0], int(longer)))
        else:
            options.append(tap(("text", str(digit)), "codes.number", [int(longer)], ""))
    return View(
        name, options, head=typed + "_" * (digits - len(typed)), lines=[say(name)], slow=True
    )


def show(app: "Session", badge: int, index: int) -> View:
    code = codes.code(codes.badge_key(app.state["load"]["secret"], badge), index)
    options = [tap("done", go_home), tap("next_code", _next, badge, index + 1)]
    view = View("answer", options, head=code[:3] + " " + code[3:], secret=True, slow=True)
    view.lines = [say("due", badge, index)]
    return view


def _next(app: "Session", badge: int, index: int) -> None:
    app.swap("codes.show", 1, badge, index)
