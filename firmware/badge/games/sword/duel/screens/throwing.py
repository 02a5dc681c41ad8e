"""Throwing the dice, for a turn or for a parry."""

from badge.games.sword.duel import dice, state
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.screen.view import tap
from badge.screen.words import count
from badge.session import NO_HINTS, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option


def hints(session: Session) -> bool:
    return settings_of(session)["suggestions"] and not session.prefers(NO_HINTS)


def throw(session: Session, kept: int) -> None:
    """Those that are not `kept`."""
    duel = duel_of(session)
    if state.stage(duel) == state.PARRY:
        from badge.games.sword.duel import gold

        before, _ = gold.guard(duel)
        faces = dice.rethrow(before, kept, session.below)
        change = gold.throw(duel, faces)
        change["guard_stamp"] = session.stamp()
        session.step("throw", change, dice=faces, parry=True)
    else:
        from badge.games.sword.duel import turns

        before, _ = turns.hand(duel)
        faces = dice.rethrow(before, kept, session.below)
        change = turns.throw(duel, faces)
        change["stamp"] = session.stamp()
        session.step("throw", change, dice=faces)


def throw_again(kept: int) -> "Option":
    thrown = dice.COUNT - bin(kept).count("1")
    return tap(("again", count("dice", thrown)), throw, kept)
