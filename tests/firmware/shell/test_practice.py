import pytest

from scripts.bench.presses import play_turn
from tests.play.stage import SHORT_CLOCKS
from tests.play.steps import names

FLOWS = (
    ("Fight", "Armed", "Their result", "0 Nothing", "OK"),
    ("Fight", "Death duel", "Unarmed", "Their result", "4 Coma", "Medic", "Aid", "Healed"),
    ("The Line", "Throw", "Their total", "Theirs: -8", "Done"),
    ("Fencing", "My moves", "2 left", "Use 1 of 2", "1 left"),
    ("Fists, shots", "I was shot", "Left leg", "Entered by mistake"),
    ("Pause", "Pause", "Resume the game"),
    ("Dice duel", "First blood", "I start"),
)


def test_every_flow_is_marked_and_leaves_nothing(stage):
    gold = stage.player("Gold")
    before = gold.reading().fold
    gold.choose("Practice")
    for flow in FLOWS:
        if flow[0] == "The Line":
            gold.load_dice([4])
        gold.home()
        for label in flow:
            gold.choose(label)
            assert gold.sees("PRACTICE") and "#" not in gold.text
    for _ in range(9):
        play_turn(gold)
    gold.choose("No more feints", "They use no more", "Equal")
    assert gold.sees("PRACTICE", "A draw")
    gold.choose("Done", "End practice")
    assert not gold.practising
    assert gold.reading().fold == before and names(gold) == []


@pytest.mark.parametrize("panel", ["t-display", "c3-supermini"])
def test_a_practice_result_cannot_lose_its_mark(stage, panel):
    anna = stage.player("Anna", panel)
    anna.choose("Practice", "The Line", "Throw")
    anna.pocket()
    anna.wake()
    assert anna.dice and anna.practising
    anna.power_cut()
    assert not anna.dice and anna.screen == "home/menu"


def test_practice_does_not_read_a_fixed_grid(stage):
    child, values = stage.player("Child"), set()
    for _ in range(6):
        child.choose("Practice", "Fight", "Pick a cell", "Armed", "Row 1", "Open cell 1")
        values.add(child.number)
        child.back()
        child.choose("End practice")
    assert len(values) > 1


def test_a_death_in_practice_harms_nobody(stage):
    anna = stage.player("Anna", **SHORT_CLOCKS)
    anna.choose("Practice", "Wounds", "Finished off")
    anna.wait(7)
    assert anna.sees("Dead", "PRACTICE")
    anna.choose("Menu", "End practice")
    assert anna.screen == "home/menu" and names(anna) == []


def test_the_warning_of_a_real_deadline_ends_practice(stage):
    anna = stage.player("Anna", **SHORT_CLOCKS)
    anna.choose("Wounds", "A result I heard", "4 Coma", "Menu", "Practice")
    for _ in range(35):
        if anna.practising:
            anna.wait(1)
            anna.press("a")
    assert anna.sees("Coma", "Dead in") and not anna.practising
