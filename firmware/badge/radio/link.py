"""The radio while it is on: it passes frames to and from one conversation, a `Talk`.

A screen asks for a talk by its route, in `View.radio`, and the talk gets that screen's arguments.
Otherwise it is the talk of the fight in progress, which outlasts the fight by a moment.
"""

import gc

from micropython import const

from badge.modules import resolve
from badge.radio.frames import PRACTICE, decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.radio import Radio
    from badge.radio.frames import Frame
    from badge.session import Session
    from badge.store.types import Fight

BUSY_MS = 100  # between frames that await an answer
QUIET_MS = 500  # between frames that only say "still here"
SILENT_MS = 4000  # a badge that was not heard for so long is asleep or out of range

_PAIRED = const("radio.paired.Exchange")
_PARTING_MS = const(2000)
_FRAMES_AT_ONCE = const(16)  # read between two looks at the buttons
_TICKS_MASK = const(0x3FFFFFFF)


class Talk:
    """One conversation. `hear` and `tick` return whether the screen must be built again."""

    def __init__(self, session: "Session", link: "Link") -> None:
        self.session, self.link = session, link

    def hear(self, frame: "Frame") -> bool:
        raise NotImplementedError

    def tick(self) -> bool:
        """Called on every pass of the main loop, to send what is due and to notice silence."""
        raise NotImplementedError


class Link:
    def __init__(self, session: "Session", radio: "Radio") -> None:
        self._session, self._radio = session, radio
        self._key = session.load["radio"].encode()
        self._talk_of = ""  # the route that a screen asked for, or a fight's `pair`
        self._sent_at: "int | None" = None
        self._fought_at: "int | None" = None
        self.talk: "Talk | None" = None
        self.now = 0  # in milliseconds
        self.other = "silent"  # in a paired fight; or "near"; or "gone", once it has said so
        self.moved = False  # a talk sets this when it changes what a press would do

    def fight(self) -> "Fight | None":
        """The fight in progress, if it is on the radio."""
        fight = self._session.act
        return fight if fight and fight.get("link") else None

    def code(self, activity: int) -> int:
        return activity if self._session.practice is None else activity + PRACTICE

    def new_id(self) -> int:
        """28 random bits under a set one: never 0, and a small integer on the chip."""
        chosen = 1
        for _ in range(4):
            chosen = chosen << 7 | self._session.below(128)
        return chosen

    def passed(self, milliseconds: int, since: int) -> bool:
        return (self.now - since) & _TICKS_MASK >= milliseconds

    def due(self, interval: int) -> bool:
        return self._sent_at is None or self.passed(interval, self._sent_at)

    def send(self, frame: "Frame") -> None:
        self._radio.send(encode(self._key, frame))
        self._sent_at = self.now

    def parting(self) -> bool:
        """The fight has just left the radio, and another badge may lack its last frame."""
        if self._fought_at is None or self.fight():
            return False
        return not self.passed(_PARTING_MS, self._fought_at)

    def _choose_talk(self, wanted: str) -> None:
        fight = self.fight()
        if wanted:
            self._fought_at = None
            self._start(wanted, wanted, *self._session.top.args)
        elif fight:
            self._fought_at = self.now
            self._start(fight["pair"], str(fight.get("talk", _PAIRED)))
        elif not self.parting():
            self._talk_of, self.talk = "", None

    def _start(self, talk_of: str, route: str, *args: object) -> None:
        if talk_of != self._talk_of:
            self._talk_of, self.talk, self.other = talk_of, None, "silent"
            gc.collect()  # so that its modules do not land among the garbage
            self.talk = resolve(route)(self._session, self, *args)

    def work(self, now: int, wanted: str = "") -> bool:
        """Listen and speak. Returns whether the screen must be built again."""
        self.now, self.moved = now, False
        self._choose_talk(wanted)
        talk, changed = self.talk, False
        if not talk:
            return False
        for _ in range(_FRAMES_AT_ONCE):
            raw = self._radio.receive()
            if raw is None:
                break
            frame = decode(self._key, raw)
            if frame and talk.hear(frame):
                changed = True
                break
        if self.moved and wanted:
            return True  # the screen that asked for this talk may be gone
        return talk.tick() or changed
