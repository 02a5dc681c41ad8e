"""The shapes of what House stores."""

from typing import Any, Literal, Sequence, TypedDict

from badge.radio.types import Paired
from badge.store import types as core

Side = Literal["armed", "unarmed"]
Mode = Literal["single", "death", "group", "children", "adult", "helped", "helping"]


class Settings(core.Settings):
    fighter_beats_cap: bool


class _Grid(TypedDict, total=False):
    grid: dict[Side, str]  # a digit for each cell, where the master has fixed the card


class Character(core.Character, _Grid):
    armed: list[int]  # the mix: how many cells hold 0, 1 and so on
    unarmed: list[int]
    fighter: bool
    adult: bool


class Fight(Paired, total=False):
    mode: Mode
    children: int  # a child against an adult: the children on this side
    defenders: int  # and those who defend the adult
    targets: int  # an adult against children: how many it points at
    pointed_at: bool  # known only if the badge has the line-up
    round: int  # of a death duel
    worst: int  # the worst result told in its earlier rounds
    before: list[int] | None  # the last round's `value` and `worst`, while it can be corrected
    side: Side
    cell: int
    value: int | None  # as opened; None between two rounds
    refilled: bool
    shift: int  # Fighter's
    opening: bool
    helpers: int  # the 1s that children opened for this adult


class Person(TypedDict):
    """One of a group fight's line-up."""

    side: int  # 0 or 1
    adult: bool


Name = Sequence[Any]  # a badge's number, and the start of its character's name


class Table(TypedDict, total=False):
    """What the badges of a group fight share. The first two have an item for each seat."""

    aims: list[list[int]]  # the seats that it points at, in order
    numbers: list[int | None]  # what it deals, or `table.FIXED`
    served: list[int]


class Group(Fight, Table, total=False):
    """A group fight by radio. Its `link` has the id of each seat with a badge."""

    people: list[Person]
    seat: int  # this player's
    names: list[Name | None]
    by_hand: list[int]  # the seats that this badge does not wait for
    points: list[bool | None]  # for each seat, as answered: whether it points at this player
    said: list[int | None]  # and the number that it said aloud
    told: list[int]  # the seats that this player has told their result aloud
