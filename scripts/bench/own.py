"""The budgets under own rules of the largest size: `python -m scripts.bench.own [PART...]`."""

import sys
import tempfile
from pathlib import Path

from larpbadge.virtual.instructions import Instructions
from scripts.bench.speed import BOOT_SECONDS, _net
from tests.own.invent import largest
from tests.play.player import Player
from tests.play.stage import Stage


def _player(stage: Stage, rules: str = "own", track_heap: bool = False) -> Player:
    return stage.player(
        "Anna",
        track_heap=track_heap,
        rules=rules,
        language="ru",
        rules_toml=largest(),
        roster_csv="name\nAnna",
    )


def _hit(player: Player) -> None:
    player.wake()
    player.press("B")


def heap(stage: Stage) -> dict[str, float]:
    figures = {}
    for rules in ("own", "both"):
        player = _player(stage, rules, track_heap=True)
        player.choose(*["Действия"] * (rules == "both"), "Сложное действие 000")
        player.choose("Меню", "Действия", "Сложное действие 063")
        player.choose("Меню", "Моё состояние")
        figures[rules] = player.badge.peak_heap / 1024
    return figures


def waking(stage: Stage) -> dict[str, float]:
    figures = {}
    player = _player(stage)
    for name in ("fresh", "crowded"):
        player.pocket()
        meter = Instructions(player.badge)
        figures[name] = _net(player, meter, lambda: player.badge.press("a"), BOOT_SECONDS) / 1e6
        figures[name + "hit"] = _net(player, meter, lambda: player.badge.hold("b")) / 1e6
        print(player.text)
    return figures


def charge(stage: Stage) -> dict[str, float]:
    player = _player(stage)
    badge = player.badge
    player.pocket()
    badge.charge.clear()
    _hit(player)
    player.wait(3600 * 5)
    return {"mah": badge.charge.mah() / 5 * 72}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(Path(folder))
        for part in sys.argv[1:] or ("heap", "waking", "charge"):
            print(part, globals()[part](stage))
            stage.clear()
