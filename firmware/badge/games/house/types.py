"""The shapes of what House stores."""

from typing import Literal, TypedDict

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
