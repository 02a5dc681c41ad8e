"""Throwing and scoring five dice, and the rows of a sheet."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from badge.games.sword.duel.types import Hand, Sheet
    from badge.games.sword.types import SwordSettings

ROWS = [
    "pair",
    "set",
    "two_pairs",
    "small_order",
    "large_order",
    "full",
    "quatra",
    "penta",
    "pigas",
]
PAIR, SET, TWO_PAIRS, SMALL_ORDER, LARGE_ORDER, FULL, QUATRA, PENTA, PIGAS = range(9)
BONUS = (0, 0, 0, 0, 10, 15, 20, 30, 0)
_ALIKE = {PAIR: 2, SET: 3, TWO_PAIRS: 2, QUATRA: 4, PENTA: 5}

COUNT, THROWS = 5, 3
FACES = (1, 2, 3, 4, 5, 6)
NO_HAND: "Hand" = [0] * COUNT, 0
# The dice that are kept are a set of bits: bit i is die i.
KEEP_NONE, KEEP_ALL = 0, 0b11111


def rethrow(faces: "Sequence[int]", kept: int, below: "Callable[[int], int]") -> "list[int]":
    """Throw the dice that are not kept. `below(n)` is a random number from 0 to n - 1."""
    return [face if kept & 1 << place else 1 + below(6) for place, face in enumerate(faces)]


def _counted(dice: "Sequence[int]", row: int) -> int:
    """The sum of the highest dice that make the row, or 0 if none do."""
    if row == PIGAS:
        return sum(dice)
    count = [0] * 7
    for die in dice:
        count[die] += 1
    if row == FULL:
        return sum(dice) if 3 in count and 2 in count else 0
    if row in (SMALL_ORDER, LARGE_ORDER):
        length = 4 if row == SMALL_ORDER else 5
        for low in range(7 - length, 0, -1):
            if 0 not in count[low : low + length]:
                return sum(range(low, low + length))
        return 0
    alike = _ALIKE[row]
    faces = [face for face in range(6, 0, -1) if count[face] >= alike]
    if row == TWO_PAIRS:
        return 2 * sum(faces) if len(faces) == 2 else 0
    return alike * faces[0] if faces else 0


def score(
    dice: "Sequence[int]", row: int, first_throw: bool, settings: "SwordSettings"
) -> "int | None":
    """The row's points, or None if the dice do not fit it."""
    points = _counted(dice, row)
    if not points:
        return None
    if not first_throw or row == PIGAS:
        return points + BONUS[row]
    return 2 * points + BONUS[row] * (2 if settings["double_bonus"] else 1)


def new_sheet(penta: bool) -> "Sheet":
    """Only Gold has a Penta row. For the others it starts closed, and is never shown."""
    sheet: "Sheet" = [None] * len(ROWS)
    if not penta:
        sheet[PENTA] = 0
    return sheet


def rows(penta: bool) -> "list[int]":
    return [row for row in range(len(ROWS)) if penta or row != PENTA]


def total(sheet: "Sequence[int | None]") -> int:
    return sum(filter(None, sheet))


def limb_rows(settings: "SwordSettings") -> "tuple[int, int, int, int]":
    """The rows of the left leg, right leg, right arm and left arm."""
    return ROWS.index(settings["two_plus_two"]), SMALL_ORDER, LARGE_ORDER, FULL


def parries(dice: "Sequence[int]") -> bool:
    """A Gold feint is parried by a Penta higher than five 1s."""
    return min(dice) == max(dice) > 1
