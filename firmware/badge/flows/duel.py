"""A turn of the dice duel: throw, keep, fill or strike a row."""

from ..rules import advice, dice
from ..screen.view import View, hold, tap
from ..screen.words import count, item, say
from ..session import NO_HINTS
from .duel_sheet import extras, is_gold, sheet_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session

ALL = 31


def hints(app: "Session") -> bool:
    return app.settings["suggestions"] and not app.prefers(NO_HINTS)


def _floor(app: "Session") -> int:
    feints = app.character["feints"]
    return app.settings["penta_floor"] if feints.get("disarm") or feints.get("stun") else 0


def _table(act: "dict[str, Any]") -> str:
    """Where the dice in play lie: a parry has its own, and leaves a turn's untouched."""
    return "guard" if act.get("threat") else "hand"


def throw(app: "Session", kept: int) -> None:
    table = _table(app.act)
    before, throws = app.act.get(table) or ([0] * 5, 0)
    faces = [before[i] if kept >> i & 1 else 1 + app.below(6) for i in range(5)]
    event: "Any" = {"parry": True} if table == "guard" else {}
    app.step("throw", {table: [faces, throws + 1], "stamp": app.stamp()}, dice=faces, **event)


def throw_again(kept: int) -> "Option":
    return tap(("again", count("dice", 5 - bin(kept).count("1"))), throw, kept)


def _row_option(app: "Session", row: int, strike: bool = False) -> "Option":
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
        from ..rules.duel import with_floor

        sheet = with_floor(sheet, app.character["feints"], app.settings)  # type: ignore[arg-type]
        send = ["done", sheet, app.act["mine"]]
    change = {"sheet": sheet, "hand": None}
    app.step("row", change, send=send, row=dice.ROWS[row], points=points)


def _between_turns(app: "Session") -> View:
    act = app.act
    options = [tap("enter", "duel.enter", []) if act["real"] else tap("throw", throw, 0)]
    if act["feints"].get("disarm") or act["feints"].get("stun"):
        options.append(tap("feint", "duel_gold.declare"))
    view = sheet_view(app, "turn", options + extras(app))
    turns = 8 + is_gold(app)
    done = turns - act["sheet"].count(None)
    view.title = say("turn", done + 1, turns)
    if act.get("link") and app.link and app.link.other == "near":
        # Only a reminder: the other badge may sleep through this player's whole turn.
        theirs = len(dice.ROWS) - act["theirs"].count(None)
        if None in act["theirs"] and theirs < done + (not act["first"]):
            view.title = say("their_turn")
    if not done and not act.get("news"):
        view.head = say("you_start" if act["first"] else "they_start")
        if act.get("toss"):
            view.figure, view.stamp = ("dice", [act["toss"]], ALL), act["stamp"]
    return view


def turn(app: "Session") -> View:
    act = app.act
    if not act.get("hand"):
        return _between_turns(app)
    faces, throws = act["hand"]
    last = act["real"] or throws == dice.THROWS
    options, kept = [], ALL
    if hints(app):
        row: "int | None"
        if act["real"]:
            row = advice.best_row(faces, throws == 1, act["sheet"], app.settings, _floor(app))
        else:
            row, kept = advice.suggest(faces, throws, act["sheet"], app.settings, _floor(app))
        if row is None:
            options.append(throw_again(kept))
        else:
            options, kept = [_row_option(app, row)], ALL
    if not last:
        options.append(tap("choose_dice", "duel.keep", 0 if kept == ALL else kept))
    options += [tap("choose_row", "duel.rows"), tap("sheet", "duel_sheet.show")]
    view = View("throw", options, figure=("dice", faces, kept), stamp=act["stamp"])
    view.lines = [say("so_far", dice.total(act["sheet"]))]
    if not act["real"]:
        view.title = say("throw", throws)
    return view


def keep(app: "Session", kept: int) -> View:
    """B flips a die and moves on, so any choice takes five presses."""
    faces = app.act[_table(app.act)][0]
    options = [
        tap(("free" if kept >> i & 1 else "keep", faces[i]), _flip, kept, i) for i in range(5)
    ]
    options.append(throw_again(kept) if kept != ALL else tap("keep_all", _keep_all))
    figure = "dice", faces, kept, app.focus
    return View("keep", options, figure=figure, lines=[say("keep")], follows=True, slow=True)


def _flip(app: "Session", kept: int, index: int) -> None:
    app.swap("duel.keep", index + 1, kept ^ 1 << index)


def _keep_all(app: "Session") -> None:
    app.back()
    if not app.act.get("threat"):
        app.go("duel.rows")


def rows(app: "Session") -> View:
    free = [row for row, points in enumerate(app.act["sheet"]) if points is None]
    fits = [option for option in (_row_option(app, row) for row in free) if option[3][1]]
    fits.sort(key=lambda option: -option[3][1])
    return View("rows", fits + [_row_option(app, row, True) for row in free], slow=True)


def enter(app: "Session", faces: "list[int]") -> View:
    """Real dice, as they lie at the end of the turn."""
    figure = "dice", faces + [0] * (5 - len(faces)), (1 << len(faces)) - 1, len(faces)
    if len(faces) < 5:
        options = [tap(("text", str(face)), "duel.enter", faces + [face]) for face in range(1, 7)]
        return View("enter", options, figure=figure, lines=[say("enter")], slow=True)
    options = [hold("no", _entered, faces, dice.THROWS), hold("yes", _entered, faces, 1)]
    return View("at_once", options, figure=figure, lines=[say("at_once")], slow=True)


def _entered(app: "Session", faces: "list[int]", throws: int) -> None:
    app.step("throw", {"hand": [faces, throws], "stamp": app.stamp()}, dice=faces, real=True)
