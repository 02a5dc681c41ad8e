"""Keeps a paired fight in step over a radio that loses, repeats and delays frames.

Each side numbers its entries and saves them with the event that made them. It repeats the oldest
that the other has not confirmed, and confirms one only after saving it. So a lost frame, a sleep
or a power cut only delays the fight, and a repeated or replayed frame is a number already held.
"""

import gc

from badge.modules import borrow
from badge.radio.frames import UNNUMBERED, decode, encode
from badge.session import NotSaved
from badge.shell.home import act as screen_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.radio.frames import Frame
    from badge.session import Session

_BUSY_MS, _QUIET_MS = 100, 500
_SILENT_MS, _PARTING_MS = 4000, 2000
_AT_ONCE = 16  # frames read between two looks at the buttons
_TICKS = 0x3FFFFFFF


class Link:
    def __init__(self, session: "Session", radio: "Any") -> None:
        self._session, self._radio = session, radio
        self._key = session.state["load"]["radio"].encode()
        self._now = self._heard_at = self._fought_at = 0
        self._sent_at = -_QUIET_MS
        self._owed = False  # the other badge is waiting for a confirmation
        self._ids: "Any" = None  # the fight's `link`, which outlasts it here by a moment
        self._held = 0
        self.search: "Any" = None
        self.other = "silent"  # or "near"; or "gone", once it has said that it is leaving
        self.moved = False  # the last `work` took the player to another screen

    def stale(self, then: int, limit: int = _SILENT_MS) -> bool:
        return (self._now - then) & _TICKS >= limit

    def _fight(self) -> "Any":
        act = self._session.act
        return act if act and act.get("link") else None

    def parting(self) -> bool:
        """The fight has just left the radio, and the other badge may lack the last confirmation."""
        return bool(self._ids and not (self._fight() or self.stale(self._fought_at, _PARTING_MS)))

    def work(self, now: int) -> bool:
        """Listen and speak. Returns whether the screen must be built again."""
        session, route = self._session, self._session.stack[-1]
        self._now, self.moved, other = now, False, self.other
        if route[0] != "shell.pair.find":
            self.search = None
        elif not self.search or self.search.route is not route:
            from badge.radio.search import Search

            self.search, self._ids, self.other = Search(session, self, route), None, "silent"
        try:
            changed = self._listen()
        except NotSaved:
            changed = self.moved = route[0] != "shell.notice.unsaved"
            if changed:
                session.go("shell.notice.unsaved")
        act = self._fight()
        if self.search:
            if self.moved:
                self.search, self._owed = None, True
                return True
            changed = self.search.tidy()
        elif act:
            self._ids, self._held, self._fought_at = act["link"], act["got"], now
            if self.other == "near" and self.stale(self._heard_at):
                self.other = "silent"
        self._speak(act)
        return changed or other != self.other

    def _listen(self) -> bool:
        for _ in range(_AT_ONCE):
            raw = self._radio.receive()
            if raw is None:
                break
            frame = decode(self._key, raw)
            if frame and self.search:
                self.moved = self.search.hear(frame, self._now)
            if self.moved or frame and not self.search and self._follow(frame):
                return True
        return False

    def _speak(self, act: "Any") -> None:
        idle = act and not (self.search or self._owed or act["out"])
        if not self.stale(self._sent_at, _QUIET_MS if idle else _BUSY_MS):
            return
        if self.search:
            frame = self.search.call()
        elif self._ids:
            me, other, code, wish = self._ids
            tail = (act["base"], (act["out"] or [None])[0]) if act else (UNNUMBERED, ["bye"])
            frame = (code, me, other, wish, self._held) + tail
        else:
            return
        self._radio.send(encode(self._key, frame))
        self._sent_at, self._owed = self._now, False

    def _place(self) -> "tuple[Any, ...]":
        """What the player's screen follows from."""
        act = self._session.act
        return screen_of(self._session), act.get("threat"), act.get("gold"), act.get("my_move")

    def _follow(self, frame: "Frame") -> bool:
        session, act = self._session, self._fight()
        code, sender, to, _, held, number, entry = frame
        if not act or [to, sender, code] != act["link"][:3]:
            return False
        confirmed = max(0, held - act["base"])
        if confirmed > len(act["out"]):
            return False
        if self.other != "gone":
            self.other, self._heard_at = "gone" if entry == ["bye"] else "near", self._now
        self._owed = self._owed or entry is not None
        change: "dict[str, Any]" = {}
        if entry and number == act["got"]:
            try:
                if act["kind"] == "duel":
                    change = borrow("badge.games.sword.duel.heard").heard(session, entry)
                else:
                    from badge.radio import seal

                    change = seal.heard(session, entry)
                change["got"] = number + 1
            except ValueError:
                pass  # too early, or nonsense: left unconfirmed
        if not change and not confirmed:
            return False
        change["out"] = act["out"][confirmed:] + change.get("out", [])
        change["base"] = act["base"] + confirmed
        before = self._place()
        gc.collect()  # frames leave garbage all over the heap, and the fight must not land in it
        session.note("heard", change, kind=act["kind"])
        if before != self._place():
            session.resume()
            self.moved = True
        return True
