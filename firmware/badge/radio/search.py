"""Finds the badges that chose the same activity, and begins the fight once both players confirm.

A call lists the ids that its sender hears. A badge is offered only once it has named this
search's own id, so a recording of an earlier search is never offered.
"""

from hashlib import sha256

from badge.modules import borrow
from badge.radio.frames import UNNUMBERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.radio.frames import Frame
    from badge.radio.link import Link
    from badge.session import Session

_ACTIVITIES = ("single", "death_duel", "line", "first_blood", "classic", "death")
_PRACTICE = 128
_MOST = 16  # as many ids as a call has room for


class Search:
    def __init__(self, session: "Session", link: "Link", route: "list[Any]") -> None:
        if len(route[1]) < 4:
            # Kept in the route, the id outlasts a sleep, and so do the symbols.
            me = 1
            for _ in range(4):
                me = me << 7 | session.below(128)
            route[1] = (list(route[1]) + [False])[:3] + [me]
        self._session, self._link, self.route = session, link, route
        self._activity, self._wish, self._real, self._me = route[1]
        self._code = _ACTIVITIES.index(self._activity) + _PRACTICE * (session.practice is not None)
        self._heard: "dict[int, tuple[int, bool]]" = {}  # when, and whether it hears this badge
        self.near: "list[int]" = []
        self.listed: "list[int]" = []  # those near, and the one in focus even if it has left
        self.chosen = 0

    def symbol(self, other: int) -> str:
        """The same on both badges, and on no other pair but by a chance in 10,000."""
        digest = sha256(str(sorted((self._me, other))).encode()).digest()
        return "%02d-%02d" % divmod((digest[0] << 16 | digest[1] << 8 | digest[2]) % 10000, 100)

    def call(self) -> "Frame":
        wish, heard = self._wish if self.chosen else 0, ["near", list(self._heard)]
        return self._code, self._me, self.chosen, wish, 0, UNNUMBERED, heard

    def hear(self, frame: "Frame", now: int) -> bool:
        """Whether the fight has begun."""
        code, sender, to, wish, _, _, entry = frame
        heard = self._heard
        if code != self._code or sender == self._me or sender >> 28 != 1:
            return False
        if to not in (0, self._me) or entry == ["bye"]:
            heard.pop(sender, None)  # they have confirmed someone else, or left
        elif to and sender == self.chosen:
            self._begin(sender, wish)
            return True
        elif sender in heard or len(heard) < _MOST:
            named = to or entry and isinstance(entry[-1], list) and self._me in entry[-1]
            heard[sender] = now, bool(named or sender in heard and heard[sender][1])
        return False

    def tidy(self) -> bool:
        """Forget the silent, but never slip another symbol under the player's finger."""
        heard, listed, route = self._heard, self.listed, self.route
        for other in list(heard):
            if self._link.stale(heard[other][0]):
                del heard[other]
        before = self.near, listed
        near = self.near = sorted(other for other in heard if heard[other][1])
        focused = self.chosen or listed and listed[route[2] % len(listed)]
        self.listed = [other for other in listed if other in near or other == focused]
        self.listed += [other for other in near if other not in listed]
        if self.chosen not in near:
            self.chosen = 0
        if focused and not self.chosen:
            route[2] = self.listed.index(focused)
        self._link.moved = bool(near and not listed)
        return before != (near, self.listed)

    def _begin(self, other: int, their_wish: int) -> None:
        """A wish is who should start a duel (1 me, -1 them, 0 toss); in House, 1 is an adult."""
        session, activity, me, wish = self._session, self._activity, self._me, self._wish
        act: "dict[str, Any]"
        if activity == "line":
            act = {"kind": "line"}
        elif activity == "death_duel":
            act = {"kind": "house", "mode": "death", "worst": 0, "round": 1}
        elif activity == "single":
            act = {"kind": "house", "mode": "single"}
            if their_wish and not wish:
                act.update({"mode": "children", "children": 1, "defenders": 0})
        else:
            # Wishes that clash, or that ask for it, are settled by odd-or-even on the two ids.
            toss = (me > other) == bool((me ^ other) & 1)
            first = toss if wish == their_wish else wish > their_wish
            act = borrow("badge.games.sword.duel.start").new_duel(
                session, activity, self._real, first
            )
            act["theirs"] = [None] * len(act["sheet"])
        act.update({"link": [me, other, self._code, wish], "out": [], "base": 0, "got": 0})
        act["pair"] = "%08x%08x" % (min(me, other), max(me, other))
        facts = {key: act[key] for key in ("kind", "mode", "terms", "first", "real") if key in act}
        session.begin("pair", act, **facts)
