"""The duel sheet, as every stage of the duel shows it."""

from ..rules import dice
from ..screen.view import View, tap
from ..screen.words import say
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session


def is_gold(app: "Session") -> bool:
    return bool(app.character["level"] == "gold")


def sheet_view(app: "Session", name: str, options: "list[Option]", theirs: bool = False) -> View:
    act, limbs = app.act, dice.limb_rows(app.settings)
    sheet = act["theirs" if theirs else "sheet"]
    names, short = say("table").split("|"), say("table_short").split("|")
    cells: "list[Any]" = []
    for row in dice.rows(bool(sheet[dice.PENTA]) if theirs else is_gold(app)):
        points = "·" if sheet[row] is None else str(sheet[row] or "-")
        cells.append((names[row], short[row], points, row in limbs))
    view = View(name, options, figure=("table", cells), head=say("total", dice.total(sheet)))
    if act.get("theirs") and not theirs:
        totals = dice.total(sheet), dice.total(act["theirs"])
        view.head = (
            say("news", say(act["news"]), *totals) if act.get("news") else say("totals", *totals)
        )
    return view


def extras(app: "Session") -> "list[Option]":
    """Their sheet if the radio brings it; otherwise a Gold feint of theirs has to be entered."""
    if app.act.get("link"):
        return [tap("their_sheet", "duel_sheet.show", True), tap("manual", "pair.manual")]
    return [tap("parry", "duel_gold.which")]


def show(app: "Session", theirs: bool = False) -> View:
    view = sheet_view(app, "their_sheet" if theirs else "sheet", [tap("ok", go_back)], theirs)
    view.slow = True
    return view
