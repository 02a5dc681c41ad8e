"""Rewrites the tables in the badge's advice: `python -m scripts.tune_advice`.

Run it after changing the scoring or `advice.LIMB`.
"""

import re
from pathlib import Path
from statistics import fmean

from badge.games.sword.duel import advice, dice
from badge.settings import defaults
from larpbadge.games.sword.odds.turn import THROWS, best_mean, keep_chances

ALL_ROWS = (1 << len(dice.ROWS)) - 1
EIGHT_ROWS = ALL_ROWS ^ 1 << dice.PENTA
# One handful of each shape that the badge may suggest keeping. Others gain next to nothing.
KEEPS = (
    *("", "3", "4", "5", "6", "34", "35", "45", "46", "56"),
    *("234", "235", "245", "345", "346", "356", "456"),
    *("1234", "2345", "3456", "2346", "2356", "2456"),
    *("66", "666", "6666", "566", "5566", "5666"),
)
# A second throw cannot be aimed at every row at once, so only this share of its help is counted.
SECOND_THROW = 0.8


def solve(limb: int, rows: int = ALL_ROWS) -> dict[int, float]:
    """The best mean for every subset of `rows`, when a filled limb row earns `limb` more."""
    settings = defaults()

    def gain(hand: tuple[int, ...], row: int, first: bool) -> int:
        points = dice.score(hand, row, first, settings)
        return points + limb * (row in dice.limb_rows(settings)) if points else 0

    gains = [
        [[gain(hand, row, first) for row in range(len(dice.ROWS))] for hand in THROWS]
        for first in (True, False)
    ]
    worth = {0: 0.0}
    for left in range(1, rows + 1):
        if left & rows == left:
            rest = [(row, worth[left ^ 1 << row]) for row in range(9) if left >> row & 1]
            first, later = (
                [max(by_row[row] + after for row, after in rest) for by_row in by_hand]
                for by_hand in gains
            )
            worth[left] = best_mean(first, later)
    return worth


def chances(shapes: bytes) -> bytes:
    def aimed(row: int, throws_left: int) -> dict[int, float]:
        by_hand = keep_chances(lambda hand: dice.score(hand, row, False, defaults()), throws_left)
        return {
            shape: fmean(by_hand[hand] for hand in by_hand if advice.shape(hand) == shape)
            for shape in shapes
        }

    rows = [(aimed(row, 1), aimed(row, 2)) for row in range(dice.PIGAS)]
    return bytes(
        round(255 * (one[shape] + share * (two[shape] - one[shape])))
        for shape in shapes
        for share in (0, SECOND_THROW)
        for one, two in rows
    )


def tables() -> dict[str, bytes]:
    shapes = bytes(advice.shape([int(die) for die in kept]) for kept in KEEPS)
    worth = bytes(round(value) for value in solve(advice.LIMB).values())
    return {"_WORTH": worth, "_SHAPES": shapes, "_CHANCES": chances(shapes)}


def _literal(data: bytes) -> str:
    return "".join(
        '    b"' + "".join(f"\\x{byte:02x}" for byte in data[at : at + 16]) + '"\n'
        for at in range(0, len(data), 16)
    )


def main() -> None:
    path = Path(advice.__file__)
    source = path.read_text(encoding="utf-8")
    for name, data in tables().items():
        before, after = re.split(rf'(?m)(?<=^{name} = \(\n)(?:    b".*"\n)+', source)
        source = before + _literal(data) + after
    path.write_text(source, encoding="utf-8", newline="\n")
    print(f"The best mean of an eight-row sheet is {solve(0, EIGHT_ROWS)[EIGHT_ROWS]:.2f}.")


if __name__ == "__main__":
    main()
