"""Between two turns of the dice duel. Its screens are split finely, to fit in RAM."""

from badge.games.sword.duel.dice import ALL, throw
from badge.games.sword.duel.sheet import extras, is_gold, sheet_view
from badge.games.sword.rules import dice
from badge.screen.view import View, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "games/sword", "duel"


def turn(session: "Session") -> View:
    act = session.act
    options = [
        tap("enter", "games.sword.duel.choose.enter", []) if act["real"] else tap("throw", throw, 0)
    ]
    if act["feints"].get("disarm") or act["feints"].get("stun"):
        options.append(tap("feint", "games.sword.duel.gold.declare"))
    view = sheet_view(session, "turn", options + extras(session))
    turns = 8 + is_gold(session)
    done = turns - act["sheet"].count(None)
    view.title = say("turn", done + 1, turns)
    if act.get("link") and session.link and session.link.other == "near":
        # Only a reminder: the other badge may sleep through this player's whole turn.
        theirs = len(dice.ROWS) - act["theirs"].count(None)
        if None in act["theirs"] and theirs < done + (not act["first"]):
            view.title = say("their_turn")
    if not done and not act.get("news"):
        view.head = say("you_start" if act["first"] else "they_start")
        if act.get("toss"):
            view.figure, view.stamp = ("dice", [act["toss"]], ALL), act["stamp"]
    return view
