"""House under a game's own changes: a smaller card, activities switched off, other names."""

from larpbadge.games.house import cards
from larpbadge.printing.people import Person
from tests.play.bare import Air, Bare

CHANGES = """
[changes]
card_cells = 10
off = ["group", "death_duel"]
[rename]
Coma = "Stasis"
"""
GAME = {"rules": "house", "rules_toml": CHANGES, "roster_csv": "name,adult\nAnna,yes"}


def test_a_smaller_card_is_counted_picked_spent_and_refilled(stage):
    anna = stage.player("Anna", **GAME)
    assert anna.reading().left == {"armed": 10, "unarmed": 10}
    anna.choose("Fight", "Pick a cell", "Armed")
    assert anna.sees("10 cells left") and anna.options() == ["Row 1", "Row 2"]
    anna.choose("Row 2")
    assert anna.options() == ["Open cell 1", "Open cell 2", "Open cell 3"]
    anna.home()
    for _ in range(11):
        anna.choose("Fight", "Armed")
        anna.back()
    values = [event["value"] for event in anna.events("reveal")][:10]
    assert [values.count(value) for value in range(5)] == anna.reading().character["armed"]
    assert len(anna.events("refill")) == 1
    assert anna.reading().left == {"armed": 9, "unarmed": 10}


def test_the_paper_card_is_as_small(stage):
    (character,) = stage.game(**GAME).cast().characters
    values = [cell.value for cell in cards.cells(Person(character, None), "armed", b"secret")]
    assert [values.count(value) for value in range(5)] == character["armed"]
    assert len(values) == 10


def test_what_is_off_leaves_the_menus_and_a_term_has_its_new_name(stage):
    anna = stage.player("Anna", **GAME)
    anna.choose("Fight")
    assert anna.options() == ["Armed", "Unarmed", "By radio", "Pick a cell", "With children"]
    anna.choose("By radio")
    assert anna.options() == ["One on one"]
    anna.back()
    anna.choose("Armed", "Enter their result", "4 Stasis")
    assert anna.sees("Stasis") and anna.reading().state == "coma"


def test_with_ages_off_a_child_is_not_capped_by_hand_or_by_radio():
    air, settings, grid = Air(), {"off": ["ages"]}, {"armed": "4" * 42}
    child, adult = (Bare(air, settings, grid=grid, adult=adult) for adult in (False, True))
    for label in ("Fight", "By radio", "One on one", "They see the same", "Armed"):
        for hand in (child, adult):
            hand.choose(label)
        air.wait(1)
    assert child.number == 4
    alone = Bare(air, settings, grid=grid)
    alone.choose("Fight")
    assert "With adults" not in alone.glance().options
    alone.choose("Armed")
    assert "adults" not in alone.text
