"""Finds the badges that chose the same activity, and begins the fight once both players confirm.

A call lists the ids that its sender hears. A badge is offered only once it has named this
search's own id, so a recording of an earlier search is never offered.
"""

from hashlib import sha256

from badge.radio import activities
from badge.radio.frames import ANYONE, UNNUMBERED, Frame
from badge.radio.link import BUSY_MS, SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.link import Link
    from badge.session import Session

_MOST = 16  # as many ids as a call has room for
_ID_BITS = 28


class Meeting:
    """What a rule set is told about two players who have confirmed each other."""

    def __init__(self, activity: str, wish: int, their_wish: int, real: bool, toss: bool) -> None:
        self.activity = activity
        self.wish, self.their_wish = wish, their_wish
        self.real = real  # this player throws real dice
        self.toss = toss  # true on exactly one of the two badges, by chance


class Search(Talk):
    def __init__(
        self,
        session: "Session",
        link: "Link",
        kind: str,
        activity: str,
        wish: int,
        real: bool = False,
        me: int = 0,
    ) -> None:
        super().__init__(session, link)
        self._kind, self._activity, self._wish, self._real = kind, activity, wish, real
        self._me = me or link.new_id()
        self._screen = session.top
        # Kept in the screen's arguments, the id outlasts a sleep, and so do the symbols.
        self._screen.args = kind, activity, wish, real, self._me
        self._code = link.code(activities.of(session, kind).ACTIVITIES[activity])
        self._heard_at: "dict[int, int]" = {}
        self._hear_me: "set[int]" = set()
        self.near: "list[int]" = []  # heard, and hearing this badge
        self.listed: "list[int]" = []  # those near, and the one in focus even if it has left
        self.chosen = ANYONE

    def symbol(self, other: int) -> str:
        """The same on both badges, and on no other pair but by a chance in 10,000."""
        digest = sha256(str(sorted((self._me, other))).encode()).digest()
        return "%02d-%02d" % divmod(int.from_bytes(digest[:3], "big") % 10000, 100)

    def call(self) -> Frame:
        wish = self._wish if self.chosen else 0
        entry = ["near", list(self._heard_at)]
        return Frame(self._code, self._me, self.chosen, wish, 0, UNNUMBERED, entry)

    def _forget(self, other: int) -> None:
        self._heard_at.pop(other, None)
        self._hear_me.discard(other)

    def hear(self, frame: Frame) -> bool:
        sender, entry = frame.sender, frame.entry
        if frame.code != self._code or sender == self._me or sender >> _ID_BITS != 1:
            return False
        to_me = frame.to == self._me
        if entry == ["bye"] or not (to_me or frame.to == ANYONE):
            self._forget(sender)  # they have left, or confirmed someone else
        elif to_me and sender == self.chosen:
            self._begin(sender, frame.wish)
            return True
        elif sender in self._heard_at or len(self._heard_at) < _MOST:
            self._heard_at[sender] = self.link.now
            if to_me or (entry and isinstance(entry[-1], list) and self._me in entry[-1]):
                self._hear_me.add(sender)
        return False

    def tick(self) -> bool:
        for other, heard_at in list(self._heard_at.items()):
            if self.link.passed(SILENT_MS, heard_at):
                self._forget(other)
        changed = self._relist()
        if self.link.due(BUSY_MS):
            self.link.send(self.call())
        return changed

    def _relist(self) -> bool:
        """Follow who is near, but never slip another symbol under the player's finger."""
        near, listed = self.near, self.listed
        focused = self.chosen
        if listed and not focused:
            focused = listed[self._screen.focus % len(listed)]
        self.near = sorted(self._hear_me)
        self.listed = [other for other in listed if other in self.near or other == focused]
        self.listed += [other for other in self.near if other not in listed]
        if self.chosen not in self.near:
            self.chosen = ANYONE
        if focused and not self.chosen:
            self._screen.focus = self.listed.index(focused)
        self.link.moved = bool(self.near and not listed)
        return (near, listed) != (self.near, self.listed)

    def _begin(self, other: int, their_wish: int) -> None:
        session, me = self.session, self._me
        rules = activities.of(session, self._kind)
        toss = (me > other) == bool((me ^ other) & 1)  # odd-or-even on the two ids
        meeting = Meeting(self._activity, self._wish, their_wish, self._real, toss)
        fight = rules.new_fight(session, meeting)
        fight.update({"link": [me, other, self._code, self._wish], "out": [], "base": 0, "got": 0})
        fight["pair"] = "%08x%08x" % (min(me, other), max(me, other))
        facts = {key: value for key, value in fight.items() if key in rules.FACTS}
        del rules
        session.begin("pair", fight, None, kind=self._kind, **facts)
        self.link.moved = True
