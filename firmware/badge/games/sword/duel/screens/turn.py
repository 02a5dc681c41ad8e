"""A turn: the sheet before it, the dice as they lie with a suggestion, and the row that ends it."""

from badge.games.sword.duel import dice, turns
from badge.games.sword.duel.screens import common, throwing
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.modules import borrow
from badge.screen.view import View, hold, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/sword", "duel"
KEEP = common.KEEP


def between(session: "Session") -> View:
    duel = duel_of(session)
    if turns.may_throw(duel):
        options = [tap("throw", throwing.throw, dice.KEEP_NONE)]
    else:
        options = [tap("enter", "games.sword.duel.screens.choose.enter", [])]
    if duel["floor"] and borrow("badge.games.sword.duel.gold").declarable(duel):
        options.append(tap("feint", "games.sword.duel.screens.gold_feints.declare"))
    view = common.sheet_view(session, "turn", options + common.opponent_options(duel))
    number, out_of = turns.turn_number(duel)
    view.title = common.news(duel) or say("turn", number, out_of)
    # Only a reminder: the other badge may sleep through this player's whole turn.
    near = session.link and session.link.other == "near"
    if near and turns.opponent_is_behind(duel) and not duel.get("news"):
        view.title = say("their_turn")
    if number == 1 and not duel.get("news"):
        view.head = say("you_start" if duel["first"] else "they_start")
        if duel.get("toss"):
            view.figure, view.stamp = ("dice", [duel["toss"]], dice.KEEP_ALL), duel["stamp"]
    return view


def _suggestion(session: "Session", duel: "Duel") -> "tuple[int | None, int]":
    """A row, or None and the dice to keep. The adviser is large, so it is dropped after use."""
    advice, settings = borrow("badge.games.sword.duel.advice"), settings_of(session)
    faces, throws = turns.hand(duel)
    floor = turns.penta_floor(duel, settings)
    if turns.may_throw(duel):
        return advice.suggest(faces, throws, duel["sheet"], settings, floor)
    return advice.best_row(faces, throws == 1, duel["sheet"], settings, floor), dice.KEEP_ALL


def thrown(session: "Session") -> View:
    duel = duel_of(session)
    faces, throws = turns.hand(duel)
    options, kept = [], dice.KEEP_ALL
    if throwing.hints(session):
        row, kept = _suggestion(session, duel)
        options.append(
            throwing.throw_again(kept) if row is None else _row_option(session, duel, row)
        )
    if turns.may_throw(duel):
        start_with = dice.KEEP_NONE if kept == dice.KEEP_ALL else kept
        options.append(tap("choose_dice", "games.sword.duel.screens.choose.keep", start_with))
    options += [tap("choose_row", "games.sword.duel.screens.turn.rows"), common.sheet_option()]
    view = View("throw", options, figure=("dice", faces, kept), stamp=duel["stamp"])
    view.lines = [say("so_far", dice.total(duel["sheet"]))]
    if duel["real"]:
        options.append(tap("enter_again", "games.sword.duel.screens.choose.enter", []))
    else:
        view.title = say("throw", throws)
    return view


def rows(session: "Session") -> View:
    """The rows that the dice fit, best first, and then every open row to be struck."""
    duel, settings = duel_of(session), settings_of(session)
    points = {row: turns.points(duel, row, settings) or 0 for row in turns.open_rows(duel)}
    best_first = sorted(points, key=lambda row: (-points[row], row))
    options = [_row_option(session, duel, row) for row in best_first if points[row]]
    return View("rows", options + [_strike_option(row) for row in sorted(points)], slow=True)


def _row_option(session: "Session", duel: "Duel", row: int) -> "Option":
    """Fill the row, or strike it if the dice do not fit."""
    points = turns.points(duel, row, settings_of(session))
    if points is None:
        return _strike_option(row)
    return hold(("fill", item("rows", row), points), _fill, row, points)


def _strike_option(row: int) -> "Option":
    return hold(("strike", item("rows_short", row)), _fill, row, 0)


def _fill(session: "Session", row: int, points: int) -> None:
    duel = duel_of(session)
    change = turns.fill(duel, row, settings_of(session), strike=not points)
    sheet = change["sheet"]
    if duel.get("news"):
        change["news"] = None  # it has been read
    entry: "list[object]" = ["row", row, points] if None in sheet else ["done", sheet, duel["mine"]]
    session.step("row", change, send=entry, row=dice.ROWS[row], points=points)
