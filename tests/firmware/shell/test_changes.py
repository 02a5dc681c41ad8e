"""What a game's rules.toml changes in House and Sword, by the buttons."""

import pytest

from tests.play.steps import last, wound

RULES = """
[role.doctor]
label = "Doctor"

[changes]
off = ["line", "fists", "shot", "stun"]
concussion_lasts = "90 s"
bandage_lasts = "2 min"
heal_by = "doctor"

[rename]
Coma = "Stasis"
"""


@pytest.fixture
def anna(stage):
    return stage.player("Anna", rules_toml=RULES, roster_csv="name,level\nAnna,steel")


def test_a_renamed_term_is_renamed_in_options_titles_and_results(anna):
    wound(anna, "A result I heard", "4 Stasis")
    assert anna.look().title == "Stasis"
    anna.choose("Menu", "Results")
    assert anna.sees("Stasis")


def test_an_activity_that_is_off_leaves_the_menus_and_the_reminders(anna):
    offered = []
    for way in ((), ("Fight",), ("Wounds",), ("More", "Reminders")):
        anna.home()
        anna.choose(*way)
        offered += anna.place.labels
    assert {"Dice duel", "Death duel", "Bound", "Binding, search"} <= set(offered)
    assert not {"The Line", "Fists, shots", "Shot", "Shots", "Stunned", "Stunning"} & set(offered)


def test_a_concussion_wears_off(anna):
    wound(anna, "A result I heard", "1 Concussion")
    assert anna.sees("Concussed", "Over in 1:")
    anna.wait(95)
    anna.wake()
    assert anna.screen == "home/menu"


def test_a_bandage_slips_with_a_warning_and_the_wound_runs_on_from_where_it_stood(anna):
    wound(anna, "Heavy wound", "Torso")
    anna.wait(30)
    anna.choose("Bandage is on")
    assert anna.sees("Bandage holds ", "Dead in 61:")
    anna.wait(62)
    assert anna.badge.lit
    anna.wait(70)
    anna.wake()
    assert anna.screen == "hurt/heavy" and anna.sees("Dead in 59:1")
    anna.choose("Menu", "Results")
    assert anna.sees("The bandage slipped")


def test_healing_that_is_kept_for_a_doctor_asks_and_is_recorded(anna):
    wound(anna, "Heavy wound", "Torso")
    anna.choose("Aid", "Healed")
    assert anna.sees("Doctor")
    anna.choose("No")
    assert anna.reading().state == "heavy"
    anna.choose("Healed", "Yes")
    assert last(anna, "help", role="Doctor", state="unhurt")
