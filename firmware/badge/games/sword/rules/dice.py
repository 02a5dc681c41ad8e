"""Scoring five dice. A sheet lists the points of ROWS in order: None is open, 0 is struck."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

ROWS = (
    "pair",
    "set",
    "two_pairs",
    "small_order",
    "large_order",
    "full",
    "quatra",
    "penta",
    "pigas",
)
PAIR, SET, TWO_PAIRS, SMALL_ORDER, LARGE_ORDER, FULL, QUATRA, PENTA, PIGAS = range(9)
BONUS = (0, 0, 0, 0, 10, 15, 20, 30, 0)
THROWS = 3
_ALIKE = (2, 3, 0, 0, 0, 0, 4, 5, 0)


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
    alike = _ALIKE[row] or 2
    faces = [face for face in range(6, 0, -1) if count[face] >= alike]
    if row == TWO_PAIRS:
        return 2 * sum(faces) if len(faces) == 2 else 0
    return alike * faces[0] if faces else 0


def score(
    dice: "Sequence[int]", row: int, first_throw: bool, settings: "dict[str, Any]"
) -> "int | None":
    """The row's points, or None if the dice do not fit it."""
    points = _counted(dice, row)
    if not points:
        return None
    if not first_throw or row == PIGAS:
        return points + BONUS[row]
    return 2 * points + BONUS[row] * (2 if settings["double_bonus"] else 1)


def new_sheet(gold: bool) -> "list[int | None]":
    """Only Gold has a Penta row. For the others it starts closed, and is never shown."""
    sheet: "list[int | None]" = [None] * len(ROWS)
    if not gold:
        sheet[PENTA] = 0
    return sheet


def rows(gold: bool) -> "list[int]":
    return [row for row in range(len(ROWS)) if gold or row != PENTA]


def total(sheet: "Sequence[int | None]") -> int:
    return sum(points or 0 for points in sheet)


def limb_rows(settings: "dict[str, Any]") -> "tuple[int, int, int, int]":
    """The rows of the left leg, right leg, right arm and left arm."""
    return ROWS.index(settings["two_plus_two"]), SMALL_ORDER, LARGE_ORDER, FULL


def parries(dice: "Sequence[int]") -> bool:
    """A Gold feint is parried by a Penta higher than five 1s."""
    return min(dice) == max(dice) > 1
