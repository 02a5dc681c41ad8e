"""What was typed can be corrected. What was thrown or exchanged cannot."""

from scripts.bench.presses import play_turn
from tests.firmware.radio.couples import couple, gather, with_sheets
from tests.play.paired import pair
from tests.play.steps import after_throwing, last

NO_LIMBS = ("No",) * 4


def cannot_walk_away(player):
    player.power_cut()
    player.home()
    assert player.sees("Result waiting")
    player.choose("Menu", "The Line")
    assert player.options() == ["Continue"]
    player.accept()
    return True


def test_a_lost_line_waits_and_its_withdrawal_returns_to_the_question(stage):
    anna = stage.player("Anna")
    anna.load_dice([2])
    anna.choose("The Line", "Throw")
    assert anna.sees("Say it aloud")
    anna.choose("Enter their total", "Theirs: 6")
    assert cannot_walk_away(anna) and anna.sees("You die")
    anna.choose("Fall", "Entered by mistake")
    assert cannot_walk_away(anna) and anna.dice == [2]
    anna.choose("Enter their total", "Theirs: 1", "Done")
    assert last(anna, "line_told", result="won", corrected=True)
    assert anna.reading().state == "unhurt" and len(anna.events("line")) == 1


def test_an_abandoned_line_keeps_its_die_for_the_next(stage):
    anna = stage.player("Anna")
    anna.load_dice([2], [6])
    anna.choose("The Line", "Throw")
    for _ in range(2):
        anna.home()
        anna.choose("The Line", "Abandon it")
        assert anna.sees("That die still counts")
        anna.choose("Throw")
        assert anna.dice == [2]
    assert last(anna, "abandon", thrown=True) and last(anna, "line", kept=True)
    anna.choose("Enter their total", "Theirs: 1", "Done", "The Line", "Throw")
    assert anna.dice == [6]


def test_a_line_lost_by_radio_is_final_and_both_journals_name_the_other(stage):
    anna, boris = gather(stage, "Anna", "Boris")
    pair(anna, boris, "line")
    for player, die in ((anna, 2), (boris, 6)):
        player.load_dice([die])
        player.choose("Throw")
    anna.wait(2)
    assert anna.options() == ["Fall"] and cannot_walk_away(anna)
    anna.choose("Fall")
    boris.choose("Done")
    assert "Entered by mistake" not in anna.options()
    hers, his = (player.reading().fold["load"]["number"] for player in (anna, boris))
    assert last(anna, "line_end", opponent=his, by=his, state="dying")
    assert last(boris, "line_end", opponent=hers, by=None)


def test_a_duels_total_and_the_place_of_its_wound_can_be_corrected(stage):
    anna = stage.player("Anna")
    after_throwing(anna)
    anna.choose("They use none")
    assert anna.sees("Say aloud: 80")
    anna.choose("Theirs is more", *NO_LIMBS)
    assert cannot_walk_away(anna) and anna.sees("You lost", "Heavy: ask where")
    anna.choose("Correct my answers", "Theirs is less", "No", "No", "Yes", "No")
    assert anna.sees("You won", "Light: R arm 1 more: ask where")
    anna.choose("Place the wound", "Left leg", "Entered by mistake")
    assert cannot_walk_away(anna) and anna.sees("Total 80")
    anna.choose("Note their badge", "1", "2", "Done", "Place the wound", "Right leg")
    assert last(anna, "duel", opponent=12, by=12)
    body = anna.reading().fold["body"]
    assert body["light"] == ["right_leg", "right_arm"] and "heavy" not in body


def test_after_a_radio_duel_only_the_place_can_be_corrected(stage):
    anna, boris = couple(stage, "classic", "Anna", "Boris")
    play_turn(anna)
    anna.wait(1)
    with_sheets((anna, boris), [10] * 7 + [0, 10], [10] * 7 + [0, 20])
    anna.choose("Torso", "Entered by mistake")
    assert anna.sees("You lost", "You 80, they 90")
    assert "Correct my answers" not in anna.options()
    anna.choose("Left arm")
    his = boris.reading().fold["load"]["number"]
    assert last(anna, "duel", wounds=["heavy:left_arm"], opponent=his, by=his)


def test_a_failed_parry_cannot_be_abandoned(stage):
    anna = stage.player("Anna")
    anna.load_dice(*[[1] * 5] * 3)
    anna.choose("Dice duel", "Classic", "I start", "Parry a feint", "Stun")
    anna.choose("Throw", "Throw 5 dice", "Throw 5 dice")
    assert cannot_walk_away(anna)
    anna.choose("Next", "Done")
    assert "Entered by mistake" not in anna.options()


def test_real_dice_can_be_entered_again_until_a_row_is_filled(stage):
    anna = stage.player("Anna")
    anna.choose("Dice duel", "Use my own dice", "Classic", "I start")
    anna.choose("Enter my dice", *"44435", "No", "Correct my dice", *"44445", "No")
    assert anna.dice == [4, 4, 4, 4, 5]
    anna.home()
    anna.choose("Dice duel", "Abandon it")
    assert last(anna, "abandon", thrown=True)
