"""The fight's state machine and the line-up. The rule cases play whole fights through them."""

import pytest

from badge.games.house import answers, lineup, state
from badge.settings import defaults


def opened(fight, value, side="armed"):
    return state.after(fight, state.reveal(fight, side, value))


@pytest.mark.parametrize(
    ("mode", "stage"),
    [("single", state.LISTEN), ("helped", state.COUNT_HELPERS), ("helping", state.UNTOUCHED)],
)
def test_a_cell_is_opened_once_and_then_the_mode_decides(mode, stage):
    assert state.stage(state.new(mode)) == state.OPEN
    fight = opened(state.new(mode), 1, "unarmed")
    assert state.stage(fight) == stage
    with pytest.raises(ValueError):
        state.reveal(fight, "unarmed", 1)


def test_a_helping_child_has_no_armed_side_and_no_fighter():
    with pytest.raises(ValueError):
        opened(state.new("helping"), 1)
    assert state.reachable(state.new("helping"), "unarmed", 0, True, defaults()) == [0]


@pytest.mark.parametrize("late", [{"shift": 1}, {"helpers": 0}, {"sealed": [[0], "salt"]}])
def test_nothing_is_adjusted_twice_or_after_it_has_counted(late):
    fight = opened(state.new("helped"), 0)
    assert state.adjustments(fight, True) == [{"shift": 1}, {"opening": True}]
    with pytest.raises(ValueError):
        state.adjust(state.after(fight, late), {"opening": True}, True)


def test_only_a_death_duel_has_another_round():
    assert answers.after_told(opened(state.new("single"), 1), 3, defaults()) is None
    duel = opened(state.death_duel(), 1)
    duel = state.after(duel, answers.after_told(duel, 3, defaults()))
    assert (state.stage(duel), duel["round"]) == (state.OPEN, 2)
    assert answers.after_told(opened(duel, 4), 0, defaults()) is None
    assert answers.suffered(duel, 0) == 3


@pytest.mark.parametrize(
    ("people", "choices"),
    [
        ("a b b", [[1, 2], [0], [0]]),
        ("a a B b", [[2, 3], [2, 3], [0, 1], [0, 1]]),
        ("A a B", [[2], [0], [0]]),
        ("A a B b", [[2], [3], [0], [1]]),
    ],
)
def test_whom_each_may_point_at(people, choices):
    """A letter is the side, and a capital is an adult."""
    people = [{"side": "ab".index(p.lower()), "adult": p.isupper()} for p in people.split()]
    assert [lineup.choices(people, seat) for seat in range(len(people))] == choices
