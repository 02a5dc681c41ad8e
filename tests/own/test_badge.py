"""The badge keeps its promises under own rules."""

from tests.own.hands import COMMONEST, anna, as_master, status, to_menu
from tests.own.timelines import Timeline

ARSENIC = Timeline("arsenic", {}, "").rules
BEADS = """
[bag.beads]
results = [{ label = "White", do = "hits + 1" }]
[action.operation]
do = "draw beads"
"""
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


def downed(stage, **options):
    player = anna(stage, **options)
    player.choose("I am hit", "I am hit")
    return player


def test_a_hit_takes_two_presses_from_a_dark_panel_and_a_second_hold_costs_nothing(stage):
    player = anna(stage)
    player.pocket()
    player.press("a")
    assert player.number == 2
    player.press("B")
    assert player.number == 1
    player.press("B")
    assert status(player)["counters"] == {"hits": 1}


def test_a_countdown_runs_through_sleep_and_a_power_cut_and_the_pocket_is_asked_about(stage):
    player = downed(stage)
    assert player.sees("Down", "Dead in 1", "Lie down")
    player.wait(minutes=5)
    player.power_cut()
    assert player.sees("Dead in 10:") or player.sees("Dead in 9:")
    player.wait(minutes=20)
    assert status(player)["dead"]
    player.wake()
    assert player.sees("Were you helped")
    player.choose("Answer")
    assert player.options() == ["A medic helped", "The game was paused", "Nobody helped"]
    player.choose("A medic helped")
    assert status(player) == {"counters": {"hits": 2}, "conditions": [], "dead": False}
    [answer] = player.events("pocket")
    assert answer["flagged"] and answer["role"] == "Medic"


def test_the_badge_warns_and_a_helper_finds_the_help_first(stage):
    player = downed(stage)
    player.pocket()
    player.wait(minutes=13)
    while not player.badge.lit:
        player.wait(5)
    player.pocket()
    player.wake()
    assert player.sees("Dead in 0:") and player.look().focus == "A medic helped"


def test_withdrawal_a_pause_and_practice(stage):
    player = downed(stage)
    player.choose("Entered by mistake")
    assert player.number == 1
    player.choose("Menu", "Practice", "I am hit", "I am hit")
    assert player.practising and player.sees("Down")
    player.choose("Menu", "End practice", "I am hit", "Menu", "Pause", "Pause")
    player.wait(minutes=60)
    player.choose("Resume the game")
    assert player.sees("Dead in 14:")
    assert [event["label"] for event in player.events("action")] == ["I am hit"] * 3


def test_what_chance_gave_is_shown_and_cannot_be_withdrawn(stage):
    player = anna(stage, COMMONEST + BEADS)
    player.choose("I am hit", "Operation")
    assert player.sees("Operation", "White", "#")
    player.choose("OK")
    assert player.number == 2 and "Entered by mistake" not in player.options()


def test_a_hidden_stage_shows_nothing_and_its_end_lights_the_panel(stage):
    player = anna(stage, ARSENIC)
    before = player.text
    player.choose("Arsenic")
    player.pocket()
    player.wake()
    assert player.text == before
    player.pocket()
    began = player.badge.now
    while not player.badge.lit:
        player.wait(5)
    assert player.badge.now - began > 200 and player.sees("Weakness", "nausea")


def test_a_master_voids_and_sets_and_the_spare_keeps_their_own(stage):
    player = downed(stage, cells={"hits": 2, "spare": "Understudy"})
    as_master(player, "Void an action", "Void this", "More", "Set a counter", "Hits 1", "0", "More")
    player.choose("Set a condition", "+ Down", "Set the timer", "2:00", "More", "Other character")
    player.choose("Close the menu")
    assert player.sees("Understudy") and player.number == 2
    player.wait(minutes=30)
    as_master(player, "Other character", "Close the menu")
    assert player.sees("Dead in 1:")
    as_master(player, "Set a condition", "Dead", "Start", "More", "Revive", "Close the menu")
    assert player.sees("Down", "Dead in 1", "Hits 0")


def test_a_poison_and_a_potion_in_a_game_of_house_and_sword(stage):
    player = anna(stage, POISON, {"level": "steel"}, rules="both")
    as_master(player, "Master's actions", "Poison", "Close the menu")
    assert player.screen == "home/menu"
    player.choose("Results")
    assert "Poison" not in player.text
    player.wait(minutes=6)
    player.home()
    assert player.sees("Heavy wound")
    to_menu(player)
    player.choose("Actions", "Potion")
    assert status(player)["counters"] == {"potions": 0} and player.reading().state == "unhurt"


def test_a_monster_comes_back_by_itself(stage):
    player = downed(stage, cells={"monsters": 1})
    player.wait(minutes=16)
    player.wake()
    assert player.sees("Dead", "Coming back", "left")
    player.wait(minutes=5)
    player.wake()
    assert player.number == 2


def test_a_damaged_file_of_rules_is_told_and_crashes_nothing(stage):
    player = downed(stage)
    player.damage("rules-")
    player.power_cut()
    player.wait(minutes=20)
    player.wake()
    assert player.sees("Rules damaged")
