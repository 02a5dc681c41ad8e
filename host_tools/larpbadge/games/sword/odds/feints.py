"""How the simulated duellists use their Silver feints: each takes the best move in sight."""

from itertools import combinations

from badge.games.sword.duel import advice, dice, silver, state
from badge.games.sword.duel.types import Duel
from badge.games.sword.types import SwordSettings

Move = tuple[int, str, tuple[int, ...]]  # the gain, the feint and its rows


def _best_move(duel: Duel, settings: SwordSettings) -> Move:
    """A limb row counts as it does in the badge's advice."""
    own = [points or 0 for points in duel["sheet"]]
    other = [points or 0 for points in duel["theirs"] or ()]
    limbs, feints = dice.limb_rows(settings), silver.playable(duel)

    def limb(row: int, ours: int, theirs: int) -> int:
        return advice.LIMB * ((ours > theirs) - (ours < theirs)) if row in limbs else 0

    def dodged(row: int, ours: int) -> int:
        if silver.DODGE not in feints or not silver.may_dodge(row, ours, other[row]):
            return 0
        return other[row] - ours - limb(row, ours, other[row])

    moves: list[Move] = [(dodged(row, ours), silver.DODGE, (row,)) for row, ours in enumerate(own)]
    best_dodge, _, _ = max(moves)
    if silver.LEFT_HAND in feints:
        for row in silver.left_hand_rows(other, settings):
            gain = other[row] + limb(row, own[row], 0) - limb(row, own[row], other[row])
            moves.append((gain, silver.LEFT_HAND, (row,)))
    if silver.FALSE_ATTACK in feints:
        now = [limb(row, ours, other[row]) for row, ours in enumerate(own)]
        for one, two in combinations(silver.swap_rows(duel["penta"]), 2):
            gain = limb(one, own[two], other[one]) + limb(two, own[one], other[two])
            gain -= now[one] + now[two]
            # A swap leaves the total alone, but it can open a wider gap for a dodge to close.
            wider = max(dodged(one, own[two]), dodged(two, own[one]))
            moves.append((gain + wider * (wider > best_dodge), silver.FALSE_ATTACK, (one, two)))
    return max(moves)


def show(duel: Duel, opponent: Duel) -> None:
    """Let a duellist see how things stand on the opponent's side."""
    duel["theirs"], duel["their"] = opponent["sheet"], opponent["mine"]
    duel["sheet"] = opponent.get("theirs") or duel["sheet"]
    duel["my_move"] = not opponent["my_move"]


def exchange(one: Duel, other: Duel, settings: SwordSettings) -> None:
    """Play out the feints after the throwing. Whoever has no useful one left stops."""
    show(one, other)
    show(other, one)
    while (stage := state.stage(one)) != state.OUTCOME:
        mover, opponent = (one, other) if stage == state.MY_FEINT else (other, one)
        gain, feint, rows = _best_move(mover, settings)
        mover.update(silver.play(mover, feint, rows, settings) if gain > 0 else silver.stop(mover))
        show(opponent, mover)
