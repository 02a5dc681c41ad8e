"""The duel's and the Line's state machines refuse, by themselves, what the screens never offer."""

import pytest

from badge.games.sword.duel import dice, gold, opening, outcome, silver, state, turns
from badge.games.sword.line import rules as line
from badge.settings import defaults

GAME = defaults()
MISS = [1, 2, 3, 5, 5]
SHEET = [12, 18, 22, 18, 30, 43, 44, 0, 28]


def duel_of(level="silver", first=True, changes=(), **feints):
    return opening.new_duel(level, feints, "classic", first) | dict(changes)


def refused(move, *args):
    with pytest.raises(ValueError):
        move(*args)
    return True


def test_a_whole_duel_passes_through_its_stages_in_order():
    duel, stages = duel_of("gold", dodge=1, disarm=1, changes={"theirs": [None] * 9}), []

    def play(move, *args):
        stages.append(state.stage(duel))
        duel.update(move(duel, *args))

    play(gold.declare, "disarm")
    play(gold.their_parry, False)
    play(gold.after_disarming, False)
    for row in range(9):
        play(turns.throw, MISS)
        play(turns.fill, row, GAME, True)
    play(turns.their_last_row, SHEET, state.NOT_MOVED)
    play(silver.play, "dodge", [dice.FULL], GAME)
    play(silver.their_move, "stop", [], GAME)
    assert stages == [
        *("turn", "their_parry", "disarming"),
        *("turn", "dice") * 9,
        *("their_turns", "my_feint", "their_feint"),
    ]
    assert duel["sheet"] == [0, 0, 0, 0, 0, 43, 0, 25, 0]
    assert outcome.compare(duel, GAME) == ("lost", ["left_leg", "right_leg", "right_arm"])


def test_there_is_no_fourth_throw_and_no_row_without_one():
    duel = duel_of()
    assert refused(turns.fill, duel, dice.PIGAS, GAME)
    for _ in range(3):
        duel |= turns.throw(duel, MISS)
    assert refused(turns.throw, duel, MISS)
    assert refused(turns.fill, duel, dice.FULL, GAME)
    assert refused(turns.fill, duel, dice.PENTA, GAME, True)


@pytest.mark.parametrize("level", ["silver", "gold"])
def test_only_gold_may_swap_penta(level):
    duel = duel_of(level, false_attack=1, changes={"sheet": SHEET})
    swap = silver.play, duel, "false_attack", [dice.PENTA, dice.PAIR], GAME
    if level == "gold":
        assert swap[0](*swap[1:])["sheet"][dice.PENTA] == 12
    else:
        assert refused(*swap)


def test_a_feint_needs_its_turn_and_its_stock():
    swap = "false_attack", [0, 1], GAME
    assert refused(silver.play, duel_of(false_attack=1), *swap)
    assert refused(silver.play, duel_of(dodge=1, changes={"sheet": SHEET}), *swap)
    second = duel_of(first=False, false_attack=1, changes={"sheet": SHEET})
    assert refused(silver.play, second, *swap)
    assert refused(gold.declare, duel_of("gold", disarm=1), "stun")


def test_each_may_pass_only_on_their_first_move():
    duel = duel_of(dodge=3, changes={"sheet": SHEET})
    duel |= silver.pass_with(duel, "dodge")
    duel |= silver.their_move(duel, "pass", [], GAME)
    assert refused(silver.pass_with, duel, "dodge")
    duel |= silver.stop(duel)
    assert refused(silver.their_move, duel, "pass", [], GAME)


def test_a_parry_is_what_the_dice_say():
    duel = duel_of()
    duel |= gold.they_declare(duel, "stun")
    for _ in range(3):
        assert refused(gold.parry, duel, False)
        duel |= gold.throw(duel, MISS)
    assert refused(gold.throw, duel, MISS) and refused(gold.parry, duel, True)
    duel |= gold.parry(duel, False)
    assert outcome.events_of_ending(duel) == [("stun", None)]


def test_the_line_is_thrown_again_only_after_a_tie():
    fight = line.new_line()
    fight |= line.throw(fight, 3, 1)
    assert refused(line.throw, fight, 6, 1) and refused(line.again, fight)
    assert refused(line.tell, fight, None, True)
    assert refused(line.again, fight | line.tell(fight, 5, False))
    assert line.stage(fight | line.again(fight | line.tell(fight, 4, False))) == line.THROW
