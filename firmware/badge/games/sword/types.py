"""What Sword adds to the settings, to a character and to the state."""

from typing import TypedDict

from badge.store.types import Character, Settings, State


class SwordSettings(Settings):
    suggestions: bool
    double_bonus: bool
    two_plus_two: str
    penta_floor: int
    first_blood_torso: bool
    moves_return: bool


class SwordCharacter(Character):
    level: str | None
    feints: dict[str, int]
    line: int
    military: bool


class _RareState(TypedDict, total=False):
    kept_die: int  # of an abandoned Line, which the next one must use; 0 for none


class SwordState(State, _RareState):
    spent: dict[str, int]  # how often each counted fencing move was used


class Move(TypedDict):
    """A move of spoken fencing."""

    name: str
    kind: str
    parry: str
    effect: str
    uses: int | None  # None or 0 is unlimited
