"""Presses, holds and waits at random: `python -m tests.play.monkey [STEPS [SEED]]`.

It never reads a label. Its mood, which is how often it does what, changes now and then. Left at
that, it would seldom see the end of a duel, so it is mostly eager during the turns, and curious on
the screens that it has met least.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random

from tests.play import words
from tests.play.player import Player
from tests.play.stage import SHORT_CLOCKS, Stage

_NOT_PLAY = ("codes", "master", "notice", "battery", "pair", "group")
_NOT_PLAY += ("doctor", "door", "satchel")
_NOT_PLAY += ("own", "own_master")  # tests/own plays those
_NEEDS_MORE = {"history/void", "fencing/damaged"}  # a master, a damaged file
_NEEDS_MORE |= {"house/exchanged", "house/they_deal", "duel/their_sheet"}  # a second badge
_NEEDS_MORE |= {"house/point", "house/ask", "house/group_wait", "house/without"}
_NEEDS_MORE |= {"hurt/quiet", "wound/by_whom"}  # a rules.toml
_NEEDS_MORE |= {"wound/stunned", "duel/no_row"}  # more luck than 100,000 presses have
_ACTIONS = ("a", "b", "B", "A", "wait")
_MOODS = ((20, 10, 66, 1, 3), (40, 10, 46, 1, 3), (60, 8, 24, 6, 2), (72, 4, 14, 8, 2))
_EAGER, _CURIOUS = (4, 4, 90, 1, 1), (52, 4, 39, 4, 1)
_TURNS = ("duel/turn", "duel/throw")
# Alone, nothing comes of the radio's screens; and the rarest wounds are far down a long list.
_FIXED_MOODS = dict.fromkeys(("group/look", "group/lead", "pair/search"), (10, 15, 15, 55, 5))
_FIXED_MOODS["wound/wounds"] = (82, 3, 12, 2, 1)
_WAITS = (0.3, 2, 6, 11, 31, 45, 130)
_CAST = {
    "house": ("Fighter", "Adult", "Anna"),
    "sword": ("Gold", "Silver", "Anna", "Gold", "Silver", "Child"),
    "both": ("Gold", "Adult", "Silver", "Fighter"),
}
_LONGEST_LIFE = 700


def screens_of_play() -> set[str]:
    """Every screen that one player can reach alone on a sound badge."""
    return {name for name in words.screens() if name.split("/")[0] not in _NOT_PLAY} - _NEEDS_MORE


@dataclass
class Run:
    steps: Counter[str] = field(default_factory=Counter)  # by rule set
    screens: Counter[str] = field(default_factory=Counter)
    lives: int = 0
    deaths: int = 0


def _find_the_way_out(player: Player, language: str) -> None:
    """No dead end: Back leads to the first screen, and that is the menu or offers it."""
    player.pocket()  # which also ends a self-test
    player.wake()
    player.back(player.place.depth - 1)
    place, menu = player.place, words.label(language, "hurt", "menu")
    other = words.label("en" if language == "ru" else "ru", "hurt", "menu")
    offered = any(menu.fullmatch(label) or other.fullmatch(label) for label in place.labels)
    assert place.depth == 1 and (place.screen == "home/menu" or offered), place


def _live(player: Player, random: Random, steps: int, run: Run) -> int:
    mood, screen = random.choice(_MOODS), ""
    for step in range(1, steps + 1):
        if random.random() < 1 / 40:
            mood = random.choice(_MOODS)
        weights: Sequence[float] = mood
        if screen in _TURNS and random.random() < 0.9:
            weights = _EAGER
        elif screen in _FIXED_MOODS:
            weights = _FIXED_MOODS[screen]
        elif run.screens[screen] * 200 < run.screens.total():
            weights = max(mood, _CURIOUS)  # whichever steps further down a list
        action = random.choices(_ACTIONS, weights)[0]
        if action == "wait":
            player.wait(random.choice(_WAITS))
        else:
            player.press(action)
        if player.badge.lit:
            screen = player.screen
            run.screens[screen] += 1
            if screen == "hurt/dead" and not player.practising:
                run.deaths += 1
                return step
    return steps


def run_monkey(stage: Stage, steps: int, seed: int, life: int = _LONGEST_LIFE) -> Run:
    """A fresh character follows each death, and each `life` steps without one."""
    random, run = Random(seed), Run()
    setups = cycle((("t-display", "en"), ("c3-supermini", "ru")))
    while run.steps.total() < steps:
        rules = min(_CAST, key=lambda rules: run.steps[rules])
        panel, language = next(setups)
        name, dice = random.choice(_CAST[rules]), random.getrandbits(32)
        player = stage.player(name, panel, dice, rules=rules, language=language, **SHORT_CLOCKS)
        run.lives += 1
        try:
            run.steps[rules] += _live(player, random, min(life, steps - run.steps.total()), run)
            _find_the_way_out(player, language)
        except AssertionError as error:
            error.add_note(f"seed {seed}, life {run.lives}: {name}, {rules}, {panel}, {language}")
            raise
        finally:
            stage.clear()
    return run


def main(steps: int = 100_000, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run = run_monkey(Stage(Path(folder)), steps, seed)
    play = screens_of_play()
    print(f"{dict(run.steps)} steps, {run.lives} characters, {run.deaths} deaths")
    print(f"{len(play & run.screens.keys())} of {len(play)} screens of play; the rarest:")
    for name in sorted(play, key=lambda name: run.screens[name])[:12]:
        print(f"{run.screens[name]:6} {name}")
    if play - run.screens.keys():
        raise SystemExit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
