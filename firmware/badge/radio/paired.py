"""Keeps a paired fight in step over a radio that loses, repeats and delays frames.

Each side numbers its entries and saves them with the event that made them. It repeats the oldest
that the other has not confirmed, and confirms one only after saving it. So a lost frame, a sleep
or a power cut only delays the fight, and a repeated or replayed frame is a number already held.

The fight stores `link` (both ids, the code and the wish), `out` (the unconfirmed entries), `base`
(the number of the first of those) and `got` (how many of the other's entries are saved).

For the chronicle each badge also repeats its own number, in a frame that the first release drops.
"""

import gc

from micropython import const

from badge.radio import activities
from badge.radio.frames import UNNUMBERED, Frame
from badge.radio.link import BUSY_MS, QUIET_MS, SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.link import Link
    from badge.radio.types import Entry
    from badge.session import Session
    from badge.store.types import Fight

BYE = ["bye"]
_MOST_DIGITS = const(5)


class Exchange(Talk):
    def __init__(self, session: "Session", link: "Link") -> None:
        super().__init__(session, link)
        fight = link.fight()
        assert fight and fight["link"]
        self._me, self._other, self._code, self._wish = fight["link"]
        self._held = fight["got"]  # kept here for the frames that follow the fight
        self._heard_at = 0
        self._named_at = link.now - QUIET_MS
        self._opponent = 0  # saved with the next entry or confirmation
        self._owed = True  # the other badge is waiting for a confirmation
        self._refused: "tuple[Entry, Fight] | None" = None

    def hear(self, frame: Frame) -> bool:
        link, fight = self.link, self.link.fight()
        if not fight or (frame.to, frame.sender, frame.code) != (self._me, self._other, self._code):
            return False
        if isinstance(frame.entry, bytes):
            if frame.entry.isdigit() and len(frame.entry) <= _MOST_DIGITS:
                self._opponent = int(frame.entry)
            return False
        confirmed = max(0, frame.held - fight["base"])
        if confirmed > len(fight["out"]):
            return False
        was = link.other
        if was != "gone":
            link.other, self._heard_at = "gone" if frame.entry == BYE else "near", link.now
        if frame.entry:
            self._owed = True
        entry = frame.entry if frame.number == fight["got"] else None
        # An early entry comes ten times a second, and loading the rules for it is slow.
        if self._refused == (entry, fight):
            entry = None
        saved = bool(entry or confirmed) and self._save(fight, entry, confirmed)
        return saved or link.other != was

    def _save(self, fight: "Fight", entry: "Entry | None", confirmed: int) -> bool:
        session = self.session
        rules = activities.of(session, fight["kind"])
        change: "dict[str, object]" = {}
        self._refused = None
        if entry:
            try:
                change = dict(rules.heard(session, entry), got=fight["got"] + 1)
            except ValueError:
                self._refused = entry, fight  # too early, or nonsense: left unconfirmed
        if not change and not confirmed:
            return False
        replies: "list[Entry]" = change.get("out", [])  # type: ignore[assignment]
        change["out"] = fight["out"][confirmed:] + replies
        change["base"] = fight["base"] + confirmed
        if self._opponent and "opponent" not in fight:
            change["opponent"] = self._opponent
        before = rules.place(fight)
        gc.collect()  # frames leave garbage all over the heap, and the fight must not land in it
        session.note("heard", change, kind=fight["kind"])
        assert session.act
        if before != rules.place(session.act):
            session.resume()
            self.link.moved = True
        return True

    def tick(self) -> bool:
        link, fight = self.link, self.link.fight()
        number = UNNUMBERED
        entry: "Entry | None" = BYE
        if fight:
            self._held = fight["got"]
            number, entry = fight["base"], fight["out"][0] if fight["out"] else None
        if link.due(BUSY_MS if entry or self._owed else QUIET_MS):
            if fight and link.passed(QUIET_MS, self._named_at):
                self._named_at, own = link.now, b"%d" % self.session.load["number"]
                link.send(Frame(self._code, self._me, self._other, 0, 0, UNNUMBERED, own))
            link.send(
                Frame(self._code, self._me, self._other, self._wish, self._held, number, entry)
            )
            self._owed = False
        if fight and link.other == "near" and link.passed(SILENT_MS, self._heard_at):
            link.other = "silent"
            return True
        return False
