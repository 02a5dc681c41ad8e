"""No death by a badge in a pocket, and the pause."""

import pytest

from tests.play.stage import SHORT_CLOCKS
from tests.play.steps import last, names, wound


def forgotten(stage, *labels, seconds=100):
    anna = stage.player("Anna", **SHORT_CLOCKS)
    wound(anna, *labels)
    anna.wait(seconds)
    anna.wake()
    return anna


@pytest.mark.parametrize(
    ("labels", "answer", "seen", "state"),
    [
        (("Heavy wound", "Torso"), "Yes, bandaged", "Bandaged", "heavy"),
        (("Light wound", "Left arm"), "Yes, bandaged", "Bandaged", "light"),
        (("A result I heard", "4 Coma"), "Yes, by a medic", "Stable", "coma"),
        (("Heavy wound", "Torso"), "Yes, it was paused", "Dead in 0:01", "heavy"),
    ],
)
def test_yes_applies_just_before_the_deadline_and_is_flagged(stage, labels, answer, seen, state):
    anna = forgotten(stage, *labels)
    assert anna.sees("Did help, or a pause, come in time")
    assert anna.reading().state == "dead"
    anna.choose("Answer", answer)
    assert anna.sees(seen)
    assert last(anna, "pocket", flagged=True, at=anna.events("deadline")[0]["at"] - 1)
    assert anna.reading().state == state


def test_each_deadline_is_asked_about_in_turn(stage):
    anna = forgotten(stage, "Light wound", "Left arm")
    anna.choose("Answer", "No")
    anna.power_cut()
    assert anna.sees("Died", "come in time")
    anna.choose("Answer", "Yes, bandaged")
    assert anna.sees("Heavy wound", "Bandaged")


def test_no_is_final_and_cannot_be_given_by_holding_b(stage):
    anna = forgotten(stage, "A result I heard", "4 Coma")
    assert "No" not in anna.options()
    anna.choose("Answer")
    assert anna.options() == ["Yes, by a medic", "Yes, it was paused", "No"]
    anna.choose("No")
    anna.power_cut()
    assert anna.sees("Dead", "No help in a coma")
    assert anna.options() == ["Menu"]


def test_a_helper_bandages_with_the_question_still_open(stage):
    anna = forgotten(stage, "Light wound", "Left arm", seconds=35)
    anna.accept()
    assert anna.sees("Heavy wound", "Bandaged")


def test_a_helper_finds_the_bandage_wherever_the_badge_was_left(stage):
    anna = stage.player("Anna")
    wound(anna, "Heavy wound", "Torso")
    anna.choose("Menu", "More", "Reminders")
    anna.wait(45)
    anna.press("b")
    anna.press("B")
    assert last(anna, "help", ops=[["bandage", None]])


def test_a_pause_stops_every_clock_for_the_night_and_a_new_wounds_too(stage):
    anna = stage.player("Anna")
    wound(anna, "Light wound", "Left arm")
    anna.choose("Menu", "Pause", "Pause")
    standing = anna.reading().dies_in
    anna.wait(minutes=8 * 60)
    anna.power_cut()
    assert anna.sees("Game paused") and anna.reading().dies_in == standing
    assert anna.options()[:2] == ["Resume the game", "Bandage is on"]
    anna.choose("Menu", "Wounds", "A result I heard", "4 Coma")
    anna.wait(minutes=60)
    anna.wake()
    assert anna.sees("Dead in 5:00")
    anna.choose("Resume the game")
    anna.wait(5)
    assert anna.sees("Dead in 4:5")
    assert names(anna) == ["wound", "pause", "wound", "resume"]
