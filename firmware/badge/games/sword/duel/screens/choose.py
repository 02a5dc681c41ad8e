"""Choosing for oneself: which dice to keep, which row to fill, and entering real dice."""

from badge.games.sword.duel import dice, state, turns
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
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
        options.append(common.throw_again(kept))
    figure = "dice", faces, kept, session.focus
    return View("keep", options, figure=figure, lines=[say("keep")], follows=True, slow=True)


def _flip(session: "Session", kept: int, place: int) -> None:
    session.swap("games.sword.duel.screens.choose.keep", place + 1, kept ^ 1 << place)


def _keep_all(session: "Session", parrying: bool) -> None:
    session.back()
    if not parrying:
        session.go("games.sword.duel.screens.choose.rows")


def rows(session: "Session") -> View:
    """The rows that the dice fit, best first, and then every open row to be struck."""
    from badge.games.sword.duel.screens.turn import row_option, strike_option

    duel, settings = duel_of(session), settings_of(session)
    points = {row: turns.points(duel, row, settings) or 0 for row in turns.open_rows(duel)}
    best_first = sorted(points, key=lambda row: (-points[row], row))
    options = [row_option(session, duel, row) for row in best_first if points[row]]
    return View("rows", options + [strike_option(row) for row in sorted(points)], slow=True)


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
