"""The duel sheet, as every stage of the duel shows it."""

from badge.games.sword.rules import dice
from badge.screen.view import View, tap
from badge.screen.words import say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session


WORDS = "games/sword", "duel"


def is_gold(session: "Session") -> bool:
    return bool(session.character["level"] == "gold")


def sheet_view(
    session: "Session", name: str, options: "list[Option]", theirs: bool = False
) -> View:
    act, limbs = session.act, dice.limb_rows(session.settings)
    sheet = act["theirs" if theirs else "sheet"]
    names, short = say("table").split("|"), say("table_short").split("|")
    cells: "list[Any]" = []
    for row in dice.rows(bool(sheet[dice.PENTA]) if theirs else is_gold(session)):
        points = "·" if sheet[row] is None else str(sheet[row] or "-")
        cells.append((names[row], short[row], points, row in limbs))
    view = View(name, options, figure=("table", cells), head=say("total", dice.total(sheet)))
    if act.get("theirs") and not theirs:
        totals = dice.total(sheet), dice.total(act["theirs"])
        view.head = (
            say("news", say(act["news"]), *totals) if act.get("news") else say("totals", *totals)
        )
    return view


def extras(session: "Session") -> "list[Option]":
    """Their sheet if the radio brings it; otherwise a Gold feint of theirs has to be entered."""
    if session.act.get("link"):
        return [
            tap("their_sheet", "games.sword.duel.sheet.show", True),
            tap("manual", "shell.pair.manual"),
        ]
    return [tap("parry", "games.sword.duel.gold.which")]


def show(session: "Session", theirs: bool = False) -> View:
    view = sheet_view(session, "their_sheet" if theirs else "sheet", [tap("ok", go_back)], theirs)
    view.slow = True
    return view
