"""The budgets under own rules of the largest size: `python -m scripts.bench.own [PART...]`."""

import re
import sys
import tempfile
from pathlib import Path

from larpbadge.virtual.instructions import Instructions
from larpbadge.virtual.world import World
from scripts.bench.charge import DAY, LIT, USES
from scripts.bench.heap import _duel
from scripts.bench.speed import BOOT_SECONDS, _net, open_screen
from tests.play import paired
from tests.play.player import Player
from tests.play.stage import Stage

HIT, WOUND, CURE, CROWD = (f"Сложное действие {number:03}" for number in range(4))
_TIMEOUT = 10  # the panel stays lit this long after the last press


def largest() -> str:
    """16 counters, 48 conditions and 64 actions, with the longest Russian labels.

    HIT takes a point. WOUND starts a timer of 75 minutes and CURE ends it. CROWD starts all the
    other conditions, half of them through their tests, and each lasts ten hours.
    """
    lines = ["[role.врач]"]
    for n in range(16):
        lines += [f"[counter.запас_{n}]", f'label = "Запас чего-нибудь {n:02}"']
        lines += ["start = 1000", 'max = "start"']
    for n in range(48):
        lines += [f"[condition.недуг_{n}]", f'label = "Тяжкое состояние {n:03}"']
        lines += ['text = "Лежите, стоните и зовите на помощь ближайшего лекаря."']
        lines += [f'lasts = "{600 if n else 75} min"', f'then = "запас_{n % 16} - 1, dead"']
        lines += ['while = "запас_15 < 1000 and not врач"'] * (n % 2)
    crowd = ", ".join(f"недуг_{n}" for n in range(2, 48, 2))
    steps = ["запас_0 - 1", "недуг_0", "end недуг_0", f"запас_15 - 1, {crowd}"]
    for n in range(64):
        lines += [f"[action.действие_{n}]", f'label = "Сложное действие {n:03}"']
        lines += [f'when = "запас_{n % 16} > 0 or врач"']
        usual = f"запас_{n % 15} - 1, недуг_{n % 24 * 2}"
        lines += [f'do = "{steps[n]}"'] if n < len(steps) else [f'do = "{usual}"', "once = true"]
    return "\n".join(lines) + "\n"


def player_of(stage: Stage, rules: str = "own", track_heap: bool = False) -> Player:
    files = {"rules_toml": largest(), "roster_csv": "name\nAnna"}
    return stage.player(
        "Anna", "t-display", 1, None, track_heap, rules=rules, language="ru", **files
    )


def take(player: Player, action: str) -> bool:
    """From the menu. True if it took a second hold: the heap had no gap, so the badge restarted."""
    player.choose("Действия", action)
    restarted = player.look().title == "Действия"
    if restarted:
        player.accept()
    return restarted


def heap(stage: Stage) -> dict[str, float]:
    """KiB at the peak: a hit, all 48 conditions at once, the menu of 64, and My state."""
    figures: dict[str, float] = {"restarts": 0}
    for rules in ("own", "both"):
        player = player_of(stage, rules, track_heap=True)
        for action in (HIT, CROWD, WOUND, "Сложное действие 006"):
            if (rules, action) not in (("both", HIT), ("both", CROWD)):  # the menu is first there
                player.choose("Меню")
            figures["restarts"] += take(player, action)
        player.choose("Меню", "Моё состояние")
        figures[rules] = round(player.badge.peak_heap / 1024, 1)
    return figures


def radio_heap(stage: Stage) -> dict[str, float]:
    """KiB at the peak of a paired Gold duel in a mixed game, with and without a timer."""
    ticking = 'hidden = true\nstarts_when = "not врач"\nlasts = "20 s"\nrepeats = true\n'
    ticking = f'[condition.недуг_46]\n{ticking}then = "запас_3 - 1"\n'
    figures: dict[str, float] = {}
    for name, text in (("plain", ""), ("ticking", ticking)):
        text = re.sub(r"\[condition.недуг_46\][^\[]*", text or r"\g<0>", largest())
        world = World(1)
        one, other = (
            stage.player("Gold", "t-display", seed, world, True, language="ru", rules_toml=text)
            for seed in (1, 2)
        )
        for player in (one, other):
            open_screen(player, 3, 3, 1, 2)
        if not paired.agree(one, other):
            raise RuntimeError(f"not paired: {one.text}")
        duel = _duel(one, other)
        figures |= {name: round(duel["peak"] / 1024, 1), f"{name} restarts": duel["restarts"]}
        stage.clear()
    return figures


def instructions(stage: Stage) -> dict[str, float]:
    """Millions, for waking and for a hit: with no condition, and with all 48."""
    figures: dict[str, float] = {}
    for name, actions in (("plain", ()), ("crowded", (CROWD, WOUND))):
        player = player_of(stage)
        player.choose(*actions)
        player.pocket()
        meter, badge = Instructions(player.badge), player.badge
        woke = _net(player, meter, lambda: badge.press("a"), BOOT_SECONDS)  # noqa: B023
        player.focus(HIT)
        hit = _net(player, meter, lambda: badge.hold("b"))  # noqa: B023
        figures |= {f"{name} wake": round(woke / 1e6, 1), f"{name} hit": round(hit / 1e6, 1)}
        stage.clear()
    return figures


def charge(stage: Stage) -> dict[str, float]:
    """mAh for the three days of `bench.charge`, with ten lit minutes in place of its duel."""
    player = player_of(stage)
    badge = player.badge
    player.pocket()
    badge.charge.clear()
    start = badge.now
    for day in range(3):
        player.choose(WOUND)
        player.wait(minutes=75.5)
        player.choose("Ответить", CURE)
        for use in range(USES + 600 // LIT):
            player.wait(minutes=20 if use < USES else 0.2)
            player.wake()
            woke = badge.now
            if use < USES:
                player.choose(HIT)
            player.wait(max(0, woke + LIT - _TIMEOUT - badge.now))
            player.back()
        player.wait(start + (day + 1) * DAY - badge.now)
    return {"mAh": round(badge.charge.mah())}


def timer_charge(stage: Stage) -> dict[str, float]:
    """mAh that an hour of a running timer adds: far from its end, and near it."""
    figures = {}
    for name, actions in (("none", ()), ("far", (CROWD,)), ("near", (WOUND,))):
        player = player_of(stage)
        player.choose(*actions)
        player.pocket()
        player.badge.charge.clear()
        player.wait(minutes=60)
        figures[name] = player.badge.charge.mah()
    return {name: round(figures[name] - figures["none"], 2) for name in ("far", "near")}


PARTS = {part.__name__: part for part in (heap, radio_heap, instructions, charge, timer_charge)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(Path(folder))
        for name in sys.argv[1:] or PARTS:
            print(name, PARTS[name](stage), flush=True)
            stage.clear()
