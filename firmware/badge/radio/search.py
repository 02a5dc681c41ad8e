"""Finds the badges that chose the same activity, and begins the fight once both players confirm.

A call lists the ids that its sender hears. A badge is offered only once it has named this
search's own id, so a recording of an earlier search is never offered.

In a crowd, calls slow down and name the others in turn. A list of symbols is then too long to
compare, so each badge has a two-digit tag, and one player enters the first digit of the other's.
"""

from hashlib import sha256

from micropython import const

from badge.radio import activities
from badge.radio.frames import ANYONE, UNNUMBERED, Frame
from badge.radio.link import BUSY_MS, SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.link import Link
    from badge.radio.types import Entry
    from badge.session import Session

_MOST = const(80)  # badges that a search keeps track of
_IDS_IN_A_CALL = const(16)  # as many as a frame has room for
_CROWD = const(6)  # more symbols than this are not listed
_MS_PER_BADGE = const(10)  # so that all the badges together call about 100 times a second
_CALLS_MISSED = const(12)  # before a badge in a crowd counts as gone
_ID_BITS = const(28)
UNTAGGED = 10  # in place of a digit: the first release's badges show no tag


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
        self.me = me or link.new_id()
        self._screen = session.top
        # Kept in the screen's arguments, the id outlasts a sleep, and so do the symbols.
        self._screen.args = kind, activity, wish, real, self.me
        rules = activities.of(session, kind)
        self._code = link.code(rules.ACTIVITIES[activity])
        self._digest = activities.settings_digest(session, getattr(rules, "SETTINGS", ()))
        self._heard_at: "dict[int, int]" = {}
        self._unnamed: "list[int]" = []  # those whose turn in a call is still to come
        self._hear_me: "set[int]" = set()
        self._callers: "set[int]" = set()  # those who have confirmed this badge
        self._news = False
        self.unlike: "set[int]" = set()  # those with other rule settings
        self.untagged: "set[int]" = set()
        self.near: "list[int]" = []  # those on offer
        self.listed: "list[int]" = []  # those, and the one in focus even if it has left
        self.chosen = ANYONE
        self.crowded = False
        self.digit = 0  # in a crowd, the first of the other badge's tag

    def symbol(self, other: int) -> str:
        """The same on both badges, and on no other pair but by a chance in 10,000."""
        digest = sha256(str(sorted((self.me, other))).encode()).digest()
        return "%02d-%02d" % divmod(int.from_bytes(digest[:3], "big") % 10000, 100)

    def tag(self, badge: int) -> int:
        return 10 * UNTAGGED if badge in self.untagged else 10 + badge % 90

    def call(self) -> Frame:
        waiting = self._unnamed or list(self._heard_at)
        named, self._unnamed = waiting[:_IDS_IN_A_CALL], waiting[_IDS_IN_A_CALL:]
        wish = self._wish if self.chosen else 0
        entry = ["near", self._digest, named]
        return Frame(self._code, self.me, self.chosen, wish, 0, UNNUMBERED, entry)

    def look_for(self, digit: int) -> None:
        """In a crowd, offer the tags that begin with this digit; with 0, only callers."""
        self.digit, self.listed, self._screen.focus = digit, [], 0
        self._relist()

    def _forget(self, other: int) -> None:
        if self._heard_at.pop(other, None) is not None:
            for badges in (self._hear_me, self._callers, self.unlike, self.untagged):
                badges.discard(other)
            self._news = True

    def hear(self, frame: Frame) -> bool:
        sender, entry = frame.sender, frame.entry
        if frame.code != self._code or sender == self.me or sender >> _ID_BITS != 1:
            return False
        if isinstance(entry, bytes):
            return False
        to_me = frame.to == self.me
        if entry == ["bye"] or not (to_me or frame.to == ANYONE):
            self._forget(sender)  # they have left, or confirmed someone else
        elif to_me and sender == self.chosen:
            self._begin(sender, frame.wish)
            return True
        elif sender in self._heard_at or len(self._heard_at) < _MOST:
            self._note(sender, to_me, entry or [None])
        return False

    def _note(self, sender: int, to_me: bool, entry: "Entry") -> None:
        self._heard_at[sender] = self.link.now
        before = len(self._hear_me), len(self._callers)
        *words, named = entry
        if to_me or (isinstance(named, list) and self.me in named):
            self._hear_me.add(sender)
        if to_me:
            self._callers.add(sender)
        else:
            self._callers.discard(sender)
        # The first release's calls have no digest, and its settings are taken on trust.
        if words == ["near"]:
            self.untagged.add(sender)
        elif words and words[0] == "near" and words[1:] != [self._digest]:
            self.unlike.add(sender)
        self._news = self._news or before != (len(self._hear_me), len(self._callers))

    def tick(self) -> bool:
        link = self.link
        interval = max(BUSY_MS, _MS_PER_BADGE * len(self._heard_at))
        if link.due(BUSY_MS if self.chosen else interval):
            for other, heard_at in list(self._heard_at.items()):
                if link.passed(max(SILENT_MS, _CALLS_MISSED * interval), heard_at):
                    self._forget(other)
            link.send(self.call())
            self._news = True
        return self._news and self._relist()

    def _offered(self) -> "list[int]":
        near = self._hear_me
        if self.crowded:
            tagged = {other for other in near if self.tag(other) // 10 == self.digit}
            near = near & (tagged | self._callers | {self.chosen})
        return sorted(near, key=lambda other: (self.tag(other), other))

    def _relist(self) -> bool:
        """Follow who is near, but never slip another symbol under the player's finger."""
        near, listed, crowded = self.near, self.listed, self.crowded
        focused, focus = self.chosen, self._screen.focus
        if not focused and focus < len(listed):
            focused = listed[focus]
        if len(self._heard_at) > _CROWD and not (crowded or self.chosen):
            self.crowded, self.listed, focused = True, [], ANYONE
        self.near, self._news = self._offered(), False
        self.listed = [other for other in self.listed if other in self.near or other == focused]
        self.listed += [other for other in self.near if other not in self.listed]
        if self.chosen not in self.near:
            self.chosen = ANYONE
        if crowded != self.crowded or bool(listed) != bool(self.listed):
            self._screen.focus, self.link.moved = 0, True
        elif listed and not self.chosen:
            # In a crowd, other options follow the symbols.
            after_symbols = focus - len(listed) + len(self.listed)
            self._screen.focus = self.listed.index(focused) if focused else after_symbols
        return (near, listed, crowded) != (self.near, self.listed, self.crowded)

    def _begin(self, other: int, their_wish: int) -> None:
        session, me = self.session, self.me
        rules = activities.of(session, self._kind)
        toss = (me > other) == bool((me ^ other) & 1)  # odd-or-even on the two ids
        meeting = Meeting(self._activity, self._wish, their_wish, self._real, toss)
        fight = rules.new_fight(session, meeting)
        fight.update({"link": [me, other, self._code, self._wish], "out": [], "base": 0, "got": 0})
        fight["pair"] = "%08x%08x" % (min(me, other), max(me, other))
        facts = {key: value for key, value in fight.items() if key in rules.FACTS}
        del rules
        session.begin("pair", fight, None, kind=self._kind, **facts)
        self.link.moved, self.link.talk = True, None  # the fight's screen needs the room
