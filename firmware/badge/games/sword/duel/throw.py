"""The dice as they lie, with a suggestion, and filling or striking a row."""

from badge.games.sword.duel.dice import ALL, hints, throw_again
from badge.games.sword.rules import dice
from badge.modules import borrow
from badge.screen.view import View, hold, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.session import Session


WORDS = "games/sword", "duel"


def _floor(session: "Session") -> int:
    feints = session.character["feints"]
    return session.settings["penta_floor"] if feints.get("disarm") or feints.get("stun") else 0


def row_option(session: "Session", row: int, strike: bool = False) -> "Option":
    faces, throws = session.act["hand"]
    points = None if strike else dice.score(faces, row, throws == 1, session.settings)
    if points is None:
        return hold(("strike", item("rows_short", row)), _fill, row, 0)
    return hold(("fill", item("rows", row), points), _fill, row, points)


def _fill(session: "Session", row: int, points: int) -> None:
    sheet = list(session.act["sheet"])
    sheet[row] = points
    send = ["row", row, points]
    if None not in sheet:
        sheet = borrow("badge.games.sword.rules.duel").with_floor(
            sheet, session.character["feints"], session.settings
        )
        send = ["done", sheet, session.act["mine"]]
    change = {"sheet": sheet, "hand": None}
    session.step("row", change, send=send, row=dice.ROWS[row], points=points)


def turn(session: "Session") -> View:
    act = session.act
    faces, throws = act["hand"]
    last = act["real"] or throws == dice.THROWS
    options, kept = [], ALL
    if hints(session):
        advice = borrow("badge.games.sword.rules.advice")
        if act["real"]:
            row = advice.best_row(
                faces, throws == 1, act["sheet"], session.settings, _floor(session)
            )
        else:
            row, kept = advice.suggest(
                faces, throws, act["sheet"], session.settings, _floor(session)
            )
        if row is None:
            options.append(throw_again(kept))
        else:
            options, kept = [row_option(session, row)], ALL
    if not last:
        options.append(
            tap("choose_dice", "games.sword.duel.choose.keep", 0 if kept == ALL else kept)
        )
    options += [
        tap("choose_row", "games.sword.duel.choose.rows"),
        tap("sheet", "games.sword.duel.sheet.show"),
    ]
    view = View("throw", options, figure=("dice", faces, kept), stamp=act["stamp"])
    view.lines = [say("so_far", dice.total(act["sheet"]))]
    if not act["real"]:
        view.title = say("throw", throws)
    return view
