"""Seeded group fights on bad air, with power cuts, sleeps, dropouts and players on paper."""

from collections import Counter
from random import Random

import pytest

from badge.games.house import lineup
from badge.games.house.group.table import FIXED
from badge.settings import defaults
from larpbadge.games.house.onchip.house_cases import ANSWERS
from tests.play.bare import Air
from tests.play.group import Brawl, bare_hands, virtual_hands

_TROUBLES = ("power cut",) * 4 + ("sleep", "parting") * 2 + ("dropout",)


def cast(luck, count):
    """A line-up with legal choices. The first two are opponents."""
    adults = luck.choice((0, 0.2, 0.5))
    seats = [
        {"side": seat if seat < 2 else luck.randrange(2), "adult": luck.random() < adults}
        for seat in range(count)
    ]
    aims = [
        luck.sample(lineup.choices(seats, seat), luck.randint(1, lineup.most_targets(seats, seat)))
        for seat in range(count)
    ]
    people = []
    for seat, (person, aim) in enumerate(zip(seats, aims, strict=True)):
        helps = lineup.helps(seats, seat)
        armed = not helps and luck.random() < 0.8
        cell = luck.randint(0, 4 if armed else 1)
        shifts = [0, 0] + [1] * (cell < 3) + [-1] * (cell > 0)
        shift = 0 if helps else luck.choice(shifts)
        free = not (cell or shift or helps or lineup.attackers(seats, aims, seat))
        people.append(
            {"name": f"p{seat}", "side": "ab"[person["side"]], "adult": person["adult"]}
            | {"armed": armed, "cell": cell, "shift": shift, "opening": free}
            | {"targets": [f"p{target}" for target in aim]}
        )
    return people


class Storm:
    """Up to six troubles a fight."""

    def __init__(self, brawl, luck):
        self.brawl, self.luck, self.troubles = brawl, luck, Counter()
        self.back_at = [0 for _ in brawl.hands]

    def __call__(self):
        brawl, luck = self.brawl, self.luck
        seat = luck.randrange(len(brawl.hands))
        if luck.random() < 0.4 and self.troubles.total() < 6:
            trouble = luck.choice(_TROUBLES)
            self.troubles[trouble] += 1
            if trouble == "power cut":
                brawl.hands[seat].power_cut()
            elif trouble == "sleep":
                brawl.hands[seat].lit = False
                brawl.asleep_until[seat] = brawl.now + luck.choice((1, 5, 30))
            else:
                lasts = luck.choice((1, 3, 6)) if trouble == "parting" else float("inf")
                self.back_at[seat] = max(self.back_at[seat], brawl.now + lasts)
        for hand, back_at in zip(brawl.hands, self.back_at, strict=True):
            hand.in_range = brawl.now >= back_at


def secrets_were_kept(hand):
    """No event holds another's number while this badge's own could still change."""
    (start,) = hand.events("pair")
    for event in hand.events():
        numbers = event.get("set", {}).get("act+", {}).get("numbers")
        if numbers and numbers[start["seat"]] is None:
            assert set(numbers) <= {None, FIXED}
    return True


def weather(seed):
    luck = Random(seed)
    badges, paper = luck.randint(2, 12), luck.choice((0, 0, 0, 1, 2))
    people, settings = cast(luck, badges + paper), {"fighter_beats_cap": luck.random() < 0.7}
    air = Air(seed, loss=0.3, repeats=0.2, delay_ms=luck.choice((0, 50, 400)))
    brawl = Brawl(people, bare_hands(air, people[:badges], **settings), **settings)
    brawl.patience = 3
    brawl.gather()
    air.wait(1)  # for everyone's name
    storm = Storm(brawl, luck)

    suffered = brawl.play(between=storm)

    expected = ANSWERS["brawl"]({"people": people}, defaults() | settings)
    assert suffered.items() <= expected.items() and len(suffered) == badges
    assert all(secrets_were_kept(hand) for hand in brawl.hands)
    by_hand = any(hand.events("unpair") for hand in brawl.hands)
    return storm.troubles + Counter(["partly by hand" if by_hand else "by radio"])


@pytest.mark.parametrize("seed", range(8))
def test_every_badge_ends_with_what_the_rules_give(seed):
    weather(seed)


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_group_fights(first):
    tally = Counter()
    for seed in range(first, first + 100):
        try:
            tally += weather(seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    print(dict(tally))
    assert tally["by radio"] >= 30 and tally["dropout"] >= 10


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(20))
def test_on_virtual_badges_with_power_cuts_inside_flash_writes(stage, seed):
    luck = Random(seed)
    badges = luck.randint(2, 5)
    people = cast(luck, badges + seed % 2)
    brawl = Brawl(people, virtual_hands(stage, people[:badges]))
    air = brawl.hands[0].badge.world.air
    air.loss, air.repeats, air.delay_ms = 0.3, 0.2, 400
    brawl.gather()
    brawl.hands[0].wait(2)
    cuts = [luck.choice(brawl.hands).badge for _ in range(4)]

    suffered = brawl.play(between=lambda: cuts and cuts.pop().cut(luck.randrange(1, 6)))

    assert suffered.items() <= ANSWERS["brawl"]({"people": people}, defaults()).items()
