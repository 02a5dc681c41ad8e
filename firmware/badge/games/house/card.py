"""The taped card. A side has a character a cell: "." if covered, or else its digit."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from badge.games.house.types import Side

ROWS, COLUMNS, CELLS = 6, 7, 42  # a game may make the card smaller
COVERED = "." * CELLS
SIDES: "tuple[Side, Side]" = ("armed", "unarmed")

_STRIDE = const(67)  # a prime above any card's size, so that stepping by it visits every cell


def resized(side: str, size: int) -> str:
    """A stored side on a card of this size. A fresh one is always stored as `COVERED`."""
    return side[:size] + "." * (size - len(side))


def left(side: str) -> int:
    return side.count(".")


def covered_columns(side: str, row: int) -> "list[int]":
    cells = side[row * COLUMNS : (row + 1) * COLUMNS]
    return [column for column in range(len(cells)) if cells[column] == "."]


def remaining(mix: "Sequence[int]", side: str) -> "list[int]":
    """How many of each value are still covered. A changed mix may owe a value: that is none."""
    return [max(0, mix[value] - side.count(str(value))) for value in range(len(mix))]


def draw(mix: "Sequence[int]", side: str, below: "Callable[[int], int]") -> int:
    """A value from what remains, with the odds of a shuffled card. `below(n)` is fair in 0..n-1."""
    counts = remaining(mix, side)
    pick = below(sum(counts))
    value = 0
    while pick >= counts[value]:
        pick -= counts[value]
        value += 1
    return value


def opened(side: str, cell: int, value: int) -> str:
    if side[cell] != ".":
        raise ValueError("cell %d is already open" % cell)
    return side[:cell] + str(value) + side[cell + 1 :]


def suggested(side: str, salt: int) -> int:
    """A covered cell. They are scattered, so that a fixed grid is not read off in order."""
    for step in range(len(side)):
        cell = (salt + step * _STRIDE) % len(side)
        if side[cell] == ".":
            return cell
    raise ValueError("no cell is covered")
