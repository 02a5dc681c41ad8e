from collections import Counter
from random import Random

import pytest
from pytest import approx

from badge.games.house import answers, state
from badge.settings import defaults
from larpbadge.games.house.odds import exact
from larpbadge.games.house.odds.exact import Lethal
from larpbadge.games.house.odds.pair import pair
from larpbadge.games.sword.odds.exact import gold_feints, the_line
from larpbadge.games.sword.odds.turn import aimed_chances
from tests.odds.people import person

HOUSE = defaults("house")


def test_the_known_chances_of_three_throws():
    known = {"penta": 0.046029, "full": 0.362883, "large_order": 0.261095, "parry": 0.040987}
    chances = aimed_chances()
    assert {aim: round(chances[aim], 6) for aim in known} == known


@pytest.mark.parametrize(
    ("card", "side", "to_adult", "changes", "dealt"),
    [
        ({}, "armed", False, {}, [10, 14, 11, 6, 1]),
        ({"fighter": True}, "armed", False, {}, [0, 10, 14, 17, 1]),
        ({"fighter": True}, "unarmed", False, {}, [0, 21, 21, 0, 0]),
        ({}, "armed", True, {}, [10, 32, 0, 0, 0]),
        ({"adult": True}, "armed", True, {}, [10, 14, 11, 6, 1]),
        ({"fighter": True}, "armed", True, {}, [0, 17, 25, 0, 0]),
        ({"fighter": True}, "armed", True, {"fighter_beats_cap": False}, [0, 42, 0, 0, 0]),
        ({"fighter": True}, "unarmed", True, {}, [42, 0, 0, 0, 0]),
    ],
)
def test_what_a_card_deals(card, side, to_adult, changes, dealt):
    assert exact.cells_dealing(person(**card), side, to_adult, HOUSE | changes) == dealt


def test_a_brawl_is_won_by_whoever_is_hurt_less():
    found = pair(person(unarmed=[14, 28]), person("Bob"), HOUSE).json["brawls"][-1]
    assert found["sides"] == ["unarmed", "unarmed"]
    assert [found[end] for end in ("wins", "tie", "loses")] == approx([1 / 3, 1 / 2, 1 / 6])
    assert found["suffers"][1] == approx([1 / 3, 2 / 3, 0, 0, 0])


def test_cells_are_not_put_back_in_a_death_duel():
    assert exact.death_duel(Lethal(1, 42), Lethal(1, 42)) == approx((41 / 84, 1 / 42, 41 / 84))
    assert exact.death_duel(Lethal(1, 42), Lethal(0, 42)) == approx((1, 0, 0))
    assert exact.death_duel_rounds(Lethal(1, 42), Lethal(0, 42)) == approx(21.5)


def test_a_child_is_not_capped_in_a_death_duel():
    found = pair(person(), person("Bob", adult=True), HOUSE).json["death_duel"]
    assert [found[end] for end in ("wins", "tie", "loses")] == approx([41 / 84, 1 / 42, 41 / 84])


def test_a_death_duel_without_4s_never_ends():
    weak = person(armed=[20, 22, 0, 0, 0])
    found = pair(weak, weak, HOUSE).json["death_duel"]
    assert found == {"wins": 0, "tie": 1, "loses": 0, "rounds": None, "suffers": [None, None]}


def test_the_death_duel_agrees_with_shuffled_cards_played_by_the_rules():
    a, b = person(fighter=True), person("Bob", armed=[4, 8, 14, 12, 4])
    cards = [[cell for cell in range(5) for _ in range(who["armed"][cell])] for who in (a, b)]
    random, suffered = Random(1), Counter()
    for _ in range(900):
        fight = state.death_duel()
        for own, told in zip(*(random.sample(card, 42) for card in cards), strict=True):
            fight |= state.reveal(fight, "armed", own)
            if own < 4:
                fight |= state.adjust(fight, {"shift": 1}, is_fighter=True)
            next_round = answers.after_told(fight, told, HOUSE)
            if not next_round:
                break
            fight |= next_round
        suffered[answers.suffered(fight, told)] += 1 / 900
    found = pair(a, b, HOUSE).json["death_duel"]
    assert found["suffers"][0] == approx([suffered[result] for result in range(5)], abs=0.04)
    assert found["suffers"][0][4] == approx(found["tie"] + found["loses"])


def test_the_line():
    assert the_line(0, 0) == approx((15 / 31, 1 / 31, 15 / 31))
    assert the_line(1, 0) == approx((20 / 31, 1 / 31, 10 / 31))
    assert the_line(-9, 9) == approx((0, 1 / 36, 35 / 36))


def test_gold_feints_land_unless_parried():
    parry = 0.04098654
    one, two = person(feints={"stun": 1}), person(feints={"disarm": 1, "stun": 1})
    assert gold_feints(two, person()) == approx((1 - parry**2, parry**2, 0), abs=1e-6)
    each = (1 - parry**2) / 2
    assert gold_feints(one, one) == approx((each, parry**2, each), abs=1e-6)
