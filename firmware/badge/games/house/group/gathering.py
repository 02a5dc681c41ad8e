"""Gathers the players of a group fight.

One badge leads, and calls with the line-up so far. Others ask it for a place on a side. The fight
begins on the leader's word, and on another badge when it hears a frame of play that lists its id.
"""

import gc

from micropython import const

from badge.games.house import stored
from badge.games.house.group import wire
from badge.radio.activities import settings_digest
from badge.radio.frames import ANYONE, UNNUMBERED, Frame
from badge.radio.link import SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Group, Name, Person
    from badge.radio.link import Link
    from badge.session import Session

_EVERY_MS = const(300)
_MOST_CALLS = const(8)


class Heard:
    """A badge nearby, as its last frame described it."""

    def __init__(self, frame: Frame, now: int) -> None:
        self.id, self.at = frame.sender, now
        self.ids, self.letters, self.digest, self.name = wire.unpack(frame)
        if not self.ids or self.ids[0] != self.id:
            raise ValueError
        self.person = wire.people(self.letters)[0]
        self.left = False


def _put(badges: "list[Heard]", heard: Heard, room: int) -> None:
    for place, other in enumerate(badges):
        if other.id == heard.id:
            badges[place] = heard
            return
    if len(badges) < room:
        badges.append(heard)


def _new_fight(people: "list[Person]", badges: int, seat: int) -> "Group":
    """The first `badges` seats have badges, and the rest play on paper."""
    seats = range(len(people))
    return {
        "kind": "house",
        "mode": "group",
        "people": people,
        "seat": seat,
        "aims": [[] for _ in seats],
        "numbers": [None for _ in seats],
        "served": [],
        "by_hand": list(seats)[badges:],
        "points": [None for _ in seats],
        "said": [None for _ in seats],
        "told": [],
    }


class Gathering(Talk):
    def __init__(
        self,
        session: "Session",
        link: "Link",
        me: int = 0,
        leader: int = 0,
        side: int = 0,
        paper: str = "",
    ) -> None:
        super().__init__(session, link)
        self.me, self.paper = me or link.new_id(), paper  # `paper` has a letter for each
        self.digest = settings_digest(session, stored.SHARED_SETTINGS)
        self.left_out: "list[int]" = []
        self.too_late = False  # the fight that this badge had asked to join began without it
        self.calls: "list[Heard]" = []
        self.members: "list[Heard]" = []  # those who are asking the same leader
        self._screen = session.top
        self._ticked_at = link.now - _EVERY_MS
        self._lineups: object = None
        self.items: "list[tuple[str, int]]" = []  # each option's word, and whom it is about
        self.choose(leader, side)

    def choose(self, leader: int, side: int = 0) -> None:
        """Join a leader; lead, with this badge's own id; or with 0, look around again."""
        self.leader, self.side, self.members = leader, side, []
        self.paper = self.paper if self.leads() else ""
        self.update()

    def leads(self) -> bool:
        return self.leader == self.me

    def find(self, badge: int) -> "Heard | None":
        for heard in self.members + self.calls:
            if heard.id == badge:
                return heard
        return None

    def lineup(self) -> "tuple[list[int], str]":
        """The ids and letters that this badge sends: its own, then a leader's whole line-up."""
        ids, letters = [self.me], wire.letter(self.side, stored.is_adult(self.session))
        if self.leads():
            ids += [member.id for member in self.members]
            letters += "".join(member.letters[0] for member in self.members) + self.paper
        return ids, letters

    def hear(self, frame: Frame) -> bool:
        link = self.link
        to_leader = self.leader and frame.to == self.leader
        try:
            if frame.code == link.code(wire.CALL) and frame.sender != self.me:
                _put(self.calls, Heard(frame, link.now), _MOST_CALLS)
            elif frame.code == link.code(wire.JOIN) and frame.sender not in self.left_out:
                if to_leader:
                    room = min(wire.MOST_BADGES, wire.MOST_PEOPLE - len(self.paper)) - 1
                    _put(self.members, Heard(frame, link.now), room)
                else:
                    self.forget(frame.sender)  # it has turned to another leader
            elif frame.code == link.code(wire.PLAY) and to_leader and not self.leads():
                ids, letters, _, _ = wire.unpack(frame)
                self._begun(ids, letters)
                return True
        except ValueError:
            pass
        return False

    def forget(self, badge: int) -> None:
        heard = self.find(badge)
        if heard:
            heard.left = True

    def _begun(self, ids: "list[int]", letters: str) -> None:
        if self.me in ids:
            self.begin(ids, letters)
        else:
            self.forget(self.leader)
            self.too_late = True
            self.choose(ANYONE)
        self.link.moved = True

    def begin(self, ids: "list[int]", letters: str) -> None:
        gc.collect()  # so that the fight does not land among the frames' garbage
        names: "dict[int, Name]" = {each.id: each.name for each in self.members + self.calls}
        names[self.me] = wire.own_name(self.session)
        seat = ids.index(self.me)
        fight = _new_fight(wire.people(letters), len(ids), seat)
        fight["names"] = [names.get(each) for each in ids]
        fight["link"], fight["pair"] = ids, "%08x" % ids[0]
        fight["talk"] = "games.house.group.talk.Sharing"
        self.session.begin("pair", fight, kind="house", mode="group", seat=seat, lineup=letters)
        self.link.talk = None  # the fight's screen needs the room

    def tick(self) -> bool:
        link = self.link
        if not link.passed(_EVERY_MS, self._ticked_at):
            return False
        self._ticked_at = link.now
        changed = self.update()
        if self.leader:
            ids, letters = self.lineup()
            body = wire.pack(ids, letters, self.digest, wire.own_name(self.session))
            code = link.code(wire.CALL if self.leads() else wire.JOIN)
            link.send(Frame(code, self.me, self.leader, 0, 0, UNNUMBERED, body))
        return changed

    def _still_here(self, badges: "list[Heard]") -> "list[Heard]":
        return [each for each in badges if not (each.left or self.link.passed(SILENT_MS, each.at))]

    def _items(self) -> "list[tuple[str, int]]":
        if self.leads():
            items = [("begin" if self.members else "cancel", 0)]
            if len(self.lineup()[1]) < wire.MOST_PEOPLE:
                items += [("paper", kind) for kind in range(len(wire.LETTERS))]
            if self.paper:
                items.append(("no_paper", 0))
            return items + [("leave_out", member.id) for member in self.members]
        if self.leader:
            return [("cancel", 0)]
        items = []
        for call in self.calls:
            words = ("against", "with") if call.digest == self.digest else ("unlike",)
            items += [(word, call.id) for word in words]
        return items + [("lead", 0)]

    def update(self) -> bool:
        """Follow who is near, but never slip another option under the player's finger."""
        screen, items, lineups = self._screen, self.items, self._lineups
        screen.args = self.me, self.leader, self.side, self.paper  # these outlast a sleep
        self.calls, self.members = self._still_here(self.calls), self._still_here(self.members)
        # With nothing else to choose, "lead" was no choice: the first call takes the focus.
        focused = items[screen.focus % len(items)] if len(items) > 1 else None
        self.items = self._items()
        if focused and focused in self.items:
            screen.focus = self.items.index(focused)
        elif self.items != items:
            screen.focus, self.link.moved = 0, True
        self._lineups = [(each.ids, each.letters) for each in self.calls + self.members]
        return (items, lineups) != (self.items, self._lineups)
