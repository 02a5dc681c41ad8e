"""Silver feints, one at a time in turn, after all the throwing."""

from badge.games.sword.duel.play import play_mine, play_theirs
from badge.games.sword.duel.sheet import extras, sheet_view
from badge.games.sword.rules.duel_moves import SILVER_FEINTS, my_move
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "games/sword", "duel"
_UNSENT = 20  # moves that may wait for the other badge; each event stores them all


def turn(session: "Session") -> "View | str":
    act = session.act
    if my_move(act) and len(act.get("out", ())) < _UNSENT:
        options = [
            tap("feint", "games.sword.duel.silver.choose"),
            hold("stop", play_mine, "stop", []),
        ]
        view = sheet_view(session, "my_feint", options + extras(session))
    elif act.get("link"):
        return "shell.pair.wait"
    else:
        options = [hold("they_stop", play_theirs, "stop")]
        options.append(tap(("text", say("feint_left_hand")), "games.sword.duel.silver.struck"))
        options += [hold(("text", say("feint_" + f)), play_theirs, f) for f in SILVER_FEINTS[:2]]
        if not act["their"]:
            options.append(hold("they_pass", play_theirs, "pass"))
        view = sheet_view(session, "their_feint", options + extras(session))
    view.slow = True
    return view
