"""Shares a group fight's table: each badge repeats all that it knows of it.

Other seats' rows are kept in RAM, since they can be heard again, and saved only when they take
this player a stage further. This badge's own row is sent only once it is saved.
"""

import gc
from binascii import crc32

from micropython import const

from badge.games.house import lineup, stored
from badge.games.house.group import table, wire
from badge.radio.frames import UNNUMBERED, Frame
from badge.radio.link import BUSY_MS, QUIET_MS, SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Group, Person, Table
    from badge.radio.link import Link
    from badge.session import Session

_NUMBERS = const(".?01234")  # on the air: not yet, fixed, or the number
_NUMBER_VALUES = (None, table.FIXED, 0, 1, 2, 3, 4)
_NEWS_MS = const(600)  # how long a change is repeated quickly


def _table_text(table: "Table", badges: int) -> str:
    """Seats on paper have empty rows, which are left out."""
    aims = ",".join("".join("%x" % seat for seat in aim) for aim in table["aims"][:badges])
    numbers = "".join(_NUMBERS[_NUMBER_VALUES.index(each)] for each in table["numbers"][:badges])
    return "%s %s %x" % (aims, numbers, sum(1 << seat for seat in table["served"]))


def _read_table(text: str, people: "list[Person]", badges: int, known: "Table") -> "Table":
    """Only what is not `known` yet is checked against the rules, since that is slow.

    Raises ValueError for a table that is malformed or breaks a rule.
    """
    aims_text, numbers_text, served_text = text.split(" ")
    aims = [[int(digit, 16) for digit in aim] for aim in aims_text.split(",")]
    numbers = [_NUMBER_VALUES[_NUMBERS.index(each)] for each in numbers_text]
    if not len(aims) == len(numbers) == badges:
        raise ValueError
    for seat, (aim, number) in enumerate(zip(aims, numbers)):
        if aim and aim != known["aims"][seat]:
            lineup.check_targets(people, seat, aim)
        is_news = number is not None and number != known["numbers"][seat]
        if is_news and (not aim or ((number or 0) > 1 and lineup.helps(people, seat))):
            raise ValueError
    served, on_paper = int(served_text, 16), range(badges, len(people))
    return {
        "aims": aims + [[] for _ in on_paper],
        "numbers": numbers + [None for _ in on_paper],
        "served": [seat for seat in range(badges) if served >> seat & 1],
    }


def _place(fight: "Group") -> object:
    """What decides the player's screen, and what a press on it does."""
    stage, seats = table.stage(fight)
    if stage == table.TAKE:
        return stage, table.outcome(fight)
    return stage, [] if stage == table.WAIT else seats[:1]


def _own_row(fight: "Group") -> object:
    return fight["numbers"][fight["seat"]], fight["seat"] in fight["served"]


class Sharing(Talk):
    def __init__(self, session: "Session", link: "Link") -> None:
        super().__init__(session, link)
        fight = stored.group(session)
        assert fight["link"]
        self._ids, self._people, self._seat = fight["link"], fight["people"], fight["seat"]
        self._code, self._names = link.code(wire.PLAY), list(fight["names"])
        self._heard_at = [link.now for _ in self._ids]
        self._last_heard = [-1 for _ in self._ids]  # the checksum of each seat's table
        self._followed: "Group | None" = None  # the fight as it was when last looked at
        self._changed_at = link.now
        self.frame = Frame(self._code, self._ids[self._seat], self._ids[0], 0, 0, UNNUMBERED, b"")
        self.table: "Table" = table.merged(fight, fight)
        self.awaited: "list[int]" = []
        self.silent: "list[int]" = []

    def hear(self, frame: Frame) -> bool:
        ids = self._ids
        if frame.code != self._code or frame.to != ids[0] or frame.sender not in ids:
            return False
        seat = ids.index(frame.sender)
        try:
            their_ids, _, text, name = wire.unpack(frame)
            if their_ids != ids or seat == self._seat:
                return False
            checksum = crc32(text.encode()) >> 2  # a small integer takes no RAM
            if checksum != self._last_heard[seat]:
                heard = _read_table(text, self._people, len(ids), self.table)
                self._last_heard[seat] = checksum
                self._learn(table.merged(self.table, heard))
        except ValueError:
            return False
        self._heard_at[seat] = self.link.now
        if not self._names[seat]:
            self._names[seat], self._followed = name, None
        return False

    def _learn(self, known: "Table") -> None:
        if known != self.table:
            self.table, self._followed = known, None

    def tick(self) -> bool:
        link, changed = self.link, False
        if link.fight() and self.session.act is not self._followed:
            changed = self._follow()
        if link.due(QUIET_MS if link.passed(_NEWS_MS, self._changed_at) else BUSY_MS):
            link.send(self.frame)
            was, self.silent = self.silent, self._silent()
            changed = changed or bool(self.awaited) and was != self.silent
        return changed

    def _silent(self) -> "list[int]":
        return [
            seat
            for seat, heard_at in enumerate(self._heard_at)
            if seat != self._seat and self.link.passed(SILENT_MS, heard_at)
        ]

    def _follow(self) -> bool:
        """Bring the stored fight and the table on the air up to date with each other."""
        session, fight = self.session, stored.group(self.session)
        is_fighter = stored.character(session)["fighter"]
        heard = table.hear(fight, self.table)
        change = table.follow(fight, heard, is_fighter, stored.settings(session))
        if self._names != fight["names"]:
            change["names"] = list(self._names)
        ahead = table.after(fight, change)
        moved = _place(ahead) != _place(fight)
        saves = moved or "names" in change or _own_row(ahead) != _own_row(fight)
        if saves:
            gc.collect()  # so that the fight does not land among the frames' garbage
            session.note("heard", change, kind="house")
        if moved:
            session.resume()
            self.link.moved = True
        self.table, self._followed = table.merged(ahead, self.table), stored.group(session)
        text = _table_text(self.table, len(self._ids))
        body = wire.pack(self._ids, wire.letters(self._people), text, wire.own_name(session))
        if body != self.frame.entry:
            me, leader = self.frame.sender, self.frame.to
            self.frame = Frame(self._code, me, leader, 0, 0, UNNUMBERED, body)
            self._changed_at = self.link.now
        stage, seats = table.stage(ahead)
        was, self.awaited = self.awaited, seats if stage == table.WAIT else []
        return saves or was != self.awaited
