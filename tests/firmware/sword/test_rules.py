"""Properties of the dice, the duel, the Line and fists."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from badge.body import wounds
from badge.games.sword.duel import dice, opening, outcome, silver, state, turns
from badge.games.sword.fists import rules as fists
from badge.games.sword.levels import GOLD_FEINTS
from badge.games.sword.line import rules as line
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


def after_turns(own, other, level="gold", **feints):
    duel = opening.new_duel(level, feints, "classic", first=True)
    return duel | {"sheet": own, "theirs": other, "their": state.STOPPED}


@quick
@given(sheets, sheets, games, st.sampled_from(opening.TERMS))
def test_two_badges_agree_on_a_duel(a, b, game, terms):
    ours, we_lost = outcome.compare(after_turns(a, b), game)
    theirs, they_lost = outcome.compare(after_turns(b, a), game)
    assert theirs == OPPOSITE.get(ours, "draw")
    assert not set(we_lost) & set(they_lost)
    taken = outcome.wounds(terms, ours, we_lost, game)
    assert ours == "lost" or all(bad == "light" for bad, _ in taken)
    if terms == "first_blood":
        assert (ours == "lost") <= len(taken) <= (ours != "draw")
    else:
        assert len(taken) == len(we_lost) + (ours != "draw")


@quick
@given(sheets, rows, rows)
def test_false_attacks_keep_the_total_and_undo_themselves(own, one, step):
    other, duel = (one + step % 8 + 1) % 9, after_turns(list(own), own, false_attack=2)
    duel |= silver.play(duel, "false_attack", [one, other], defaults())
    assert (duel["sheet"][one], dice.total(duel["sheet"])) == (own[other], dice.total(own))
    assert silver.play(duel, "false_attack", [one, other], defaults())["sheet"] == own


@quick
@given(sheets, rows, st.integers(0, 60), st.booleans())
def test_a_dodge_only_levels_one_row(own, row, theirs, on_paper):
    duel = after_turns(own, None if on_paper else [theirs] * 9, dodge=1)
    if own[row] < theirs and dice.ROWS[row] not in ("quatra", "penta"):
        change = silver.play(duel, "dodge", [row], defaults(), told=theirs)
        assert change["sheet"] == [*own[:row], theirs, *own[row + 1 :]]
    else:
        with pytest.raises(ValueError):
            silver.play(duel, "dodge", [row], defaults(), told=theirs)


@quick
@given(sheets, games)
def test_the_left_hand_strikes_limbs_from_the_smallest_up(victim, game):
    duel = after_turns(victim, victim, left_hand=4)
    for points in sorted(victim[row] for row in dice.limb_rows(game) if victim[row]):
        before = duel["theirs"]
        duel |= silver.play(duel, "left_hand", silver.left_hand_rows(before, game)[-1:], game)
        assert dice.total(before) - dice.total(duel["theirs"]) == points
    assert silver.left_hand_rows(duel["theirs"], game) == []


@quick
@given(sheets, st.sampled_from(GOLD_FEINTS), st.integers(0, 1))
def test_only_a_gold_feint_gives_the_floor(sheet, feint, owned):
    duel = opening.new_duel("gold", {"dodge": 3, feint: owned}, "classic", first=True)
    duel |= {"sheet": [*sheet[:-1], None], "hand": ([1, 2, 3, 4, 6], 3)}
    after = turns.fill(duel, dice.PIGAS, defaults())["sheet"]
    assert after[dice.PENTA] == max(sheet[dice.PENTA], 25 * owned)


@quick
@given(st.integers(-9, 9), st.integers(-9, 9))
def test_two_badges_agree_on_the_line(for_a, for_b):
    for a, b in product(range(1, 7), repeat=2):
        ours = line.play(a, for_a, b, for_b)
        assert line.play(b, for_b, a, for_a) == OPPOSITE.get(ours, ours)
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
