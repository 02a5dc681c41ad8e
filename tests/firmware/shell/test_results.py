"""An old result cannot be shown as a new one."""

import re

import pytest

from tests.play.steps import open_value, wound


@pytest.mark.parametrize(
    ("labels", "event"),
    [
        (("Fight", "Armed"), "reveal"),
        (("The Line", "Throw"), "line"),
        (("Dice duel", "Classic", "I start", "Throw"), "throw"),
    ],
)
def test_a_result_carries_its_number_and_its_age(stage, labels, event):
    anna = stage.player("Anna")
    anna.choose(*labels)
    number = anna.events(event)[0]["n"]
    anna.wait(20)
    assert re.search(rf"#{number} · 2[01] s", anna.text)
    anna.wait(minutes=7)
    anna.wake()
    assert anna.sees(f"#{number} · 7 min")
    anna.power_cut(3600)
    assert re.search(rf"#{number} · >\d", anna.text)


def test_a_player_looks_back_through_their_results(stage):
    child = stage.player("Child")
    child.alter(grants={"level": "steel"})
    child.choose("Fight")
    open_value(child, 3)
    child.choose("Their result", "0 Nothing", "OK")
    child.load_dice([5], [4, 4, 4, 3, 5])
    child.choose("The Line", "Throw", "Their total", "Theirs: 2", "Done")
    child.choose("Dice duel", "Classic", "I start", "Throw", "Choose a row", "Set: 24")
    wound(child, "Light wound", "Left arm")
    child.choose("Bandage", "Menu", "Results")
    events = [event for event in child.events() if event["event"] != "duel_start"]
    told = ("Bandage", "Light wound", "Set: 24", "Throw", "Won with 5", "Theirs is less")
    told += ("The Line",)
    for event, words in zip(events[::-1], (*told, "Dealt 3, took 0", "3 Cell Armed"), strict=False):
        assert child.sees(f"#{event['n']} ", "Earlier", words)
        assert child.dice == event.get("dice", [event["die"]] if "die" in event else [])
        child.choose("Older")
    assert child.sees("nothing earlier")
