"""One press too many costs nothing."""

import pytest

from larpbadge.virtual.choosing import focus
from larpbadge.virtual.old_labels import OLD_LABELS
from tests.firmware.faults.hands import as_master
from tests.play import words
from tests.play.steps import last, names, seconds_left, wound


@pytest.mark.parametrize(
    "labels",
    [
        ("Wounds", "Heavy wound", "Torso"),
        ("Wounds", "A result I heard", "4 Coma"),
        ("Wounds", "Light: left arm"),
        ("Pause", "Pause"),
    ],
)
def test_a_second_hold_changes_nothing(stage, labels):
    anna = stage.player("Anna")
    anna.choose(*labels)
    before = names(anna)
    anna.press("B")
    assert names(anna) == before and anna.screen == "home/menu"


def test_a_helper_still_finds_the_bandage_first_and_it_can_be_taken_back(stage):
    anna = stage.player("Anna")
    wound(anna, "Heavy wound", "Torso")
    anna.wait(11)
    anna.press("b")
    anna.press("B")
    assert anna.sees("Bandaged")
    anna.wait(20)
    anna.choose("Entered by mistake")
    assert anna.sees("Dead in 59:") and seconds_left(anna) < 3570


def test_a_forgotten_practice_ends_and_says_so(stage):
    anna = stage.player("Anna")
    anna.choose("Practice", "Wounds")
    anna.wait(150)
    anna.wake()
    assert anna.practising
    anna.wait(200)
    anna.wake()
    assert anna.sees("Practice is over") and not anna.practising
    anna.choose("OK", "Wounds", "Heavy wound", "Torso")
    assert anna.reading().state == "heavy"


def test_the_masters_menu_outlasts_a_talk_a_deadline_and_one_back_too_many(stage):
    anna = stage.player("Anna")
    wound(anna, "Finished off")
    as_master(anna)
    anna.wait(170)
    assert anna.screen == "master/master" and anna.reading().state == "dead"
    anna.back()
    anna.choose("Back to the menu", "Revive")
    assert last(anna, "master", action="revive") and len(anna.events("unlock")) == 1
    anna.press("B")
    assert anna.screen == "master/master"


def test_only_a_master_drops_a_fight_that_was_withdrawn_to_its_question(stage):
    anna = stage.player("Anna")
    anna.load_dice([2])
    anna.choose("The Line", "Throw", "Their total", "Theirs: 6", "Fall", "Entered by mistake")
    anna.power_cut()
    anna.home()
    assert anna.sees("Result waiting", "The Line") and not anna.dice
    anna.choose("Menu", "Fight")
    assert anna.options() == ["Continue"] and anna.sees("Only a master can drop it")
    as_master(anna, "Drop the fight", "Close the menu")
    assert anna.screen == "home/menu" and last(anna, "master", action="drop", kind="line")


@pytest.mark.parametrize(
    ("panel", "first", "second"),
    [("t-display", "A next, hold: back", None), ("c3-supermini", "A next", "A hold: back")],
)
def test_the_label_of_button_a_says_that_back_is_a_hold(stage, panel, first, second):
    anna = stage.player("Anna", panel)
    assert "A next" in anna.look().texts  # there is nothing to go back to
    anna.choose("Wounds")
    assert first in anna.look().texts
    anna.focus("Heavy wound")
    assert (second or first) in anna.look().texts


def test_a_script_chooses_a_renamed_option_by_its_old_label(stage):
    anna = stage.player("Anna")
    wound(anna, "Aid")
    before = anna.badge.presses
    focus("Medic", anna.look, lambda: anna.press("a"))
    assert (anna.look().focus, anna.badge.presses - before) == ("Medic has helped", 1)


def test_every_old_label_leads_to_an_option_of_today():
    today = {text for section in words.sections("en").values() for text in section.values()}
    assert set(OLD_LABELS) <= today
