"""Choosing for oneself: which dice to keep, which row to fill, and entering real dice."""

from ..rules import dice
from ..screen.view import View, hold, tap
from ..screen.words import say
from .duel_dice import ALL, table_of, throw_again
from .duel_throw import row_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def keep(app: "Session", kept: int) -> View:
    """B flips a die and moves on, so any choice takes five presses."""
    faces = app.act[table_of(app.act)][0]
    options = [
        tap(("free" if kept >> i & 1 else "keep", faces[i]), _flip, kept, i) for i in range(5)
    ]
    options.append(throw_again(kept) if kept != ALL else tap("keep_all", _keep_all))
    figure = "dice", faces, kept, app.focus
    return View("keep", options, figure=figure, lines=[say("keep")], follows=True, slow=True)


def _flip(app: "Session", kept: int, index: int) -> None:
    app.swap("duel_choose.keep", index + 1, kept ^ 1 << index)


def _keep_all(app: "Session") -> None:
    app.back()
    if not app.act.get("threat"):
        app.go("duel_choose.rows")


def rows(app: "Session") -> View:
    free = [row for row, points in enumerate(app.act["sheet"]) if points is None]
    fits = [option for option in (row_option(app, row) for row in free) if option[3][1]]
    fits.sort(key=lambda option: -option[3][1])
    return View("rows", fits + [row_option(app, row, True) for row in free], slow=True)


def enter(app: "Session", faces: "list[int]") -> View:
    """Real dice, as they lie at the end of the turn."""
    figure = "dice", faces + [0] * (5 - len(faces)), (1 << len(faces)) - 1, len(faces)
    if len(faces) < 5:
        options = [
            tap(("text", str(face)), "duel_choose.enter", faces + [face]) for face in range(1, 7)
        ]
        return View("enter", options, figure=figure, lines=[say("enter")], slow=True)
    options = [hold("no", _entered, faces, dice.THROWS), hold("yes", _entered, faces, 1)]
    return View("at_once", options, figure=figure, lines=[say("at_once")], slow=True)


def _entered(app: "Session", faces: "list[int]", throws: int) -> None:
    app.step("throw", {"hand": [faces, throws], "stamp": app.stamp()}, dice=faces, real=True)
