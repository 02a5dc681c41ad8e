"""How many presses each job takes, from a dark panel: `python -m scripts.bench.presses`.

A hold is one press, and so is the press that wakes. Every count is in a game of both rule sets,
whose menus are the longest. A key that ends in `_worst` takes the last option at every step.
"""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from larpbadge.virtual.world import World
from tests.play import paired
from tests.play.player import Player
from tests.play.stage import Stage

BETWEEN_TURNS = 45
# Each job, and the most that it may take, which is never more than it took in a release.
JOBS = {
    "cell": ("Opening a cell", 4),
    "fight": ("A whole one-on-one fight", 10),
    "fight_fighter": ("The same for a Fighter who raises a result", 10),
    "line": ("The Line die", 4),
    "limb": ("A limb wound", 8),
    "second_limb": ("A second limb wound", 9),
    "bandage": ("A helper's bandage", 3),
    "eight_turns": ("Eight duel turns, 45 s before each", 40),
    "other_dice": ("Changing all five dice to keep, more", 7),
    "settling": ("Settling a duel against paper", 18),
    "paired_duel": ("A paired duel, from sleep to wounds", 60),
}
# The legs are under Light wound, and the arms have items of their own.
_LAST_LIMBS = (("Light wound", "Right leg"), ("Light: left arm",))
_COMPARED = ("They use no more", "Theirs is less", "No", "No", "No", "No")
_COMPARED_WORST = ("They use no more", "Theirs is more", "Yes", "Yes", "Yes", "Yes")


def count(player: Player, *labels: str, then: Callable[[], object] | None = None) -> int:
    while player.badge.lit:
        player.wait(11)
    before = player.badge.presses
    player.choose(*labels)
    if then:
        then()
    return player.badge.presses - before


def play_turn(player: Player) -> None:
    """Throw, and accept every suggestion until a row is filled."""
    player.choose("Throw")
    while player.screen == "duel/throw":
        player.accept()


def _eight_turns(player: Player) -> list[int]:
    counts = []
    for _ in range(8):
        player.wait(BETWEEN_TURNS)
        counts.append(count(player, then=lambda: play_turn(player)))
    assert len(player.events("row")) == 8
    return counts


def _job(stage: Stage, name: str, event: str, *labels: str, hurt: tuple[str, ...] = ()) -> int:
    """Counts only if the job has left its event in the journal."""
    player = stage.player(name)
    player.choose(*hurt)
    before = len(player.events(event))
    presses = count(player, *labels)
    assert len(player.events(event)) == before + 1, (event, labels)
    return presses


def short_jobs(stage: Stage) -> dict[str, int]:
    wounded, told = ("Wounds", "Light wound", "Left leg"), "Enter their result"
    coma = (*wounded, "Another wound", "A result I heard", "4 Coma")
    jobs = {
        "cell": ("Anna", "reveal", "Fight", "Armed"),
        "cell_worst": ("Anna", "reveal", "Fight", "Unarmed"),
        "fight": ("Anna", "fight", "Fight", "Armed", told, "2 Light wound"),
        "fight_worst": ("Anna", "fight", "Fight", "Unarmed", told, "4 Coma"),
        "fight_fighter": ("Fighter", "fight", "Fight", "Unarmed", "Fighter*", "They said 4"),
        "line": ("Anna", "line", "The Line", "Throw"),
        "limb": ("Anna", "wound", *wounded),
    }
    return {key: _job(stage, *job) for key, job in jobs.items()} | {
        "limb_worst": max(_job(stage, "Anna", "wound", "Wounds", *way) for way in _LAST_LIMBS),
        "second_limb_worst": max(
            _job(stage, "Anna", "wound", "Another wound", *way, hurt=wounded) for way in _LAST_LIMBS
        ),
        "bandage": _job(stage, "Anna", "help", "Bandage is on", hurt=wounded),
        "bandage_worst": _job(stage, "Anna", "help", "Bandage is on", hurt=coma),
    }


def _other_dice(stage: Stage) -> int:
    """How many more presses than accepting, to flip every one of the five dice."""
    player = stage.player("Anna")
    player.load_dice([6, 6, 1, 2, 4], [3, 3])
    player.choose("Dice duel", "Classic", "I start", "Throw")
    flips = ("Rethrow*", "Rethrow*", "Keep this*", "Keep this*", "Keep this*")
    presses = count(player, "Choose dice", *flips, "Throw 2 dice")
    assert player.dice == [3, 3, 1, 2, 4]
    return presses - 2  # accepting takes the waking press and one more


def duel(stage: Stage) -> dict[str, int]:
    counts = {"other_dice": _other_dice(stage)}
    for suffix, terms, who, answers in (
        ("", "Classic", "I start", (*_COMPARED, "Place the wound", "Left leg")),
        ("_worst", "To the death", "They start", (*_COMPARED_WORST, "Place the wound", "Left arm")),
    ):
        player = stage.player("Anna", seed=1 + len(suffix))
        counts["duel_start" + suffix] = count(player, "Dice duel", terms, who)
        turns = _eight_turns(player)
        counts["eight_turns" + suffix] = 8 * max(turns) if suffix else sum(turns)
        counts["settling" + suffix] = count(player, *answers)
        assert player.events("duel")
    return counts


def play_paired_duel(stage: Stage) -> list[Player]:
    """The last terms, the last answer to who starts and the last limb."""
    world = World(1)
    one, other = players = [
        stage.player(name, "c3-supermini", seed=seed, world=world)
        for seed, name in enumerate(("Anna", "Boris"), 100)
    ]
    one.pocket()
    paired.pair(one, other, "death", ("I start", "They start"))
    first, second = (paired.Fighter(player, before_turn=BETWEEN_TURNS) for player in players)
    paired.play(first, second)
    return players


def paired_duel(stage: Stage) -> int:
    """As if every throw had been used."""
    counts: list[int] = []
    for player in play_paired_duel(stage):
        (end,) = player.events("duel")
        assert "theirs" in end and end["wounds"][0].endswith("left_arm")
        unused_throws, shorter_list = 24 - len(player.events("throw")), end["result"] == "won"
        counts.append(player.badge.presses + unused_throws + shorter_list)
    return max(counts)


def measure(stage: Stage) -> dict[str, int]:
    """`eight_turns_worst` is eight times the longest turn: one with all three throws."""
    return short_jobs(stage) | duel(stage) | {"paired_duel_worst": paired_duel(stage)}


def worst(counts: dict[str, int], job: str) -> int:
    return max(counts[key] for key in (job, job + "_worst") if key in counts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main_stage = Stage(Path(folder))
        print(json.dumps(measure(main_stage), indent=2))
        main_stage.clear()
