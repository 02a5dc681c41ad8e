"""What the ends of the Line and of the duel share: naming the opponent, for the chronicle."""

from badge.screen.view import tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.screen.view import Option
    from badge.store.types import Fight, WoundOp


def opponent_options(fight: "Fight") -> "list[Option]":
    """It goes last on a screen, where it costs no press. The radio brings the number itself."""
    return [] if fight.get("pair") else [tap("opponent", "shell.pair.opponent")]


def dealt_by(fight: "Fight", ops: "Sequence[WoundOp]") -> "dict[str, object]":
    """The fact that says who dealt these wounds, if that is known."""
    opponent = fight.get("opponent")
    return {"by": opponent} if ops and opponent else {}
