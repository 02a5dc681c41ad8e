"""How the simulated duellists use their Silver feints: each takes the best move in sight."""

from functools import lru_cache
from itertools import combinations

from badge.games.sword.duel import advice, dice, silver, state
from badge.games.sword.duel.types import Duel
from badge.games.sword.types import SwordSettings

Points = tuple[int, ...]  # a finished sheet
Move = tuple[int, str, tuple[int, ...]]  # the gain, the feint and its rows

_NO_MOVE: Move = 0, "", ()
_NO_LIMB = [0] * len(dice.ROWS)
_REMEMBERED = 50_000  # positions: every kind of fencer meets the same sheets, so they recur


class Tactician:
    """A limb row counts as it does in the badge's advice."""

    def __init__(self, settings: SwordSettings) -> None:
        self._settings = settings
        limbs = dice.limb_rows(settings)
        self._at_stake = [advice.LIMB if row in limbs else 0 for row in range(len(dice.ROWS))]
        self._best_move = lru_cache(_REMEMBERED)(self._find_best_move)
        self._best_swap = lru_cache(_REMEMBERED)(self._find_best_swap)

    def _limb(self, row: int, ours: int, theirs: int) -> int:
        """What the row's limb is worth: won, level or lost."""
        stake = self._at_stake[row]
        return stake if ours > theirs else -stake if ours < theirs else 0

    def _dodge_gain(self, row: int, ours: int, theirs: int) -> int:
        return theirs - ours + self._at_stake[row] if silver.may_dodge(row, ours, theirs) else 0

    def _best_left_hand(self, own: Points, other: Points) -> Move:
        moves = [_NO_MOVE]
        for row in silver.left_hand_rows(other, self._settings):
            limb = self._limb(row, own[row], 0) - self._limb(row, own[row], other[row])
            moves.append((other[row] + limb, silver.LEFT_HAND, (row,)))
        return max(moves)

    def _find_best_swap(
        self, own: Points, other: Points, penta: bool, best_dodge: int | None
    ) -> Move:
        """A swap leaves the total alone, but it can win limbs, or open a wider gap for a dodge."""
        # What each row's limb would be worth with the points of each row in it.
        limbs = [
            [self._limb(row, points, other[row]) for points in own] if stake else _NO_LIMB
            for row, stake in enumerate(self._at_stake)
        ]
        gains = {
            (one, two): limbs[one][two] + limbs[two][one] - limbs[one][one] - limbs[two][two]
            for one, two in combinations(silver.swap_rows(penta), 2)
        }
        if best_dodge is not None:
            for one, two in gains:
                # Only the row that gets the lower points has a wider gap than before.
                row, points = (one, own[two]) if own[two] < own[one] else (two, own[one])
                wider = other[row] - points + self._at_stake[row]
                if wider > best_dodge and silver.may_dodge(row, points, other[row]):
                    gains[one, two] += wider
        gain, rows = max(zip(gains.values(), gains, strict=True))
        return gain, silver.FALSE_ATTACK, rows

    def _find_best_move(
        self, own: Points, other: Points, feints: tuple[str, ...], penta: bool
    ) -> Move:
        moves, best_dodge = [_NO_MOVE], None
        if silver.DODGE in feints:
            rows = range(len(own))
            best_dodge, row = max(zip(map(self._dodge_gain, rows, own, other), rows, strict=True))
            moves.append((best_dodge, silver.DODGE, (row,)))
        if silver.LEFT_HAND in feints:
            moves.append(self._best_left_hand(own, other))
        if silver.FALSE_ATTACK in feints:
            moves.append(self._best_swap(own, other, penta, best_dodge))
        return max(moves)

    def _move(self, duel: Duel) -> Duel:
        """Whoever has no useful feint left stops."""
        own, other = tuple(duel["sheet"]), tuple(duel["theirs"] or ())
        feints = tuple(silver.playable(duel))
        gain, feint, rows = self._best_move(own, other, feints, duel["penta"])
        return silver.play(duel, feint, rows, self._settings) if gain > 0 else silver.stop(duel)

    def exchange(self, one: Duel, other: Duel, only_winner: bool = False) -> None:
        """Play out the feints of two duellists who have finished throwing.

        With `only_winner`, a duellist who has already won stops, whatever limbs are left to win.
        """
        _show(one, other)
        _show(other, one)
        while (stage := state.stage(one)) != state.OUTCOME:
            mover, opponent = (one, other) if stage == state.MY_FEINT else (other, one)
            decided = only_winner and _has_won(mover)
            mover.update(silver.stop(mover) if decided else self._move(mover))
            _show(opponent, mover)


def _has_won(duel: Duel) -> bool:
    if duel["their"] != state.STOPPED:
        return False
    return dice.total(duel["sheet"]) > dice.total(duel["theirs"] or ())


def _show(duel: Duel, opponent: Duel) -> None:
    """Let a duellist see how things stand on the opponent's side."""
    duel["theirs"], duel["their"] = opponent["sheet"], opponent["mine"]
    duel["sheet"] = opponent.get("theirs") or duel["sheet"]
    duel["my_move"] = not opponent["my_move"]
