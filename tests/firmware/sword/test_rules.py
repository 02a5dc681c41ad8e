"""Properties of the dice, the duel, the Line and fists."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from badge.body import wounds
from badge.games.sword.rules import dice, duel, fists, line
from badge.settings import defaults
from tests.cases.strategies import games, hands, quick, rows, sheets

OPPOSITE = {"won": "lost", "lost": "won"}


def test_each_row_fits_as_many_throws_as_combinatorics_says():
    game, fits = defaults(), Counter()
    for hand in product(range(1, 7), repeat=5):
        fits.update(row for row in range(9) if dice.score(hand, row, False, game))
        fits["parry"] += dice.parries(hand)
    assert [fits[row] for row in range(9)] == [7056, 1656, 2100, 1200, 240, 300, 156, 6, 7776]
    assert fits["parry"] == 5


@quick
@given(hands, games)
def test_order_is_nothing_and_a_first_throw_doubles_the_dice(hand, game):
    for row in range(dice.PIGAS):
        later, first = (dice.score(hand, row, early, game) for early in (False, True))
        assert later == dice.score(sorted(hand), row, False, game)
        undoubled = 0 if game["double_bonus"] else dice.BONUS[row]
        assert first == (later and 2 * later - undoubled)
    assert dice.score(hand, dice.PIGAS, True, game) == sum(hand)


def test_gold_plays_nine_turns_and_the_others_eight():
    assert [dice.new_sheet(gold).count(None) for gold in (True, False)] == [9, 8]


@quick
@given(sheets, sheets, games, st.sampled_from(duel.TERMS))
def test_two_badges_agree_on_a_duel(a, b, game, terms):
    (ours, we_lost), (theirs, they_lost) = duel.compare(a, b, game), duel.compare(b, a, game)
    assert theirs == OPPOSITE.get(ours, "draw")
    assert not set(we_lost) & set(they_lost)
    taken = duel.wounds(terms, ours, we_lost, game)
    assert ours == "lost" or all(bad == "light" for bad, _ in taken)
    if terms == "first_blood":
        assert (ours == "lost") <= len(taken) <= (ours != "draw")
    else:
        assert len(taken) == len(we_lost) + (ours != "draw")


@quick
@given(sheets, rows, rows)
def test_false_attacks_keep_the_total_and_undo_themselves(own, one, step):
    other, before = (one + step % 8 + 1) % 9, list(own)
    swapped = duel.false_attack(own, one, other, True)
    assert (swapped[one], dice.total(swapped)) == (before[other], dice.total(before))
    assert duel.false_attack(swapped, one, other, True) == own == before


@quick
@given(sheets, rows, st.integers(0, 60))
def test_a_dodge_only_levels_one_row(own, row, theirs):
    if own[row] < theirs and dice.ROWS[row] not in ("quatra", "penta"):
        assert duel.dodge(own, row, theirs) == [*own[:row], theirs, *own[row + 1 :]]
    else:
        with pytest.raises(ValueError):
            duel.dodge(own, row, theirs)


@quick
@given(sheets, games)
def test_the_left_hand_strikes_limbs_from_the_smallest_up(victim, game):
    filled = sorted(victim[row] for row in dice.limb_rows(game) if victim[row])
    for points in filled:
        after = duel.left_hand(victim, duel.left_hand_rows(victim, game)[-1], game)
        assert dice.total(victim) - dice.total(after) == points
        victim = after
    assert duel.left_hand_rows(victim, game) == []


@quick
@given(sheets, st.sampled_from(duel.GOLD_FEINTS))
def test_only_a_gold_feint_gives_the_floor(sheet, feint):
    assert duel.with_floor(sheet, {"dodge": 3, feint: 0}, defaults()) == sheet
    after = duel.with_floor(sheet, {feint: 1}, defaults())
    assert dice.total(after) - dice.total(sheet) == max(0, 25 - sheet[dice.PENTA])


@quick
@given(st.integers(-9, 9), st.integers(-9, 9))
def test_two_badges_agree_on_the_line(for_a, for_b):
    for a, b in product(range(1, 7), repeat=2):
        ours = line.verdict(a, a + for_a, b == 1, b + for_b)
        assert line.verdict(b, b + for_b, a == 1, a + for_a) == OPPOSITE.get(ours, ours)
        assert (ours == "both") == (a == b == 1)


@quick
@given(st.booleans(), st.booleans())
def test_what_rank_gives_one_fighter_it_takes_from_the_other(a, b):
    assert fists.blows(a, b, False) + fists.blows(b, a, False) == 4
    assert fists.blows(a, b, True) == 1


@pytest.mark.parametrize("limb", [None, *wounds.LIMBS])
def test_a_shot_is_light_in_a_named_limb_and_else_heavy_in_the_torso(limb):
    body = wounds.apply({}, 0, *fists.shot(limb), defaults())
    assert body[wounds.state(body)] == [limb or "torso"]
    assert wounds.state(body) == ("light" if limb else "heavy")
