"""Choosing for oneself: which dice to keep, and entering real dice."""

from badge.games.sword.duel import dice, state, turns
from badge.games.sword.duel.screens import common, throwing
from badge.games.sword.duel.screens.common import duel_of
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "games/sword", "duel"
KEEP = common.KEEP


def keep(session: "Session", kept: int) -> View:
    """B flips a die and moves on, so any choice takes five presses."""
    duel = duel_of(session)
    parrying = state.stage(duel) == state.PARRY
    faces, _ = (parrying and duel.get("guard")) or turns.hand(duel)
    options = [
        tap(("free" if kept & 1 << place else "keep", face), _flip, kept, place)
        for place, face in enumerate(faces)
    ]
    if kept == dice.KEEP_ALL:
        options.append(tap("keep_all", _keep_all, parrying))
    else:
        options.append(throwing.throw_again(kept))
    figure = "dice", faces, kept, session.focus
    return View("keep", options, figure=figure, lines=[say("keep")], follows=True, slow=True)


def _flip(session: "Session", kept: int, place: int) -> None:
    session.swap("games.sword.duel.screens.choose.keep", place + 1, kept ^ 1 << place)


def _keep_all(session: "Session", parrying: bool) -> None:
    session.back()
    if not parrying:
        session.go("games.sword.duel.screens.turn.rows")


def enter(session: "Session", faces: "list[int]") -> View:
    """Real dice, as they lie at the end of the turn."""
    missing, entered = dice.COUNT - len(faces), (1 << len(faces)) - 1
    figure = "dice", faces + [0] * missing, entered, len(faces)
    if missing:
        options = [
            tap(("text", str(face)), "games.sword.duel.screens.choose.enter", faces + [face])
            for face in dice.FACES
        ]
        return View("enter", options, figure=figure, lines=[say("enter")], slow=True)
    options = [hold("no", _entered, faces, False), hold("yes", _entered, faces, True)]
    return View("at_once", options, figure=figure, lines=[say("at_once")], slow=True)


def _entered(session: "Session", faces: "list[int]", first_throw: bool) -> None:
    change = turns.enter(duel_of(session), faces, first_throw)
    change["stamp"] = session.stamp()
    session.step("throw", change, dice=faces, real=True)
