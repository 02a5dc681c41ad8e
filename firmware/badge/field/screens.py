"""What a player's badge shows of a master's badge."""

from badge.screen import words
from badge.screen.view import GOOD, WARN, View, tap
from badge.screen.words import say
from badge.session import Session

WORDS = "field", "door"


def offer(session: Session, view: View, is_new: bool) -> None:
    """A master's badge is near: put Master second on the first screen, after its urgent option."""
    if view.follows or session.practice is not None:
        return
    with words.section(*WORDS):
        view.options.insert(1, tap("master", "shell.codes.enter", ""))
    if is_new and session.focus:
        session.focus += 1  # the option under the finger stays the same


def visited(session: Session) -> View:
    view = View(
        "visited", [tap("cancel", Session.back)], lines=[say("visited")], secret=True, slow=4
    )
    view.radio = "field.door.Door"
    return view


def over(session: Session, outcome: str) -> View:
    if outcome == "lost":
        return View(
            "lost", [tap("again", Session.back)], lines=[say("lost")], tone=WARN, secret=True
        )
    head = say("updated" if outcome == "updated" else "over")
    return View("over", [tap("ok", Session.home)], head=head, tone=GOOD, secret=True)
