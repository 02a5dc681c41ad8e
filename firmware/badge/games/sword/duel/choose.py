"""Choosing for oneself: which dice to keep, which row to fill, and entering real dice."""

from badge.games.sword.duel.dice import ALL, table_of, throw_again
from badge.games.sword.duel.throw import row_option
from badge.games.sword.rules import dice
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "games/sword", "duel"


def keep(session: "Session", kept: int) -> View:
    """B flips a die and moves on, so any choice takes five presses."""
    faces = session.act[table_of(session.act)][0]
    options = [
        tap(("free" if kept >> i & 1 else "keep", faces[i]), _flip, kept, i) for i in range(5)
    ]
    options.append(throw_again(kept) if kept != ALL else tap("keep_all", _keep_all))
    figure = "dice", faces, kept, session.focus
    return View("keep", options, figure=figure, lines=[say("keep")], follows=True, slow=True)


def _flip(session: "Session", kept: int, index: int) -> None:
    session.swap("games.sword.duel.choose.keep", index + 1, kept ^ 1 << index)


def _keep_all(session: "Session") -> None:
    session.back()
    if not session.act.get("threat"):
        session.go("games.sword.duel.choose.rows")


def rows(session: "Session") -> View:
    free = [row for row, points in enumerate(session.act["sheet"]) if points is None]
    fits = [option for option in (row_option(session, row) for row in free) if option[3][1]]
    fits.sort(key=lambda option: -option[3][1])
    return View("rows", fits + [row_option(session, row, True) for row in free], slow=True)


def enter(session: "Session", faces: "list[int]") -> View:
    """Real dice, as they lie at the end of the turn."""
    figure = "dice", faces + [0] * (5 - len(faces)), (1 << len(faces)) - 1, len(faces)
    if len(faces) < 5:
        options = [
            tap(("text", str(face)), "games.sword.duel.choose.enter", faces + [face])
            for face in range(1, 7)
        ]
        return View("enter", options, figure=figure, lines=[say("enter")], slow=True)
    options = [hold("no", _entered, faces, dice.THROWS), hold("yes", _entered, faces, 1)]
    return View("at_once", options, figure=figure, lines=[say("at_once")], slow=True)


def _entered(session: "Session", faces: "list[int]", throws: int) -> None:
    session.step(
        "throw", {"hand": [faces, throws], "stamp": session.stamp()}, dice=faces, real=True
    )
