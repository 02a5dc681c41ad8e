from tests.play.steps import last, seconds_left


def throw(player, *dice):
    player.load_dice(*([die] for die in dice))
    player.choose("The Line", "Throw")


def test_the_modifier_is_added_and_the_higher_total_lives(stage):
    gold = stage.player("Gold")
    throw(gold, 4)
    assert (gold.dice, gold.number) == ([4], 6)
    assert last(gold, "line", die=4, total=6)
    gold.choose("Enter their total", "Theirs: 5")
    assert gold.sees("You live", "You 6, they 5")
    gold.accept()
    assert last(gold, "line_end", result="won")
    assert gold.reading().state == "unhurt"


def test_a_tie_is_thrown_again_and_the_loser_has_last_words(stage):
    anna = stage.player("Anna")
    throw(anna, 4, 2)
    anna.choose("Enter their total", "Theirs: 5")
    assert anna.sees("A tie")
    anna.choose("Throw again", "Throw", "Enter their total", "Theirs: 4")
    assert anna.sees("You die", "Last words: 2:00")
    anna.press("b")
    assert anna.reading().state == "unhurt"
    anna.accept()
    assert anna.sees("Dying", "last words") and seconds_left(anna) == 120
    anna.wait(125)
    anna.choose("Answer", "No")
    assert anna.sees("Dead", "Fell on the Line")


def test_two_natural_1s_kill_both_whatever_the_modifiers(stage):
    gold = stage.player("Gold")
    throw(gold, 1)
    gold.choose("Enter their total", "No", "Theirs: 2")
    assert gold.sees("You live")
    gold.choose("Correct their total", "Yes")
    assert gold.sees("Both die")
    gold.accept()
    assert last(gold, "line_end", result="both", state="dying")


def test_a_bad_die_cannot_be_quietly_thrown_again(stage):
    anna = stage.player("Anna")
    throw(anna, 2)
    anna.power_cut()
    anna.back()
    anna.choose("The Line")
    assert anna.options() == ["Continue", "Abandon it"]
    anna.accept()
    assert anna.dice == [2]
