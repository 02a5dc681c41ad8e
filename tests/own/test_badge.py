"""The badge keeps its promises under own rules. Most tests share one check-in of `EVERYTHING`."""

import re

import pytest

from scripts.bench import own as bench
from tests.firmware.shell.test_quiet_hours import RULES as QUIET
from tests.firmware.shell.test_quiet_hours import set_time
from tests.own.hands import EVERYTHING, anna, as_master, status, to_menu

POISON = """
[counter.potions]
start = 1
[condition.poisoned]
hidden = true
lasts = "5 min"
then = "heavy wound"
[action.potion]
when = "wounded"
spends = "potions"
do = "heal wounds"
[action.poison]
by = "master"
do = "poisoned"
"""
HUNGER = """
[counter.bread]
start = 9
[condition.hungry]
hidden = true
starts_when = "bread > 0"
lasts = "20 s"
repeats = true
then = "bread - 1"
"""


def medic(stage, **options):
    return anna(stage, EVERYTHING, {"medic": "yes"}, **options)


def downed(player):
    player.choose("Called damage", "3")
    return player


def hits(player):
    return status(player)["counters"]["hits"]


def test_a_hit_takes_two_presses_from_a_dark_panel_and_a_second_hold_costs_nothing(stage):
    player = medic(stage)
    player.pocket()
    player.press("a")
    assert player.number == 3
    player.press("B")
    assert player.number == 2
    player.press("B")
    assert hits(player) == 2


def test_a_countdown_runs_through_sleep_and_a_power_cut_and_the_pocket_is_asked_about(stage):
    player = downed(medic(stage))
    assert player.sees("Down", "Dead in 1:", "Lie down")
    player.wait(40)
    player.power_cut()
    assert re.search("Dead in (0:[3-5]|1:0)", player.text)
    player.wait(100)
    assert status(player)["dead"]
    player.wake()
    player.choose("Answer")
    assert player.options() == [
        "A medic helped",
        "Operation",
        "The game was paused",
        "Nobody helped",
    ]
    player.choose("A medic helped")
    assert hits(player) == 3 and not status(player)["dead"]
    [answer] = player.events("pocket")
    assert answer["flagged"] and answer["role"] == "Medic"


def test_the_badge_warns_and_a_helper_finds_the_help_first(stage):
    player = downed(medic(stage))
    player.wait(15)
    assert not player.badge.lit
    player.wait(8)
    assert player.sees("Dead in 0:5") and player.look().focus == "A medic helped"


def test_withdrawal_a_pause_and_practice(stage):
    player = downed(medic(stage))
    player.choose("Entered by mistake")
    assert player.number == 3
    player.choose("Menu", "Practice")
    assert downed(player).practising and player.sees("Down")
    player.choose("Menu", "End practice")
    downed(player).choose("Menu", "Pause", "Pause")
    player.wait(minutes=60)
    player.choose("Resume the game")
    assert player.sees("Dead in 1:")
    assert [event["amount"] for event in player.events("action")] == [3, 3]


def test_what_chance_gave_is_shown_and_cannot_be_withdrawn(stage):
    player = medic(stage)
    player.choose("I am hit", "Operation")
    assert player.sees("Operation", "White", "#")
    player.choose("OK")
    assert player.number == 3 and "Entered by mistake" not in player.options()


def test_a_hidden_stage_shows_nothing_and_one_answer_covers_all_that_followed(stage):
    player = medic(stage)
    before = player.text
    as_master(player, "Master's actions", "Poison", "Close the menu")
    player.pocket()
    player.wake()
    assert player.text == before
    player.choose("Menu", "Results")
    assert "Poison" not in player.text
    player.wait(minutes=9)
    player.wake()
    assert player.sees("Sick", "Did help") and hits(player) == 1
    player.choose("Answer")
    assert "Help came later" in player.options()
    player.choose("Nobody helped")
    assert player.sees("Sick", "Your stomach burns", "Hits 1")


def test_a_timer_with_nothing_to_show_leaves_a_fight_alone(stage):
    player = anna(stage, HUNGER, rules="both")
    player.choose("The Line", "Throw")
    screen = player.screen
    player.wait(21)
    assert player.events("deadline") and player.screen == screen
    player.power_cut()
    assert player.screen == screen


def test_a_master_voids_and_sets(stage):
    player = downed(medic(stage))
    as_master(player, "Void an action", "Void this", "More", "Set a counter", "Hits 3", "0", "More")
    player.choose("Set a condition", "+ Down", "Set the timer", "30:00", "Close the menu")
    assert re.search("Dead in (29:5|30:00)", player.text)
    as_master(player, "Set a condition", "Dead", "Start", "More", "Revive", "Close the menu")
    assert player.sees("Down", "Dead in 1:", "Hits 0")


def test_a_damaged_file_of_rules_is_told_and_crashes_nothing(stage):
    player = downed(medic(stage))
    player.damage("rules-")
    player.power_cut()
    player.wait(minutes=3)
    player.wake()
    assert player.sees("Rules damaged")
    player.choose("Menu", "Results")


def test_a_poison_and_a_potion_in_a_game_of_house_and_sword(stage):
    player = anna(stage, POISON, {"level": "steel"}, rules="both")
    as_master(player, "Master's actions", "Poison", "Close the menu")
    assert player.screen == "home/menu"
    player.wait(minutes=6)
    player.home()
    assert player.sees("Heavy wound")
    to_menu(player)
    player.choose("Actions", "Potion")
    assert status(player)["counters"] == {"potions": 0} and player.reading().state == "unhurt"


@pytest.mark.soak
def test_the_spare_keeps_their_own(stage):
    player = downed(anna(stage, EVERYTHING, {"spare": "Understudy"}))
    as_master(player, "Other character", "Close the menu")
    assert player.sees("Understudy") and player.number == 3
    player.wait(minutes=30)
    as_master(player, "Other character", "Close the menu")
    assert player.sees("Down", "Dead in ")


def test_a_monster_comes_back_by_itself(stage):
    player = downed(anna(stage, EVERYTHING, {"monsters": 1}))
    player.wait(minutes=2)
    player.wake()
    assert player.sees("Dead", "Coming back", "Wait 4:")
    player.wait(minutes=5)
    player.wake()
    assert player.number == 3


@pytest.mark.soak
def test_every_condition_at_once_and_every_action_used_fit_the_journal(stage):
    player = bench.player_of(stage, "both")
    player.choose("Действия", bench.CROWD)
    for number in (1, *range(4, 64)):
        player.choose("Меню")
        bench.take(player, f"Сложное действие {number:03}")
    assert len(status(player)["conditions"]) == 48
    player.wait(minutes=76)
    player.choose("Ответить", bench.CURE)
    assert len(status(player)["conditions"]) == 47


@pytest.mark.soak
def test_own_timers_wait_out_the_quiet_hours(stage):
    player = anna(stage, EVERYTHING + QUIET)
    set_time(player, 1, 55)
    player.wait(minutes=4)
    downed(player).wait(minutes=10)
    player.wake()
    assert player.sees("Quiet hours", "Down", "Clocks wait for 1", "Dead in 0:")
    player.wait(minutes=13)
    assert status(player)["dead"]
