"""The round of Silver feints: whose move it is, stopping, and a paper opponent's moves."""

from badge.games.sword.duel import dice, silver, state
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.screen.view import View, hold, tap
from badge.screen.words import say
from badge.session import Session

WORDS = "games/sword", "duel"
KEEP = common.KEEP


def move(session: Session) -> View:
    duel = duel_of(session)
    if state.stage(duel) == state.MY_FEINT:
        name = "my_feint"
        options = [tap("feint", "games.sword.duel.screens.feint_rows.choose"), hold("stop", _stop)]
    else:
        name = "their_feint"
        stop = "they_use_none" if duel["their"] == state.NOT_MOVED else "they_stop"
        options = [
            hold(stop, their_move, silver.STOP, []),
            tap(("text", say("feint_left_hand")), "games.sword.duel.screens.feint_rows.struck"),
        ]
        for feint in (silver.DODGE, silver.FALSE_ATTACK):
            options.append(hold(("text", say("feint_" + feint)), their_move, feint, []))
        if silver.may_pass(duel["their"]):
            options.append(hold("they_pass", their_move, silver.PASS, []))
    view = common.sheet_view(session, name, options + common.opponent_options(duel))
    view.slow = True
    return view


def _stop(session: Session) -> None:
    change = silver.stop(duel_of(session))
    entry = ["feint", silver.STOP, [], change["mine"]]
    session.step("feint", change, send=entry, feint=silver.STOP, by="me", rows=[], passed=False)


def their_move(session: Session, feint: str, rows: "list[int]") -> None:
    change = silver.their_move(duel_of(session), feint, rows, settings_of(session))
    names = [dice.ROWS[row] for row in rows]
    session.step("feint", change, feint=feint, by="them", rows=names, passed=feint == silver.PASS)
