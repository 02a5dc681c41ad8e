"""Plays a short game, and keeps it as the fixture of the current stored format.

Run it once when the badge's format or the record's rises: `python -m scripts.make_fixture`. An
existing fixture is never made again, because it stands for badges that are out in the world.
"""

import json
import lzma
import shutil
import tempfile
from pathlib import Path
from typing import Any

from badge.store import codes, records
from larpbadge.gate import checkin, readback
from larpbadge.record.folder import index
from tests.play.player import Player
from tests.play.stage import Stage

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
CURRENT = FIXTURES / f"format-{records.FORMAT}-record-{index.FORMAT}"


def play(player: Player) -> dict[str, Any]:
    """Ends wounded, with dice on the table. Returns what the badge must show again."""
    player.choose("Fight", "Armed", "Their result", "1*", "Menu")
    fold = player.reading().fold
    player.choose("More", "Master", *codes.code(fold["load"]["key"], fold["code"]))
    player.choose("Skills", "Grant Fighter", "Close the menu")
    player.choose("Menu", "Wounds", "Light wound", "Left arm")
    player.power_cut()
    player.choose("Menu", "Dice duel", "Classic", "I start")
    for _ in range(3):
        player.choose("Throw", "Choose a row")
        player.accept()
    player.choose("Throw")
    return {"dice": player.dice, "code": codes.code(fold["load"]["key"], fold["code"] + 1)}


def make(target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(Path(scratch))
        game, badge = stage.game(title='"Fixture"'), stage.badge()
        checkin.check_in(game, "Anna", badge.direct_port)
        expected = play(Player(badge))
        status = readback.pull(game, badge.direct_port).as_json()
        expected |= {key: status[key] for key in ("badge", "character", "left", "state", "journal")}
        shutil.copytree(game.path, target / "game", ignore=shutil.ignore_patterns("*.lock"))
        (target / "flash.bin.xz").write_bytes(lzma.compress(badge.snapshot()))
        text = json.dumps(expected, ensure_ascii=False, sort_keys=True) + "\n"
        (target / "expected.json").write_text(text, encoding="utf-8")
        stage.clear()


if __name__ == "__main__":
    folder = CURRENT
    if folder.exists():
        raise SystemExit(f"{folder.name} exists. Raise a format before making another.")
    make(folder)
