"""The chances in a brawl and in a death duel, counted from the cells of two fresh cards."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from badge.games.house import state
from badge.games.house.rules import COMA
from badge.games.house.types import Settings
from larpbadge.games.house.roster import HouseCharacter, Side
from larpbadge.odds.outcome import Outcome

RESULTS = range(COMA + 1)


def cells_dealing(
    who: HouseCharacter,
    side: Side,
    to_adult: bool,
    settings: Settings,
    to_death: bool = False,
) -> list[int]:
    """How many cells of a fresh side deal each result, one on one. A Fighter hits hardest."""
    fight = state.death_duel() if to_death else state.one_on_one(who["adult"], to_adult)
    fight = state.after(fight, {"pointed_at": True})  # so there is no opening
    counts = [0] * len(RESULTS)
    for value, cells in enumerate(who[side]):
        counts[max(state.reachable(fight, side, value, who["fighter"], settings))] += cells
    return counts


@cache
def blow(dealt: int, suffered: int) -> Outcome:
    """The rules name no winner of a brawl. Here it is whoever is hurt less."""
    return Outcome(dealt > suffered, dealt == suffered, dealt < suffered)


def brawl(ours: Sequence[int], theirs: Sequence[int]) -> Outcome:
    """Each argument counts the cells that deal each result."""
    wins = ties = losses = 0.0
    for dealt, suffered in product(RESULTS, repeat=2):
        end, pairs = blow(dealt, suffered), ours[dealt] * theirs[suffered]
        wins += end.wins * pairs
        ties += end.tie * pairs
        losses += end.loses * pairs
    every = sum(ours) * sum(theirs)
    return Outcome(wins / every, ties / every, losses / every)


class Lethal(NamedTuple):
    """All of a card that decides who wins a death duel."""

    cells: int  # those that end the duel
    out_of: int

    @classmethod
    def among(cls, dealing: Sequence[int]) -> "Lethal":
        return cls(dealing[COMA], sum(dealing))


@cache
def _only(cells: int, out_of: int) -> list[float]:
    """By number of rounds: the chance that every cell opened was among so many."""
    return [comb(cells, rounds) / comb(out_of, rounds) for rounds in range(out_of + 1)]


def _harmless(card: Lethal) -> list[float]:
    """By number of rounds: the chance that no lethal cell has been opened."""
    return _only(card.out_of - card.cells, card.out_of)


def _wins_while(ours: Lethal, theirs: Sequence[float]) -> float:
    """The chance of opening a lethal cell in time. `theirs` is the chance of that, by round."""
    harmless = _harmless(ours)
    rounds = range(1, min(len(harmless), len(theirs)))
    return sum((harmless[at - 1] - harmless[at]) * theirs[at] for at in rounds)


@cache
def death_duel(ours: Lethal, theirs: Lethal) -> Outcome:
    """With no lethal cell on either card it never ends, which counts as a tie."""
    wins = _wins_while(ours, _harmless(theirs))
    loses = _wins_while(theirs, _harmless(ours))
    return Outcome(wins, max(0.0, 1 - wins - loses), loses)


def death_duel_harm(ours: Sequence[int], theirs: Sequence[int]) -> list[float] | None:
    """The chance of suffering each result in the end, or None if the duel cannot end."""
    if not ours[COMA] and not theirs[COMA]:
        return None
    lethal = Lethal.among(ours)
    less_than = [
        _wins_while(lethal, _only(sum(theirs[:result]), sum(theirs))) for result in RESULTS
    ]
    less_than.append(1.0)
    return [max(0.0, less_than[result + 1] - less_than[result]) for result in RESULTS]


def death_duel_rounds(ours: Lethal, theirs: Lethal) -> float | None:
    """The mean number of rounds, or None if the duel cannot end."""
    if not ours.cells and not theirs.cells:
        return None
    return sum(own * other for own, other in zip(_harmless(ours), _harmless(theirs), strict=False))
