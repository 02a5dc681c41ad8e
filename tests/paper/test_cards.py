from collections import Counter

import pytest

from badge.store.fresh import fresh_character
from tests.paper.games import Badge, new_game, placed, run, struck, text_of

GRID = "01234" * 8 + "43"
ROWS = [
    {"name": "Ёжик", "armed": "4/8/14/13/3", "unarmed": "30", "spare": "Spare"},
    {"name": "Fixed", "armed_grid": GRID},
    {"name": "Spare", "armed": "42/0/0/0/0"},
]


@pytest.fixture
def game(tmp_path):
    return new_game(tmp_path / "игра", ROWS, "house")


def faces(game, *arguments, file="cards.pdf"):
    """Each face as printed: its page, name, side, 42 digits and their places."""
    assert run("print", game.path, *arguments, "--only", "cards") == 0
    found = []
    for page, texts in enumerate(placed(game.path / "print" / file)):
        for index, (_, _, text) in enumerate(texts):
            if text in ("Armed", "Unarmed"):
                cells = [each for each in texts[index:] if each[2].isdigit()][:42]
                digits = "".join(digit for _, _, digit in cells)
                found.append((page, texts[index - 1][2], text, digits, cells))
    return found


def cards(game, *arguments, **file):
    return {(name, side): digits for _, name, side, digits, _ in faces(game, *arguments, **file)}


def test_a_card_holds_its_mix_shuffled_or_its_exact_grid(game):
    printed = cards(game)
    armed = printed["Ёжик", "Armed"]
    assert [armed.count(value) for value in "01234"] == [4, 8, 14, 13, 3]
    assert armed != "".join(sorted(armed))
    assert Counter(printed["Ёжик", "Unarmed"]) == {"0": 12, "1": 30}
    assert printed["Fixed", "Armed"] == GRID


def test_printing_again_gives_the_same_card_and_another_game_does_not(game, tmp_path):
    first = cards(game)["Ёжик", "Armed"]
    Badge(game, "Ёжик")
    assert cards(game, "ежик", file="cards-Ёжик.pdf")["Ёжик", "Armed"] == first
    assert cards(new_game(tmp_path / "other", ROWS, "house"))["Ёжик", "Armed"] != first


def test_opened_cells_are_struck_and_the_rest_hold_what_remains(game):
    badge, fixed = Badge(game, "Ёжик"), Badge(game, "Fixed")
    for cell in (0, 17, 41):
        badge.reveal("armed", cell, 4)
    fixed.reveal("armed", 2, 2)
    badge.pull()
    fixed.pull()
    printed = cards(game)
    armed = printed["Ёжик", "Armed"]
    assert [cell for cell, digit in enumerate(armed) if digit == "4"] == [0, 17, 41]
    assert [armed.count(value) for value in "0123"] == [4, 8, 14, 13]
    assert printed["Fixed", "Armed"] == GRID
    assert struck(game.path / "print" / "cards.pdf") == 4


def test_a_spent_side_is_printed_refilled_with_a_new_shuffle(game):
    fresh = cards(game)["Ёжик", "Unarmed"]
    badge = Badge(game, "Ёжик")
    badge.add("reveal", side="unarmed", cell=41, value=1, set={"unarmed": "0" * 12 + "1" * 30})
    badge.pull()
    refilled = cards(game)["Ёжик", "Unarmed"]
    assert refilled != fresh and Counter(refilled) == Counter(fresh)
    assert struck(game.path / "print" / "cards.pdf") == 0
    assert "this side is refilled" in text_of(game.path / "print" / "cards.pdf")


def test_a_mix_changed_since_the_read_still_fills_the_card(game):
    badge = Badge(game, "Spare")
    badge.reveal("armed", 5, 3)  # the roster has no 3 for this character any more
    badge.pull()
    assert cards(game)["Spare", "Armed"] == "0" * 5 + "3" + "0" * 36


def test_a_spare_in_play_and_its_owner_each_keep_their_own_cells(game):
    badge = Badge(game, "Ёжик")
    for cell in (1, 2, 3):
        badge.reveal("armed", cell, 4)
    bench = {key: badge.state[key] for key in fresh_character()}
    badge.add("master", action="spare", set={**fresh_character(), "who": 1, "bench": bench})
    badge.reveal("armed", 0, 1)
    badge.pull()
    printed = cards(game)
    assert printed["Ёжик", "Armed"][1:4] == "444"
    assert printed["Spare", "Armed"] == "1" + "0" * 41


@pytest.mark.parametrize("layout", [(), ("--duplex",)], ids=["folded", "duplex"])
def test_the_back_lies_exactly_behind_the_front(game, layout):
    printed = faces(game, *layout)
    backs = {name: (page, cells) for page, name, side, _, cells in printed if side == "Unarmed"}
    fronts = [(page, name, cells) for page, name, side, _, cells in printed if side == "Armed"]
    assert len(fronts) == len(backs) == 3
    for page, name, cells in fronts:
        back_page, back = backs[name]
        assert back_page == page + len(layout)
        digit = 2.28  # wide, and placed by its left edge
        assert 210 - cells[0][0] - digit == pytest.approx(back[6][0], abs=0.1)
        assert [y for _, y, _ in cells] == [y for _, y, _ in back]
