"""The taped card. A side is 42 characters: "." for a covered cell, a digit for an opened one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence

ROWS, COLUMNS, CELLS = 6, 7, 42
COVERED = "." * CELLS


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
    for step in range(CELLS):
        cell = (salt + step * 25) % CELLS  # 25 is coprime with 42: every cell comes up
        if side[cell] == ".":
            return cell
    raise ValueError("no cell is covered")
