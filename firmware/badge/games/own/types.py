"""The shapes of compiled rules, and of what they keep in a body. See docs/own-rules-format.md.

A `key` is a short stand-in for the name that the master gave, so that a body fits a journal line.
"""

from typing import Any, TypedDict

from badge.body.types import Body
from badge.store.types import Character, Load

# A number, or a list of an operator and its arguments. A test is a value that is true or false.
Value = int | list[Any]
Step = list[Any]  # a verb and its arguments


class Named(TypedDict):
    key: str
    label: str


class _Counter(Named):
    name: str  # as the character's `counters` has it
    start: int
    min: Value
    max: Value


class Counter(_Counter, total=False):
    hidden: bool  # only masters see it
    private: bool  # it is not on the first screen
    keep: bool  # a respawn leaves it as it is


class _Condition(Named):
    name: str


class Condition(_Condition, total=False):
    text: str
    rows: int  # that the text takes on the narrowest panel
    hidden: bool
    monsters: bool  # it is their wait to come back
    lasts: Value
    repeats: bool
    then: list[Step]
    on_start: list[Step]
    on_end: list[Step]
    follows: bool  # it holds exactly while a test does
    warn: bool  # its timer does harm
    fatal: bool  # its timer kills
    help: list[str]  # the actions that may avert that harm


class Action(Named, total=False):
    when: Value
    do: list[Step]  # a badge has those of an action as a record of their own, but not a gift's
    text: str
    group: str
    once: str  # "game" or "life"
    ask: str  # the question whose answer is the amount
    up_to: int
    by: str  # the label of the role that must help; "" for anyone
    master: bool  # it is only in the master's menu
    hidden: bool  # it is in no menu
    chance: bool  # something may be drawn, so it cannot be withdrawn


class Result(TypedDict):
    label: str
    count: Value  # of faces, beads or cells
    do: list[Step]


class Chance(Named):
    kind: str  # "die", "bag" or "card"
    results: list[Result]


class Own(TypedDict, total=False):
    rules: str  # which rules and roster values this was last brought in line with
    watches: int  # 1 if a test of those rules names a wound
    counts: dict[str, int]  # the counters that are not at their start
    due: dict[str, int]  # the conditions whose timer runs, and when it runs out
    held: dict[str, int]  # the others, with the seconds left on a stopped timer, or 0
    alarm: str  # the condition in `due` of which the badge will warn first
    used: str  # the actions allowed only once that have been done, between spaces
    opened: dict[str, list[int]]  # for each card, how many cells of each result
    seed: int  # of what timers draw
    draws: int  # how many they have drawn
    drawn: list[str]  # what the last change drew, in words


class OwnBody(Body, total=False):
    own: Own


class Order(TypedDict, total=False):
    """The detail of the op "own". With only a seed, it takes up new rules."""

    seed: int
    action: str
    gift: str  # the helper's side of that action
    amount: int
    steps: list[Step]  # a master's


class OwnCharacter(Character, total=False):
    counters: dict[str, int]  # starts that the roster gives
    roles: list[str]
    monster: str  # the name in the roster row that several badges share


class OwnLoad(Load):
    own_rules: str  # the name of the compiled file
    own_cast: str  # a checksum of the characters' counters and roles
