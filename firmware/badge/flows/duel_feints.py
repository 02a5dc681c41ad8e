"""Silver feints, one at a time in turn, after all the throwing."""

from ..rules.duel_moves import SILVER_FEINTS, my_move
from ..screen.view import View, hold, tap
from ..screen.words import say
from .duel_play import play_mine, play_theirs
from .duel_sheet import extras, sheet_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_UNSENT = 20  # moves that may wait for the other badge; each event stores them all


def turn(app: "Session") -> "View | str":
    act = app.act
    if my_move(act) and len(act.get("out", ())) < _UNSENT:
        options = [tap("feint", "duel_silver.choose"), hold("stop", play_mine, "stop", [])]
        view = sheet_view(app, "my_feint", options + extras(app))
    elif act.get("link"):
        return "pair.wait"
    else:
        options = [hold("they_stop", play_theirs, "stop")]
        options.append(tap(("text", say("feint_left_hand")), "duel_silver.struck"))
        options += [hold(("text", say("feint_" + f)), play_theirs, f) for f in SILVER_FEINTS[:2]]
        if not act["their"]:
            options.append(hold("they_pass", play_theirs, "pass"))
        view = sheet_view(app, "their_feint", options + extras(app))
    view.slow = True
    return view
