"""Rewrites the table in the badge's advice: `python -m scripts.tune_advice`.

Run it after changing the scoring or `advice.LIMB`.
"""

import re
from pathlib import Path

from badge.rules import advice, dice
from badge.rules.settings import defaults
from larpbadge.game.odds.turn import THROWS, best_mean

ALL_ROWS = (1 << len(dice.ROWS)) - 1
EIGHT_ROWS = ALL_ROWS ^ 1 << dice.PENTA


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


def table() -> bytes:
    return bytes(round(value) for value in solve(advice.LIMB).values())


def main() -> None:
    data = table()
    lines = "".join(
        '    b"' + "".join(f"\\x{byte:02x}" for byte in data[at : at + 16]) + '"\n'
        for at in range(0, len(data), 16)
    )
    path = Path(advice.__file__)
    source = path.read_text(encoding="utf-8")
    source = re.sub(r'(?m)(?<=^_WORTH = \(\n)(    b".*"\n)+', lambda _: lines, source)
    path.write_text(source, encoding="utf-8", newline="\n")
    print(f"The best mean of an eight-row sheet is {solve(0, EIGHT_ROWS)[EIGHT_ROWS]:.2f}.")


if __name__ == "__main__":
    main()
