"""The CPU time of `larpbadge odds` for a varied cast in a game of both rule sets."""

import csv
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from badge.games.sword.levels import FEINTS, LEVELS, feints_for

_COLUMNS = ("name", "strength", "fighter", "adult", "level", "line", *FEINTS)
_MOST_FEINTS = 3  # of each kind


def _character(number: int, luck: Random) -> dict[str, object]:
    level = luck.choice(LEVELS)
    return {
        "name": f"Character {number}",
        "strength": luck.choice(("weak", "average", "strong")),
        "fighter": luck.choice(("yes", "no")),
        "adult": luck.choice(("yes", "no")),
        "level": level,
        "line": luck.randint(-1, 2),
        **{feint: luck.randint(0, _MOST_FEINTS) for feint in feints_for(level)},
    }


def larpbadge(*arguments: str | Path) -> bytes:
    command = [sys.executable, "-m", "larpbadge", *arguments]
    return subprocess.run(command, check=True, capture_output=True).stdout


def make_game(game: Path, characters: int) -> None:
    larpbadge("new", game, "--rules", "both", "--language", "en")
    luck = Random(1)
    with open(game / "roster.csv", "w", encoding="utf-8", newline="") as file:
        roster = csv.DictWriter(file, _COLUMNS)
        roster.writeheader()
        roster.writerows(_character(number, luck) for number in range(characters))


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def cpu_seconds(characters: int) -> float:
    """For the whole command, from the start of Python."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        make_game(game, characters)
        before = children_seconds()
        found = json.loads(larpbadge("odds", game, "--json"))
        if len(found["cast"]) != characters:
            raise RuntimeError(f"the odds are of {len(found['cast'])} characters")
        return children_seconds() - before
