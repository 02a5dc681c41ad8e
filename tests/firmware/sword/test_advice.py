import json
import os
import subprocess
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from badge.games.sword.duel import advice, dice
from badge.settings import defaults
from larpbadge import bundle
from larpbadge.games.sword.odds import turn
from larpbadge.games.sword.odds.sheets import Thrower
from larpbadge.virtual.interpreter import micropython
from scripts import tune_advice
from scripts.bench.advice import measure
from tests.cases.strategies import games, hands, quick

GAME = defaults()
open_sheets = st.sets(st.integers(0, 8), min_size=1).map(lambda rows: only(*rows))


def only(*rows):
    return [None if row in rows else 0 for row in range(9)]


def kept(hand, bits):
    return sorted(die for place, die in enumerate(hand) if bits >> place & 1)


@quick
@given(hands, st.integers(1, 3), open_sheets, games, st.sampled_from([0, 25, 999]))
def test_a_suggestion_is_always_a_legal_move(hand, throws, sheet, game, floor):
    row, keep = advice.suggest(hand, throws, sheet, game, floor)
    if row is None:
        assert throws < 3 and 0 <= keep < 31
    else:
        assert sheet[row] is None
        assert row == advice.best_row(hand, throws == 1, sheet, game, floor)
    assert Thrower(game).suggest(tuple(hand), throws, sheet, floor) == (row, keep)


@pytest.mark.parametrize(
    ("hand", "throws", "sheet", "row", "keep"),
    [
        ([6, 2, 3, 5, 4], 1, dice.new_sheet(False), dice.LARGE_ORDER, None),
        ([4, 4, 4, 4, 4], 2, dice.new_sheet(True), dice.PENTA, None),
        ([5, 2, 4, 3, 5], 2, only(dice.LARGE_ORDER), None, [2, 3, 4, 5]),
        ([1, 6, 3, 6, 3], 2, only(dice.FULL), None, [3, 3, 6, 6]),
        ([1, 6, 2, 5, 3], 1, only(dice.PIGAS), None, [5, 6]),
        ([1, 2, 4, 5, 6], 3, only(dice.PAIR, dice.PENTA), dice.PENTA, None),
    ],
)
def test_it_makes_the_obvious_move(hand, throws, sheet, row, keep):
    suggested, bits = advice.suggest(hand, throws, sheet, GAME)
    assert suggested == row
    assert keep is None or kept(hand, bits) == keep


def test_it_minds_whichever_row_is_the_left_leg():
    hand, sheet = [1, 2, 3, 3, 2], only(dice.PAIR, dice.TWO_PAIRS)
    for name in ("pair", "two_pairs"):
        gains = advice.prospects(sheet, GAME | {"two_plus_two": name}, 0)
        assert [dice.ROWS[row] for struck, filled, row in gains if filled > struck] == [name]
    assert advice.best_row(hand, False, sheet, GAME) == dice.TWO_PAIRS


def test_a_penta_below_the_floor_is_not_worth_its_row():
    hand, sheet = [1] * 5, only(dice.PENTA, dice.QUATRA)
    assert advice.best_row(hand, False, sheet, GAME) == dice.PENTA
    assert advice.best_row(hand, False, sheet, GAME, floor=50) == dice.QUATRA


def test_the_parry_keep_is_the_best_there_is():
    for left in (1, 2):
        chances = turn.keep_chances(dice.parries, left)
        for hand in turn.THROWS:
            if not dice.parries(hand):
                best = max(chances[tuple(kept(hand, bits))] for bits in range(31))
                assert chances[tuple(kept(hand, advice.parry_keep(hand)))] == pytest.approx(best)


def test_the_tables_are_those_that_the_script_writes():
    for name, data in tune_advice.tables().items():
        assert getattr(advice, name) == data


def test_the_best_possible_mean_is_the_known_one():
    best = tune_advice.solve(0, tune_advice.EIGHT_ROWS)[tune_advice.EIGHT_ROWS]
    assert round(best, 2) == 183.42


@pytest.mark.parametrize("sheets", [500, pytest.param(10_000, marks=pytest.mark.soak)])
def test_accepting_every_suggestion_is_within_three_points_of_the_best(sheets):
    found = measure(sheets, seed=1)
    assert found["mean"] + found["error"] >= 183.42 - 3
    limits = {"pair": 0.02, "small_order": 0.1, "large_order": 0.5, "full": 0.18}
    assert all(found["limbs_struck"][row] < most for row, most in limits.items())


_ON_CHIP = """
import json, sys
from badge.games.sword.duel import advice
for line in sys.stdin:
    asked = json.loads(line)
    print(json.dumps([advice.suggest(*asked), advice.parry_keep(asked[0])]))
"""


def test_micropython_gives_the_same_advice():
    random = Random(1)
    asked = [
        [random.choices(range(1, 7), k=5), throws, only(*random.sample(range(9), rows)), GAME]
        for throws, rows, _ in product((1, 2, 3), range(1, 10), range(10))
    ]
    said = subprocess.check_output(
        [micropython(), "-c", _ON_CHIP],
        input="".join(json.dumps(each) + "\n" for each in asked),
        env=os.environ | {"MICROPYPATH": str(bundle.FIRMWARE.parent)},
        encoding="utf-8",
    )
    expected = [[list(advice.suggest(*each)), advice.parry_keep(each[0])] for each in asked]
    assert [json.loads(line) for line in said.splitlines()] == expected
