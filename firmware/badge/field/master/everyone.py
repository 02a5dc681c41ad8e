"""Pause or resume every lit badge nearby, and count those that have done it."""

from badge.field.cipher import COUNTED, PAUSE, RESUME, is_obeyed
from badge.field.master.calling import Calling
from badge.screen.view import View, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.frames import Frame
    from badge.radio.link import Link

WORDS = "field", "satchel"


class Everyone(Calling):
    def __init__(self, session: Session, link: "Link", order: str) -> None:
        super().__init__(session, link)
        self._wish = PAUSE if order == "pause" else RESUME
        self.counted: "set[int]" = set()

    def _greeted(self, hello: "Frame", name: bytes) -> bool:
        """A badge is told once: a player who then decides otherwise is left alone."""
        news = hello.held not in self.counted and is_obeyed(self._wish, hello.wish)
        if news:
            self.counted.add(hello.held)
        self._order(hello, COUNTED if hello.held in self.counted else self._wish)
        return news

    def tick(self) -> bool:
        self._call(self._wish)
        return False


def count(session: Session, order: str) -> "View | str":
    if session.no_radio:
        return "field.master.home.no_radio"
    talk = session.link and session.link.talk
    head = say("answered", len(talk.counted) if talk else 0)
    name = "pausing" if order == "pause" else "resuming"
    view = View(name, [tap("done", Session.home)], head=head, lines=[say("light_up")])
    view.radio, view.secret, view.slow = "field.master.everyone.Everyone", True, 4
    return view
