"""The one-time code that opens the master's menu, unless a master's badge does it first."""

from badge.modules import call
from badge.screen.view import BAD, View, tap
from badge.screen.words import clock, say
from badge.session import Session
from badge.store import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


WORDS = "shell", "codes"


def keypad(session: Session, typed: str, then: "Callable[..., None]", line: str) -> View:
    """`then` is called with the digits typed so far."""
    state = session.state
    if state["locked"] > session.now:
        head = clock(state["locked"] - session.now)
        options = [tap("ok", Session.back)]
        return View("locked", options, head=head, lines=[say("locked")], tone=BAD, live=True)
    options = [
        tap(("text", str(digit)), then, typed + str(digit)) for digit in range(1, codes.FACES + 1)
    ]
    head = "*" * len(typed) + "_" * (codes.DIGITS - len(typed))
    return View("code", options, head=head, lines=[line], secret=True, slow=True)


def is_right(session: Session, typed: str, index: int) -> bool:
    """A wrong code is on flash before it shows, so a power cut buys no free guess."""
    session.back(codes.DIGITS - 1)
    if typed == codes.code(session.load["key"], index):
        return True
    wrong = session.state["wrong"] + 1
    changes = {"wrong": wrong, "locked": session.now + codes.delay(wrong)}
    session.record("wrong_code", changes, code=index)
    session.focus = 0
    return False


def enter(session: Session, typed: str) -> View:
    view = keypad(session, typed, _type, say("due", session.load["number"], session.state["code"]))
    if not typed and session.settings["radio"]:
        if view.name == "code":
            view.lines.append(say("or_badge"))
        view.radio, view.secret, view.slow = "field.door.Door", True, True
    return view


def _type(session: Session, typed: str) -> None:
    due = session.state["code"]
    if len(typed) < codes.DIGITS:
        session.go("shell.codes.enter", typed)
    elif is_right(session, typed, due):
        session.record("unlock", {"code": due + 1, "wrong": 0}, code=due)
        call("shell.master.open_menu", session)
