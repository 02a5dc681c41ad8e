"""The contests whose odds are exact: a brawl, a death duel, the Line and Gold feints."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import comb
from typing import Any

from badge.games.house import card
from badge.games.house import rules as house
from badge.games.sword.rules import dice, duel, line
from larpbadge.game.cast import Character
from larpbadge.games.sword.odds.turn import chance
from larpbadge.odds.outcome import Outcome

RESULTS = range(house.COMA + 1)


def cells_dealing(
    who: Character, side: str, to_adult: bool, settings: dict[str, Any], to_death: bool = False
) -> list[int]:
    """How many cells of a fresh side deal each result, one on one. A Fighter hits hardest."""
    capped = to_adult and not who["adult"] and not to_death
    cap = house.child_cap(1, 0, side == "armed") if capped else None
    counts = [0 for _ in RESULTS]
    for cell, count in enumerate(who[side]):
        shifts = [0, *house.shifts(cell, to_death)] if who["fighter"] else [0]
        dealt = (house.dealt(settings, cell, by, cap=cap, death_duel=to_death) for by in shifts)
        counts[max(dealt)] += count
    return counts


@cache
def blow(dealt: int, suffered: int) -> Outcome:
    """The rules name no winner of a brawl. Here it is whoever is hurt less."""
    return Outcome(dealt > suffered, dealt == suffered, dealt < suffered)


def brawl(ours: Sequence[int], theirs: Sequence[int]) -> Outcome:
    """Each argument counts the cells that deal each result."""
    pairs = [(blow(a, b), ours[a] * theirs[b]) for a, b in product(RESULTS, repeat=2)]
    every = sum(ours) * sum(theirs)
    return Outcome(*(sum(end[at] * count for end, count in pairs) / every for at in range(3)))


@cache
def _only(cells: int) -> list[float]:
    """By number of rounds: the chance that every cell opened was among so many."""
    return [comb(cells, rounds) / comb(card.CELLS, rounds) for rounds in range(card.CELLS + 1)]


def _wins_among(lethal: int, their_cells: int) -> float:
    """The chance of opening a lethal cell while the opponent opens only some of theirs."""
    ours, theirs = _only(card.CELLS - lethal), _only(their_cells)
    return sum((ours[at - 1] - ours[at]) * theirs[at] for at in range(1, card.CELLS + 1))


@cache
def death_duel(lethal: int, their_lethal: int) -> Outcome:
    """From the numbers of cells that deal a coma. With none on either card it never ends."""
    wins = _wins_among(lethal, card.CELLS - their_lethal)
    loses = _wins_among(their_lethal, card.CELLS - lethal)
    return Outcome(wins, max(0.0, 1 - wins - loses), loses)


def death_duel_harm(ours: Sequence[int], theirs: Sequence[int]) -> list[float] | None:
    """The chance of suffering each result in the end, or None if the duel cannot end."""
    if not ours[house.COMA] and not theirs[house.COMA]:
        return None
    at_most = [_wins_among(ours[house.COMA], sum(theirs[:result])) for result in RESULTS] + [1.0]
    return [max(0.0, at_most[result + 1] - at_most[result]) for result in RESULTS]


def death_duel_rounds(lethal: int, their_lethal: int) -> float | None:
    """The mean number of rounds."""
    if not lethal and not their_lethal:
        return None
    lasts = zip(_only(card.CELLS - lethal), _only(card.CELLS - their_lethal), strict=True)
    return sum(ours * theirs for ours, theirs in lasts)


@cache
def the_line(modifier: int, their_modifier: int) -> Outcome:
    """Equal totals are thrown again, so the only tie is that both die."""
    ends = Counter(
        line.verdict(die, die + modifier, theirs == 1, theirs + their_modifier)
        for die, theirs in product(range(1, 7), repeat=2)
    )
    throws = ends.total() - ends["again"]
    return Outcome(ends["won"] / throws, ends["both"] / throws, ends["lost"] / throws)


def gold_feints(ours: Character, theirs: Character) -> Outcome:
    """Whose Gold feint lands first if each declares one every turn. A tie: none lands."""
    parried = chance(dice.parries)
    counts = [
        sum(who["feints"].get(feint, 0) for feint in duel.GOLD_FEINTS) for who in (ours, theirs)
    ]
    lands = [0.0, 0.0]
    for order in ((0, 1), (1, 0)):
        goes_on = 0.5
        for turn, who in product(range(len(dice.ROWS)), order):
            if turn < counts[who]:
                lands[who] += goes_on * (1 - parried)
                goes_on *= parried
    return Outcome(lands[0], max(0.0, 1 - sum(lands)), lands[1])
