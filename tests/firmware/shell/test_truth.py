"""The first screen says what matters most, and only what is true."""

import pytest

from badge.screen.style import FILL, Style
from tests.firmware.faults.hands import as_master
from tests.play.steps import last, names, open_value, wound

SHORT = {"light_to_heavy": '"40s"', "heavy_to_death": '"100s"', "warn_before": '"5s"'}


def test_a_new_light_wound_does_not_hide_the_time_to_death(stage):
    anna = stage.player("Anna", **SHORT)
    wound(anna, "Heavy wound", "Torso")
    wound(anna, "Light wound", "Left leg")
    assert anna.sees("Heavy wound", "Dead in 1:3") and "Heavy in" not in anna.text
    anna.wait(20)
    for _ in range(30):  # the light wound's deadline changes nothing, and lights nothing
        anna.wait(1)
        assert not anna.badge.lit
    anna.wake()
    assert anna.screen == "hurt/heavy" and last(anna, "deadline", hidden=True)
    anna.wait(100)
    anna.choose("Answer", "No")
    assert anna.sees("Dead", "Bled out") and len(anna.events("pocket")) == 1


def test_a_light_wound_after_a_bandaged_heavy_one_shows_both_its_stages(stage):
    anna = stage.player("Anna")
    wound(anna, "Heavy wound", "Torso")
    anna.choose("Bandage is on")
    wound(anna, "Light wound", "Not a limb")
    assert "Dead in 75:00" in anna.text or anna.sees("Dead in 74:5")


@pytest.mark.parametrize("help_", ["Medic has helped", "Stop the clocks", "Revive"])
def test_only_a_bandage_is_called_one(stage, help_):
    anna = stage.player("Anna", **SHORT)
    wound(anna, "Heavy wound", "Torso")
    if help_ == "Medic has helped":
        anna.choose("Bandage is on", "Aid", help_)
    else:
        anna.wait(105 if help_ == "Revive" else 0)
        as_master(anna, help_, "Close the menu")
    assert anna.sees("Heavy wound", "Stable") and "Bandaged" not in anna.text


def test_a_wound_with_no_place_is_not_put_in_the_torso(stage):
    anna, amber = stage.player("Anna"), Style(240, 135, True).accent
    wound(anna, "Light wound", "Not a limb")
    parts = [op for op in anna.look().ops if op[0] == FILL and op[1] < 40 and 19 <= op[2] < 100]
    assert sorted(op[5] for op in parts) == [0] * 6 + [amber] * 6  # every part is hollow
    anna.choose("Where it hurts")
    assert anna.sees("Light: no place named")


def test_a_countdown_that_was_switched_off_says_what_to_do(stage):
    anna = stage.player("Anna")
    wound(anna, "Heavy wound", "Torso")
    anna.power_cut()
    assert anna.sees("Dead in ", "Was off: tell master")


def test_results_and_the_void_say_what_was_undone(stage):
    anna = stage.player("Anna")
    wound(anna, "Light wound", "Left leg")
    wound(anna, "Light wound", "Right arm")
    wound(anna, "Heavy wound", "Torso")
    anna.choose("Entered by mistake")
    leg, arm, torso = (event["n"] for event in anna.events("wound"))
    as_master(anna, "Void an action")
    assert anna.sees("Light wound: Right arm")
    anna.choose("Older")
    assert anna.sees("Light wound: Left leg")
    anna.choose("Void this")
    assert anna.sees("Voided: Light wound: Left leg")
    anna.choose("Close the menu", "Menu", "Results")
    for words in (
        (f"Master voided #{leg}", "Light wound: Left leg"),
        (f"You withdrew #{torso}", "Heavy wound: Torso"),
        ("Withdrawn", "Torso", "Does not count"),
        ("Earlier", f"#{arm} ", "Right arm"),
        ("Voided", "Left leg", "Does not count"),
    ):
        assert anna.sees(*words)
        anna.choose("Older")


@pytest.mark.parametrize(
    ("labels", "seconds"),
    [(("A result I heard", "4 Coma"), 0), (("Finished off",), 0), (("Finished off",), 125)],
)
def test_the_comatose_the_dying_and_the_dead_fight_only_in_practice(stage, labels, seconds):
    anna = stage.player("Anna")
    anna.choose("Dice duel", "Classic", "I start")
    wound(anna, *labels)
    anna.wait(seconds)
    anna.power_cut()
    assert anna.screen.startswith("hurt/")
    anna.choose("Menu")
    assert not {"Fight", "The Line", "Dice duel", "Fists, shots", "Fencing"} & {*anna.options()}
    anna.choose("Practice", "Wounds", *labels, "Menu", "Fight", "Armed")
    assert anna.practising and "reveal" not in names(anna)


@pytest.mark.parametrize(
    ("labels", "said"),
    [
        (("Heavy wound", "Torso"), "heavily wounded"),
        (("Stunned",), "You are stunned"),
        (("Bound",), "You are bound"),
    ],
)
def test_the_helpless_are_reminded_and_not_blocked(stage, labels, said):
    child = stage.player("Child")
    wound(child, *labels)
    child.choose("Menu", "Fight")
    assert child.sees(said, "cannot fight")
    child.choose("Fight anyway")
    open_value(child, 2)
    assert last(child, "reveal", value=2)


@pytest.mark.parametrize("labels", [("Finished off",), ("Shot", "Head or heart")])
def test_the_stunned_are_reminded_before_they_are_finished_off(stage, labels):
    anna = stage.player("Anna")
    wound(anna, "Stunned")
    for answer, state in (("Not finished off", "unhurt"), ("Finished anyway", "dying")):
        wound(anna, *labels)
        assert anna.sees("The stunned cannot be finished off")
        anna.choose(answer)
        assert anna.reading().state == state


def test_a_commoner_is_offered_no_swordplay_until_a_master_grants_a_level(stage):
    child = stage.player("Child")
    assert child.options()[:5] == ["Fight", "The Line", "Wounds", "Fists, shots", "Results"]
    child.choose("More")
    assert "Turn hints off" not in child.options()
    as_master(child, "Skills", "Sword level", "Steel", "Close the menu")
    assert "Dice duel" in child.options()


def test_the_ill_fall_to_one_blow_until_they_recover(stage):
    anna = stage.player("Anna")
    wound(anna, "Fell ill")
    anna.power_cut()
    assert anna.screen == "home/menu" and anna.sees("Ill")
    anna.choose("Fists, shots", "Blows I can take")
    assert anna.sees("civilian: 1 blow")
    wound(anna, "Aid", "Healed")
    assert anna.sees("Ill")
    wound(anna, "Aid", "Recovered")
    anna.choose("Fists, shots", "Blows I can take")
    assert anna.sees("civilian: 2 blows")
