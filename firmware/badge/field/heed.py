"""A player's badge answers a master's call, and obeys an order that is sealed with its own key."""

import time

from badge.body.events import change_body
from badge.field.cipher import (
    CALL,
    HELLO,
    ORDER,
    PAUSE,
    PAUSED,
    QUIET,
    RESUME,
    RUNNING,
    VISIT,
    is_obeyed,
    seal,
    unseal,
)
from badge.modules import call
from badge.radio.frames import Frame
from badge.radio.link import Link, Talk
from badge.session import NotSaved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.session import Session
    from badge.system.app import App


class Heed(Talk):
    name = b""  # told only by a badge whose player has chosen Master

    def __init__(self, session: "Session", link: Link, *_: object) -> None:
        super().__init__(session, link)
        self._key, self._me = session.load["key"].encode(), link.new_id()
        self.wish: "int | None" = None  # of the last order

    def hear(self, frame: Frame) -> bool:
        session = self.session
        body = session.real["body"]
        clocks = QUIET if "quiet" in body else PAUSED if "paused" in body else RUNNING
        if frame.code == CALL:
            number = session.load["number"]
            hello = Frame(HELLO, self._me, frame.sender, clocks, number, 0, self.name)
            self.link.send(seal(self._key, hello))
        if frame.code != ORDER or frame.to != self._me or unseal(self._key, frame) is None:
            return False
        self.wish = frame.wish
        if frame.wish not in (PAUSE, RESUME) or is_obeyed(frame.wish, clocks):
            return False
        self._me = self.link.new_id()  # so that this order cannot be played again
        op = "pause" if frame.wish == PAUSE else "resume"
        session.practise(None)
        # The player has not acted, so a question about an unseen deadline stays open.
        change_body(session, op, [[op, None]], {"ask": session.real["ask"]}, master=frame.number)
        return True

    def tick(self) -> bool:
        return False


def answer(app: "App") -> "Iterator[bool]":
    """Each step says whether the screen is out of date. It ends once the master is content."""
    session, ui = app.session, app.ui
    assert app.board.radio
    link, changed = Link(session, app.board.radio), False
    stays = ui.view.secret and session.practice is None  # as in a master's menu
    while True:
        try:
            obeyed = link.work(time.ticks_ms(), "field.heed.Heed")  # type: ignore[arg-type]
        except NotSaved:
            return  # the master does not count this badge
        if obeyed:
            if not stays:
                session.home()
            app.idle_since, changed = time.ticks_ms(), True
        assert isinstance(link.talk, Heed)
        wish = link.talk.wish
        if wish == VISIT and not ui.master_near:
            ui.master_near = True
            if len(session.stack) == 1 and not changed:
                call("field.screens.offer", session, ui.view, True)
            changed = True
        yield changed
        if wish not in (None, PAUSE, RESUME):
            return
