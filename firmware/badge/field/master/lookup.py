"""Shows any badge's one-time code, for when the radio will not do."""

from micropython import const

from badge.screen.view import View, tap
from badge.screen.words import say
from badge.session import Session
from badge.store import codes

WORDS = "field", "satchel"

_SMALL_GAME = const(50)  # badges; even with those issued later, their numbers take two digits


def number(session: Session, known: "list[int]", typed: str) -> View:
    """The badge's number, then the code's. `known` holds the first once it has been entered."""
    name = "which_code" if known else "which_badge"
    digits = 2 if known or session.load["badges"] < _SMALL_GAME else 3
    options = []
    for digit in range(10):
        label, longer = ("text", str(digit)), typed + str(digit)
        if len(longer) < digits:
            options.append(tap(label, "field.master.lookup.number", known, longer))
        elif known:
            # Code 0 is the lock of a master's badge.
            options.append(tap(label, "field.master.lookup.show", known[0], max(1, int(longer))))
        else:
            options.append(tap(label, "field.master.lookup.number", [int(longer)], ""))
    head = typed + "_" * (digits - len(typed))
    return View(name, options, head=head, lines=[say(name)], secret=True, slow=True)


def show(session: Session, badge: int, index: int) -> View:
    code = codes.code(codes.badge_key(session.load["secret"], badge), index)
    options = [tap("done", Session.home), tap("next_code", _next, badge, index + 1)]
    view = View("answer", options, head=code[:3] + " " + code[3:], secret=True, slow=True)
    view.lines = [say("due", badge, index)]
    return view


def _next(session: Session, badge: int, index: int) -> None:
    session.swap("field.master.lookup.show", 1, badge, index)
