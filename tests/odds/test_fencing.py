import pytest
from pytest import approx

from badge.games.sword.duel import dice, opening
from badge.settings import defaults
from larpbadge.games.sword.odds import fencing
from larpbadge.games.sword.odds.feints import Tactician
from tests.odds.people import person

GAME = defaults()
DUELS = 400


@pytest.fixture(scope="module")
def against_steel():
    piste, steel = fencing.Piste(GAME, seed=1), fencing.Fencer.of(person(), GAME)
    return lambda **card: list(piste.fight(fencing.Fencer.of(person(**card), GAME), [steel], DUELS))


def test_equals_are_even_within_the_stated_error(against_steel):
    assert fencing.outcome(against_steel(), GAME).share == approx(0.5, abs=fencing.error(DUELS))


def test_each_feint_is_worth_something(against_steel):
    ladder = [{}, {"left_hand": 1}, {"dodge": 1}, {"dodge": 1, "false_attack": 1}, {"dodge": 99}]
    shares = [
        fencing.outcome(against_steel(level="silver", feints=feints), GAME).share
        for feints in ladder
    ]
    assert shares[:4] == sorted(set(shares[:4]))
    assert shares[4] > shares[2]


def test_a_gold_feint_puts_a_floor_under_penta(against_steel):
    fought = against_steel(level="gold", feints={"stun": 1})
    assert min(own["sheet"][dice.PENTA] for own, _ in fought) == 25
    assert max(other["sheet"][dice.PENTA] for _, other in fought) == 0


def duellist(sheet, first=True, **feints):
    return opening.new_duel("silver", feints, "classic", first) | {"sheet": sheet}


def test_a_false_attack_opens_a_gap_for_the_dodge():
    me = duellist([12, 15, 20, 18, 30, 40, 0, 0, 25], dodge=1, false_attack=1)
    them = duellist([10, 12, 18, 14, 0, 43, 44, 0, 20], first=False)
    Tactician(GAME).exchange(me, them)
    assert me["sheet"] == [12, 15, 20, 18, 30, 43, 40, 0, 25]
    assert me["feints"] == {"dodge": 0, "false_attack": 0}


def test_wounds_follow_the_terms():
    won = duellist([12, 0, 0, 0, 0, 0, 0, 0, 30])
    lost = duellist([10, 0, 0, 0, 0, 0, 0, 0, 5], first=False)
    Tactician(GAME).exchange(won, lost)
    found = fencing.costs([(won, lost), (lost, won)], GAME)
    assert found["wounds"]["first_blood"] == {"unhurt": 0.5, "light": 0, "heavy": 0.5}
    assert found["wounds"]["classic"] == {"unhurt": 0, "light": 0.5, "heavy": 0.5}
    assert found["loses_limb"] == {"left_leg": 0.5, "right_leg": 0, "right_arm": 0, "left_arm": 0}


def test_stopping_once_the_winner_is_known_changes_no_result():
    cards = [{"dodge": 2, "false_attack": 2, "left_hand": 1}, {"left_hand": 2}, {}]
    field = [fencing.Fencer.of(person(level="silver", feints=card), GAME) for card in cards]
    piste = fencing.Piste(GAME, seed=2)
    whole, cut_short = (piste.fight(field[0], field, 100, early) for early in (False, True))
    assert fencing.outcome(whole, GAME) == fencing.outcome(cut_short, GAME)
