"""What makes the badge usable mid-scene."""

import pytest

from tests.play.steps import names, wound

MENU = ["Fight", "The Line", "Dice duel", "Wounds", "Fists, shots", "Fencing"]


@pytest.mark.parametrize("button", ["a", "b", "A", "B"])
def test_the_press_that_wakes_does_nothing_else(stage, button):
    anna = stage.player("Anna")
    anna.choose("Fight")
    for darken in (lambda: anna.wait(11), anna.pocket):
        darken()
        assert not anna.badge.lit
        anna.press(button)
        assert (anna.screen, anna.look().focus) == ("house/fight", "Armed")
    assert names(anna) == []


def test_the_panel_stays_lit_10_seconds_and_30_on_a_result(stage):
    anna = stage.player("Anna")
    for labels, seconds in ((("Fight",), 10), (("Armed",), 30)):
        anna.choose(*labels)
        anna.wait(seconds - 1)
        assert anna.badge.lit
        anna.wait(2)
        assert not anna.badge.lit


def test_the_main_items_keep_their_places(stage):
    gold = stage.player("Gold")
    whole = gold.options()
    assert whole[:6] == MENU
    gold.choose("Dice duel", "Classic", "I start")
    wound(gold, "Light wound", "Left arm")
    gold.choose("Menu")
    assert gold.options() == whole + ["Entered by mistake"]
    gold.choose("Practice")
    assert gold.options()[:6] == MENU


@pytest.mark.parametrize(
    "labels",
    [("Fight", "Armed"), ("The Line", "Throw"), ("Dice duel", "Classic", "I start", "Throw")],
)
def test_one_press_hides_a_result(stage, labels):
    anna = stage.player("Anna")
    anna.choose(*labels)
    anna.press("A")
    assert anna.screen == "home/menu" and not anna.dice


@pytest.mark.parametrize(
    "labels",
    [
        ("More", "My character", "Skills", "Sword"),
        ("Fencing", "My moves"),
        ("Fight", "Pick a cell", "Armed", "Row 1"),
        ("Fists, shots", "Blows I need"),
        ("Dice duel", "Classic", "I start", "Feint"),
    ],
)
def test_a_waking_badge_shows_no_skill_and_no_card(stage, labels):
    gold = stage.player("Gold")
    gold.choose(*labels)
    secret = gold.screen
    gold.wait(35)
    gold.wake()
    assert gold.screen != secret
    assert not [word for word in ("Fighter", "Disarm", "cells", "blows") if word in gold.text]


def test_night_brightness_is_dimmer_and_is_remembered(stage):
    anna = stage.player("Anna")
    day = anna.badge.panel.brightness
    anna.choose("More", "Dim for night")
    anna.power_cut()
    assert 0 < anna.badge.panel.brightness < day / 2
    anna.choose("More", "Full brightness")
    assert anna.badge.panel.brightness == day


def test_a_player_takes_the_other_language(stage):
    anna = stage.player("Anna")
    anna.choose("More", "Русский")
    anna.power_cut()
    assert anna.sees("Драка", "Линия", "Дуэль", "Ранения")


def test_russian_counts_take_their_right_form(stage):
    anna = stage.player("Anna", language="ru")
    anna.choose("Ранения", "Царапины")
    assert anna.options()[::4] == ["+1 царапина", "+5 царапин"]
    assert anna.options()[1] == "+2 царапины"
