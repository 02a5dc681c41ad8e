"""Between two turns of the dice duel. Its screens are split finely, to fit in RAM."""

from ..rules import dice
from ..screen.view import View, tap
from ..screen.words import say
from .duel_dice import ALL, throw
from .duel_sheet import extras, is_gold, sheet_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def turn(app: "Session") -> View:
    act = app.act
    options = [tap("enter", "duel_choose.enter", []) if act["real"] else tap("throw", throw, 0)]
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
