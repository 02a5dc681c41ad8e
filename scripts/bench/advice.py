"""How well the badge's suggestions play: `python -m scripts.bench.advice [SHEETS [SEED]]`."""

import json
import sys
from random import Random
from statistics import fmean, stdev
from typing import Any

from badge.games.sword.duel import dice
from badge.settings import defaults
from larpbadge.games.sword.odds.sheets import Thrower


def measure(sheets: int = 10_000, seed: int = 1) -> dict[str, Any]:
    """Over eight-row sheets: the mean total, its 95% error, and how often each row is struck."""
    settings, random = defaults(), Random(seed)
    thrower = Thrower(settings)
    played = [thrower.sheet(False, random) for _ in range(sheets)]
    totals = [dice.total(sheet) for sheet in played]
    struck = {
        name: fmean(not sheet[row] for sheet in played)
        for row, name in enumerate(dice.ROWS)
        if row != dice.PENTA
    }
    return {
        "sheets": sheets,
        "seed": seed,
        "mean": round(fmean(totals), 2),
        "error": round(1.96 * stdev(totals) / sheets**0.5, 2),
        "struck": struck,
        "limbs_struck": {
            dice.ROWS[row]: struck[dice.ROWS[row]] for row in dice.limb_rows(settings)
        },
    }


if __name__ == "__main__":
    print(json.dumps(measure(*map(int, sys.argv[1:3])), indent=2))
