"""How the simulated duellists use their Silver feints: each takes the best move in sight."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from badge.games.sword.rules import advice, dice, duel

_DODGEABLE = [duel.may_dodge(row) for row in range(len(dice.ROWS))]
_SWAPS = {
    gold: list(combinations([row for row, points in enumerate(sheet) if points is None], 2))
    for gold in (False, True)
    for sheet in [dice.new_sheet(gold)]
}


@dataclass
class Duellist:
    sheet: list[int]
    gold: bool
    feints: dict[str, int]


def _best_move(
    me: Duellist, them: Duellist, settings: dict[str, Any]
) -> tuple[int, str, tuple[int, ...]]:
    """The gain, the feint and its rows. A limb row counts as it does in the badge's advice."""
    own, other, limbs = me.sheet, them.sheet, dice.limb_rows(settings)

    def limb(row: int, ours: int, theirs: int) -> int:
        return advice.LIMB * ((ours > theirs) - (ours < theirs)) if row in limbs else 0

    def dodged(row: int, ours: int) -> int:
        gap = other[row] - ours
        return gap - limb(row, ours, other[row]) if gap > 0 and _DODGEABLE[row] else 0

    moves: list[tuple[int, str, tuple[int, ...]]] = [(0, "", ())]
    dodges = me.feints.get("dodge")
    if dodges:
        moves += [(dodged(row, ours), "dodge", (row,)) for row, ours in enumerate(own)]
    best_dodge = max(moves)[0]
    if me.feints.get("left_hand"):
        for row in duel.left_hand_rows(other, settings):
            gain = other[row] + limb(row, own[row], 0) - limb(row, own[row], other[row])
            moves.append((gain, "left_hand", (row,)))
    if me.feints.get("false_attack"):
        now = [limb(row, ours, other[row]) for row, ours in enumerate(own)]
        for one, two in _SWAPS[me.gold]:
            gain = limb(one, own[two], other[one]) + limb(two, own[one], other[two])
            gain -= now[one] + now[two]
            # A swap leaves the total alone, but it can open a wider gap for a dodge to close.
            wider = max(dodged(one, own[two]), dodged(two, own[one])) if dodges else 0
            moves.append((gain + wider * (wider > best_dodge), "false_attack", (one, two)))
    return max(moves)


def _move(me: Duellist, them: Duellist, settings: dict[str, Any]) -> bool:
    gain, feint, rows = _best_move(me, them, settings)
    if gain <= 0:
        return False
    if feint == "dodge":
        me.sheet = duel.dodge(me.sheet, rows[0], them.sheet[rows[0]])
    elif feint == "left_hand":
        them.sheet = duel.left_hand(them.sheet, rows[0], settings)
    else:
        me.sheet = duel.false_attack(me.sheet, rows[0], rows[1], me.gold)
    me.feints[feint] -= 1
    return True


def exchange(first: Duellist, second: Duellist, settings: dict[str, Any]) -> None:
    """Feints in turn. Whoever has no useful one left stops, and the other carries on."""
    playing = [(first, second), (second, first)]
    while playing:
        playing = [(me, them) for me, them in playing if me.feints and _move(me, them, settings)]
