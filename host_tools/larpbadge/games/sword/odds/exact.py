"""The contests of Sword whose odds are exact: the Line, and the race of Gold feints."""

from collections import Counter
from functools import cache
from itertools import product

from badge.games.sword.duel import dice
from badge.games.sword.levels import GOLD_FEINTS
from badge.games.sword.line import rules as line
from larpbadge.games.sword.odds.turn import chance
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.odds.outcome import Outcome


@cache
def the_line(modifier: int, their_modifier: int) -> Outcome:
    """Equal totals are thrown again, so the only tie is that both die."""
    ends = Counter(
        line.play(die, modifier, theirs, their_modifier)
        for die, theirs in product(dice.FACES, repeat=2)
    )
    throws = ends.total() - ends[line.AGAIN]
    return Outcome(ends[line.WON] / throws, ends[line.BOTH] / throws, ends[line.LOST] / throws)


def gold_feints(ours: SwordCharacter, theirs: SwordCharacter) -> Outcome:
    """Whose Gold feint lands first if each declares one every turn. A tie: none lands."""
    parried = chance(dice.parries)
    owned = [sum(who["feints"].get(feint, 0) for feint in GOLD_FEINTS) for who in (ours, theirs)]
    lands = [0.0, 0.0]
    for seats in ((0, 1), (1, 0)):
        undecided = 0.5  # each starts half of the duels
        for turn, seat in product(range(len(dice.ROWS)), seats):
            if turn < owned[seat]:
                lands[seat] += undecided * (1 - parried)
                undecided *= parried
    wins, loses = lands
    return Outcome(wins, max(0.0, 1 - sum(lands)), loses)
