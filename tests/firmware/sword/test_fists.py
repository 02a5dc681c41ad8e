import pytest

from tests.play.steps import last, wound


@pytest.mark.parametrize(
    ("name", "need", "take"),
    [
        ("Anna", "Civilian: 2 blows Military: 3 blows", "civilian: 2 blows From military: 1 blow"),
        ("Boris", "Civilian: 1 blow Military: 2 blows", "civilian: 3 blows From military: 2 blows"),
    ],
)
def test_blows_needed_and_taken(stage, name, need, take):
    player = stage.player(name)
    player.choose("Fists, shots", "Blows I need")
    assert player.sees(need, "Wounded, ill: 1 blow")
    player.choose("OK", "Blows I can take")
    assert player.sees(take)


def test_the_wounded_fall_to_one_blow(stage):
    boris = stage.player("Boris")
    wound(boris, "Light wound", "Left arm")
    boris.choose("Menu", "Fists, shots", "Blows I can take")
    assert boris.sees("civilian: 1 blow From military: 1 blow")


@pytest.mark.parametrize(
    ("where", "seen", "op"),
    [
        ("No zone named", "Heavy wound", ["heavy", "torso"]),
        ("Right arm", "Right arm is useless", ["light", "right_arm"]),
        ("Head or heart", "Dying", ["finish", None]),
    ],
)
def test_a_shot_taken(stage, where, seen, op):
    anna = stage.player("Anna")
    anna.choose("Fists, shots", "I was shot", where)
    assert anna.sees(seen)
    assert last(anna, "wound", ops=[op])


def test_what_is_only_acted_has_a_reminder(stage):
    anna = stage.player("Anna")
    anna.choose("Fists, shots", "Reminders")
    assert {"Holds", "Shots", "Finishing off", "Binding, search"} <= set(anna.options())
    anna.choose("Holds")
    assert anna.sees("takes two")
