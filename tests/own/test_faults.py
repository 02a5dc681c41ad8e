"""Power cuts and random play, in an own game and in one mixed with House and Sword."""

from random import Random

import pytest

from badge.store import records
from tests.firmware.faults import sweep
from tests.own.hands import EVERYTHING, anna, as_master, to_menu
from tests.play import monkey, words

GAMES = ("own", "both")
_NEEDS_MORE = {"own/damaged"}


def _act(player, *labels):
    to_menu(player)
    player.choose("Actions", *labels)


def _full_game(player):
    _act(player, "I am hit")
    player.wake()
    to_menu(player)
    player.choose("Entered by mistake")
    _act(player, "Called damage", "2")
    _act(player, "Operation")
    _act(player, "I helped someone", "A medic helped")
    _act(player, "Fate")
    as_master(player, "Master's actions", "Poison", "More", "Set a counter", "Hits*", "0")
    player.choose("Close the menu")
    player.wait(100)
    player.wake()
    player.choose("Answer", "A medic helped")
    as_master(player, "Void an action", "Void this", "More", "Revive")
    to_menu(player)
    player.choose("Pause", "Pause", "Resume the game")


def _sweep(stage, rules, cuts):
    def player(seed):
        return anna(stage, EVERYTHING, {"medic": "yes"}, rules, seed=seed)

    tape = sweep.record(player(1), _full_game)
    kinds = {records.unseal(line)["event"] for line in tape.lines}
    assert kinds >= {"action", "gift", "withdraw", "deadline", "pocket", "master", "pause"}
    chosen = set(Random(1).sample(range(tape.length), cuts)) if cuts else range(tape.length)
    first, second = sweep.sweep(tape, player(2), chosen, 1)
    print(f"{rules}: {len(tape.lines)} events, {first} cuts, {second} more in recovery")
    assert first == len(chosen)


def test_a_sample_of_cuts(stage):
    _sweep(stage, "own", 6)


@pytest.mark.soak
@pytest.mark.parametrize("rules", GAMES)
def test_a_cut_at_every_write_and_erase(stage, rules):
    _sweep(stage, rules, 0)


def _random_play(stage, rules, lives, steps):
    random, run = Random(1), monkey.Run()
    for life in range(lives):
        panel, language = (("t-display", "en"), ("c3-supermini", "ru"))[life % 2]
        options = {"panel": panel, "language": language, "seed": life + 1}
        player = anna(stage, EVERYTHING, {"medic": "yes"}, rules, **options)
        if life % 3 == 2:  # left to itself, random play seldom lets a timer run out in the dark
            player.choose(*["Действия" if language == "ru" else "Actions"] * (rules == "both"))
            player.choose("Called damage", "3")
            player.wait(100)
        run.steps[rules] += monkey._live(player, random, steps, run)
        monkey._find_the_way_out(player, language)
        stage.clear()
    return run


def test_a_little_random_play(stage):
    assert "own/first" in _random_play(stage, "own", 1, 100).screens


@pytest.mark.soak
@pytest.mark.parametrize("rules", GAMES)
def test_random_play_meets_every_screen_and_no_crash(stage, rules):
    run = _random_play(stage, rules, 25, 400)
    print(f"{rules}: {run.steps.total()} steps")
    assert {name for name in words.screens() if name.startswith("own/")} - _NEEDS_MORE <= {
        *run.screens
    }
