"""The dice as they lie, with a suggestion, and filling or striking a row."""

from ..modules import borrow
from ..rules import dice
from ..screen.view import View, hold, tap
from ..screen.words import item, say
from .duel_dice import ALL, hints, throw_again

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen.view import Option
    from ..session import Session


def _floor(app: "Session") -> int:
    feints = app.character["feints"]
    return app.settings["penta_floor"] if feints.get("disarm") or feints.get("stun") else 0


def row_option(app: "Session", row: int, strike: bool = False) -> "Option":
    faces, throws = app.act["hand"]
    points = None if strike else dice.score(faces, row, throws == 1, app.settings)
    if points is None:
        return hold(("strike", item("rows_short", row)), _fill, row, 0)
    return hold(("fill", item("rows", row), points), _fill, row, points)


def _fill(app: "Session", row: int, points: int) -> None:
    sheet = list(app.act["sheet"])
    sheet[row] = points
    send = ["row", row, points]
    if None not in sheet:
        sheet = borrow("badge.rules.duel").with_floor(sheet, app.character["feints"], app.settings)
        send = ["done", sheet, app.act["mine"]]
    change = {"sheet": sheet, "hand": None}
    app.step("row", change, send=send, row=dice.ROWS[row], points=points)


def turn(app: "Session") -> View:
    act = app.act
    faces, throws = act["hand"]
    last = act["real"] or throws == dice.THROWS
    options, kept = [], ALL
    if hints(app):
        advice = borrow("badge.rules.advice")
        if act["real"]:
            row = advice.best_row(faces, throws == 1, act["sheet"], app.settings, _floor(app))
        else:
            row, kept = advice.suggest(faces, throws, act["sheet"], app.settings, _floor(app))
        if row is None:
            options.append(throw_again(kept))
        else:
            options, kept = [row_option(app, row)], ALL
    if not last:
        options.append(tap("choose_dice", "duel_choose.keep", 0 if kept == ALL else kept))
    options += [tap("choose_row", "duel_choose.rows"), tap("sheet", "duel_sheet.show")]
    view = View("throw", options, figure=("dice", faces, kept), stamp=act["stamp"])
    view.lines = [say("so_far", dice.total(act["sheet"]))]
    if not act["real"]:
        view.title = say("throw", throws)
    return view
