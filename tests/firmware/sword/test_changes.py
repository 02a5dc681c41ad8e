"""Sword under a master's changes: to a character, to a setting, and in rules.toml."""

from tests.play.steps import after_throwing, last, wound

CHANGES = """
[changes]
off = "duel, shot, finish"
[rename]
"The Line" = "The Wall"
"""


def test_a_duel_is_finished_at_the_level_at_which_it_began(stage):
    gold = stage.player("Gold")
    gold.load_dice([6] * 5)
    gold.choose("Dice duel", "Classic", "I start")
    gold.alter(grants={"level": None, "feints": {}})
    gold.home()
    gold.choose("Continue")
    assert gold.sees("Turn 1/9", "Penta")
    gold.choose("Throw", "Penta: 90")
    assert gold.sees("Turn 2/9")


def test_a_game_may_let_the_wounds_of_one_duel_add_up(stage):
    anna = stage.player("Anna", duel_wounds_worsen="true")
    after_throwing(anna)
    anna.choose("They use none", "Equal", "Yes", "Yes", "No", "No")
    assert anna.sees("Light: L leg", "Heavy: R leg")
    anna.accept()
    assert last(anna, "duel", state="heavy")


def test_the_ill_fall_to_one_blow(stage):
    boris = stage.player("Boris")
    wound(boris, "Fell ill")
    boris.choose("Fists, shots", "Blows I can take")
    assert boris.sees("civilian: 1 blow From military: 1 blow", "You are ill")


def test_what_is_switched_off_is_in_no_menu(stage):
    anna = stage.player("Anna", rules="sword", rules_toml=CHANGES)
    assert anna.options()[:2] == ["The Wall", "Wounds"]
    anna.choose("Fists, shots")
    assert "I was shot" not in anna.options()
    anna.choose("Reminders")
    assert not {"Shots", "Finishing off"} & set(anna.options())


def test_a_renamed_row_is_renamed_on_the_sheet_too(stage):
    rules = '[rename]\n"Small order" = "Ladder"\n"Quatra" = "Carre"'
    anna = stage.player("Anna", "c3-supermini", rules="sword", rules_toml=rules)
    anna.load_dice([1, 2, 3, 4, 6])
    anna.choose("Dice duel", "Classic", "I start")
    assert anna.sees("Ladd", "Carr") and "Quat" not in anna.text
    anna.choose("Throw", "Choose a row")
    assert {"Ladder: 20", "Zero for Carre"} <= set(anna.options())
