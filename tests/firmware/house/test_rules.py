"""Properties of the card and of House fights."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from badge.games.house import card
from badge.games.house import rules as house
from badge.settings import defaults
from tests.cases.strategies import games, quick

cards = st.lists(st.integers(0, 4), min_size=card.CELLS, max_size=card.CELLS)
results = st.integers(0, 4)


@quick
@given(cards, st.randoms(use_true_random=True))
def test_opening_every_cell_gives_exactly_the_mix(values, random):
    mix, side = [values.count(value) for value in range(5)], card.COVERED
    for left in range(card.CELLS, 0, -1):
        assert card.left(side) == left
        cell = card.suggested(side, random.randrange(1000))
        side = card.opened(side, cell, card.draw(mix, side, random.randrange))
    assert sorted(map(int, side)) == sorted(values)
    with pytest.raises(ValueError):
        card.suggested(side, 0)
    with pytest.raises(ValueError):
        card.opened(side, cell, 0)


@quick
@given(cards, st.integers(0, card.CELLS - 1))
def test_a_draw_has_the_odds_of_the_cells_still_covered(values, spent):
    mix = [values.count(value) for value in range(5)]
    side = "".join(map(str, values[:spent])).ljust(card.CELLS, ".")
    picks = range(card.left(side))
    drawn = [card.draw(mix, side, lambda _, pick=pick: pick) for pick in picks]
    assert Counter(drawn) == Counter(values[spent:])


@pytest.mark.parametrize("to_death", [False, True])
def test_a_forbidden_shift_is_refused_whatever_the_cap(to_death):
    forbidden = {(0, -1), (4, 1)} | (set() if to_death else {(3, 1)})
    for cell, shift, cap in product(range(5), range(-2, 3), (None, house.NO_HARM, 0, 2)):
        if abs(shift) > 1 or (cell, shift) in forbidden:
            with pytest.raises(ValueError):
                house.dealt(defaults(), cell, shift, cap=cap, death_duel=to_death)
        else:
            assert 0 <= house.dealt(defaults(), cell, shift, cap=cap, death_duel=to_death) <= 4


@quick
@given(games, results, st.integers(1, 6), st.integers(0, 6), st.booleans(), st.data())
def test_a_cap_never_helps_and_only_fighter_passes_it(game, cell, children, guards, armed, data):
    shift = data.draw(st.sampled_from([0, *house.shifts(cell)]))
    capped = house.dealt(game, cell, shift, cap=house.child_cap(children, guards, armed))
    assert 0 <= capped <= house.dealt(game, cell, shift)
    assert capped <= max(0, children - guards) + (shift > 0 and game["fighter_beats_cap"])


@quick
@given(games, results, st.integers(0, 9))
def test_helpers_never_lower_a_result_or_make_a_coma(game, cell, helpers):
    helped = house.dealt(game, cell, helpers=helpers)
    assert cell <= helped <= cell + helpers
    assert (helped == house.COMA) == (cell == house.COMA)


@quick
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3))), results)
def test_a_death_duel_ends_on_a_4_with_the_worst_of_all_rounds(rounds, last):
    coming = 0
    for own, told in rounds:
        over, coming = house.death_round(coming, own, told)
        assert not over
    worst = max([last, *(told for _, told in rounds)])
    assert house.death_round(coming, house.COMA, last) == (True, worst)
