"""Sixty badges that search in one place."""

import re
from random import Random

import pytest

from tests.play.bare import Air, Bare

_LOOK_EVERY = 0.5  # seconds


def searching(air, count):
    hands = [Bare(air) for _ in range(count)]
    for hand in hands:
        hand.choose("Fight", "By radio", "One on one")
    air.wait(2)
    return hands


def tag(hand):
    return re.search(r"(?:Your tag|yours): (\d\d)", hand.text)[1]


def confirm(hand, their_tag, symbol=None):
    """Step once round the options. Returns the symbols of the badges with that tag."""
    found = []
    for _ in hand.glance().options:
        if f"Their tag: {their_tag}," in hand.text:
            found.append(hand.view.head)
            if hand.view.head == symbol:
                hand.accept()
                break
        hand.press("a")
    return found


def pair_off(air, hands):
    """Each asks the other's tag, and they compare symbols. Returns the seconds that it took."""
    tags, began = {hand: tag(hand) for hand in hands}, air.now
    couples = list(zip(hands[::2], hands[1::2], strict=True))
    for one, other in couples:
        one.choose(tags[other][0] + "_")
        other.choose(tags[one][0] + "_")
    while not all(hand.session.act for hand in hands):
        air.wait(_LOOK_EVERY)
        assert air.now - began < 60_000
        for one, other in couples:
            for symbol in set(confirm(one, tags[other])) & set(confirm(other, tags[one])):
                confirm(one, tags[other], symbol)
                confirm(other, tags[one], symbol)
    assert all(one.session.act["pair"] == other.session.act["pair"] for one, other in couples)
    return (air.now - began) / 1000


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 20))]
)
def test_thirty_pairs_find_each_other_on_bad_air(seed):
    air = Air(seed, loss=0.3, repeats=0.2, delay_ms=100)
    hands = searching(air, 60)
    before = len(air.sent)
    air.wait(1)
    assert len(air.sent) - before <= 120  # a second, from all of them
    Random(seed).shuffle(hands)
    print("seconds:", pair_off(air, hands))


def test_when_one_has_confirmed_the_other_need_not_enter_a_tag():
    air = Air()
    one, other, *_ = searching(air, 10)
    own, theirs = tag(one), tag(other)
    one.choose(theirs[0] + "_")
    (symbol,) = confirm(one, theirs)
    confirm(one, theirs, symbol)
    air.wait(0.5)
    assert symbol in other.text and f"Their tag: {own}" in other.text
    assert "1_" in other.glance().options  # in case it is a stranger's mistake
    other.accept()
    air.wait(0.5)
    assert one.session.act["pair"] == other.session.act["pair"]


def test_a_wrong_digit_can_be_taken_back():
    air = Air()
    one, other, *_ = searching(air, 10)
    theirs = tag(other)
    one.choose("1_" if theirs[0] != "1" else "2_")
    assert not confirm(one, theirs)
    one.choose("Another tag", theirs[0] + "_")
    assert confirm(one, theirs)
