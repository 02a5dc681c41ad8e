"""One turn of the dice duel, solved exactly. It shares no arithmetic with the badge's advice."""

from collections.abc import Callable
from itertools import combinations_with_replacement

from badge.games.sword.duel import dice
from badge.settings import defaults

Hand = tuple[int, ...]

_FACES = range(1, 7)
_HANDS = [hand for size in range(6) for hand in combinations_with_replacement(_FACES, size)]
_PLACE = {hand: place for place, hand in enumerate(_HANDS)}
_GROWN = [
    [_PLACE[tuple(sorted((*hand, face)))] for face in _FACES] for hand in _HANDS if len(hand) < 5
]
THROWS = _HANDS[len(_GROWN) :]


def _kept(throws: list[float]) -> list[float]:
    """What each handful is worth once the missing dice are thrown."""
    worth = [0.0] * len(_GROWN) + throws
    for place in reversed(range(len(_GROWN))):
        worth[place] = sum(worth[grown] for grown in _GROWN[place]) / 6
    return worth


def _with_another_throw(throws: list[float]) -> list[float]:
    worth = _kept(throws)
    for place, larger in enumerate(_GROWN):
        for grown in larger:
            worth[grown] = max(worth[grown], worth[place])
    return worth[len(_GROWN) :]


def best_mean(first: list[float], later: list[float]) -> float:
    """The mean of a turn played best, given what stopping on each of THROWS is worth."""
    throws = later
    for _ in range(dice.THROWS - 1):
        throws = _with_another_throw(throws)
    return _kept(list(map(max, first, throws)))[0]


def keep_chances(wanted: Callable[[Hand], object], throws_left: int) -> dict[Hand, float]:
    """For each handful of up to four dice: the chance of the wanted dice after keeping it."""
    made = [1.0 if wanted(hand) else 0.0 for hand in THROWS]
    for _ in range(throws_left - 1):
        made = _with_another_throw(made)
    return dict(zip(_HANDS[: len(_GROWN)], _kept(made), strict=False))


def chance(wanted: Callable[[Hand], object]) -> float:
    """The chance that a turn aimed at nothing else ends with the wanted dice."""
    return keep_chances(wanted, dice.THROWS)[()]


def aimed_chances() -> dict[str, float]:
    """For each row but Pigas, and for the parry of a Gold feint: the chance of making it."""

    def of(row: int) -> float:
        return chance(lambda hand: dice.score(hand, row, False, defaults()))

    rows = {name: of(row) for row, name in enumerate(dice.ROWS) if row != dice.PIGAS}
    return rows | {"parry": chance(dice.parries)}
