"""Which of the duel's screens is due."""

from micropython import const

from badge.games.sword.duel import state
from badge.games.sword.duel.screens.common import duel_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel
    from badge.session import Session

_MOST_UNSENT = const(20)  # moves that may wait for the other badge; each event stores them all
_THEIR_STAGES = (state.THEIR_PARRY, state.DISARMED, state.THEIR_TURNS, state.THEIR_FEINT)


def _waits_for_radio(duel: "Duel", stage: str) -> bool:
    if stage == state.MY_FEINT:
        return len(duel["out"]) >= _MOST_UNSENT
    if stage in (state.ENDED, state.OUTCOME):
        return bool(duel["out"])  # a verdict is shown once they hold all of this side's moves
    return stage in _THEIR_STAGES


def current(session: "Session") -> str:
    duel = duel_of(session)
    stage = state.stage(duel)
    if duel.get("link") and _waits_for_radio(duel, stage):
        return "shell.pair.wait"
    if stage == state.TURN:
        return "games.sword.duel.screens.turn.between"
    if stage == state.DICE:
        return "games.sword.duel.screens.turn.thrown"
    if stage in (state.MY_FEINT, state.THEIR_FEINT):
        return "games.sword.duel.screens.feints.move"
    if stage in (state.ENDED, state.OUTCOME):
        return "games.sword.duel.screens.end.settle"
    return "games.sword.duel.screens.gold_feints.settle"
