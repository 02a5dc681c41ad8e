"""A House fight says what to do next, and what was typed in it can be corrected."""

import pytest

from tests.firmware.faults.hands import due_code
from tests.firmware.radio.couples import couple, gather
from tests.play.paired import search
from tests.play.steps import last, open_value


def death_duel(player, *rounds):
    """Each round is the value to open, and the result that is told."""
    player.choose("Fight", "Death duel")
    for value, told in rounds:
        open_value(player, value)
        player.choose("Enter their result", f"{told} *")


def test_a_child_is_told_what_an_adult_would_suffer_and_can_deal_that(stage):
    child = stage.player("Child")
    child.choose("Fight")
    open_value(child, 4)
    assert child.number == 4 and child.sees("Say it aloud", "With adults: 1")
    child.choose("With adults: 1")
    assert child.number == 1 and child.sees("(the cell: 4)")
    child.choose("Enter their result", "0 Nothing")
    assert last(child, "fight", mode="children", dealt=1)
    assert len(child.events("reveal")) == 1


@pytest.mark.parametrize(("name", "value"), [("Adult", 4), ("Child", 1)])
def test_no_hint_where_the_cap_would_change_nothing(stage, name, value):
    player = stage.player(name)
    player.choose("Fight")
    open_value(player, value)
    assert "adults" not in player.text


def test_nor_in_a_game_whose_roster_has_no_ages(stage):
    anna = stage.player("Anna", rules="house", roster_csv="name,armed\nAnna,0/0/0/42/0")
    anna.choose("Fight", "Armed")
    assert anna.number == 3 and "adults" not in anna.text


def test_a_0_told_to_the_wounded_is_no_new_wound(stage):
    anna = stage.player("Anna")
    anna.choose("Wounds", "Light wound", "Left leg", "Menu", "Fight", "Armed")
    anna.choose("Enter their result", "0 Nothing")
    assert anna.sees("No new wound", "Light wound")
    assert "Unhurt" not in anna.text and "Leave" not in anna.text


def test_after_hiding_a_result_continue_comes_first_and_later_gives_way(stage):
    anna = stage.player("Anna")
    anna.choose("Fight", "Armed")
    value = anna.number
    anna.back()
    anna.choose("Fight")
    anna.press("B")
    assert anna.number == value and len(anna.events("reveal")) == 1
    anna.back()
    anna.wait(minutes=11)
    anna.choose("Fight")
    assert anna.look().focus == "Armed" and "Continue" in anna.options()


def test_a_fighter_who_shifts_takes_ten_presses(stage):
    fighter = stage.player("Fighter")
    fighter.wait(11)
    fighter.choose("Fight", "Unarmed", "Fighter +1*", "They said 4")
    assert fighter.badge.presses == 10
    assert last(fighter, "fight", told=4, dealt=fighter.events("reveal")[0]["value"] + 1)


def test_a_stray_second_hold_on_fighter_is_undone(stage):
    fighter = stage.player("Fighter")
    fighter.choose("Fight")
    open_value(fighter, 2)
    fighter.press("B")
    assert fighter.number == 3
    fighter.choose("Undo Fighter", "Fighter -1: 1", "They said 0")
    assert last(fighter, "fight", dealt=1)


def test_a_mistyped_result_is_asked_again_with_the_same_cell(stage):
    fighter = stage.player("Fighter")
    fighter.choose("Fight")
    open_value(fighter, 2)
    fighter.choose("They said 0", "Entered by mistake")
    assert fighter.number == 2
    assert not [label for label in fighter.options() if "Fighter" in label]  # it has been said
    fighter.choose("Enter their result", "3 Heavy wound")
    assert fighter.reading().state == "heavy" and len(fighter.events("reveal")) == 1


def test_a_round_is_numbered_and_its_answer_can_be_corrected(stage):
    child = stage.player("Child")
    death_duel(child, (1, 3))
    child.choose("Correct their number")
    assert child.sees("Round 1") and child.number == 1
    child.choose("Enter their result", "1 Concussion")
    open_value(child, 4)
    assert child.sees("You deal", "Round 2")
    child.choose("Enter their result", "0 Nothing")
    assert child.sees("Duel won", "Concussion", "You take it. Rounds: 2")


def test_voiding_a_cell_in_round_3_keeps_the_duel_and_the_wound_owed(stage):
    child = stage.player("Child")
    death_duel(child, (1, 3), (2, 0))
    open_value(child, 3)
    child.home()
    child.choose("More", "Master", *due_code(child), "Void*", "Void this", "Close the menu")
    assert child.reading().left["armed"] == 40
    child.choose("Fight", "Continue")
    assert child.sees("Round 3")
    open_value(child, 4)
    child.choose("Enter their result", "0 Nothing")
    assert child.reading().state == "heavy"


def test_a_result_that_came_by_radio_waits_to_be_taken_and_stays(stage):
    child, other = couple(stage, "single", "Child", "Fighter")
    for player, value in ((child, 0), (other, 3)):
        open_value(player, value)
        player.choose("Send it")
    child.wait(2)
    child.power_cut()
    child.home()
    child.choose("Menu", "Fight")
    assert child.options() == ["Continue"]
    child.choose("Continue", "Take it")
    number = other.reading().load["number"]
    assert last(child, "fight", told=3, opponent=number, by=number)
    child.choose("Menu")
    assert "Entered by mistake" not in child.options()


def test_badges_with_other_rule_settings_say_so_and_do_not_pair(stage):
    child, other = gather(stage, "Child", "Fighter")
    load = other.reading().load
    other.alter(load=load | {"settings": load["settings"] | {"fighter_beats_cap": False}})
    for player in (child, other):
        search(player, "single")
    child.wait(1)
    for player in (child, other):
        assert player.sees("Your settings differ. Tell a master.")
        assert player.options() == ["Go on by hand"]
    child.choose("Go on by hand", "Armed")
    assert not child.events("pair") and child.events("reveal")


def test_a_fight_by_hand_can_note_the_opponents_badge(stage):
    anna = stage.player("Anna")
    anna.choose("Fight", "Armed", "Enter their result", "Note their badge", "4", "0", "Done")
    anna.choose("Their badge: 40", "1", "7", "Done")
    anna.choose("4 Coma")
    assert last(anna, "fight", opponent=17, by=17)
