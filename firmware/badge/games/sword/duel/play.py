"""Putting a Silver feint on record."""

from badge.games.sword.rules.dice import ROWS
from badge.games.sword.rules.duel_moves import SILVER_FEINTS
from badge.modules import borrow, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session


WORDS = "games/sword", "duel"


def _names(picked: "list[int]") -> "list[str]":
    return [ROWS[row] for row in picked]


def play_mine(session: "Session", feint: str, picked: "list[int] | None", value: int = 0) -> None:
    """With no `picked` it is a pass, which uses the feint up."""
    left = dict(session.act["feints"])
    change: "dict[str, Any]" = {"my_move": False, "mine": 2, "feints": left}
    if feint != "stop":
        left[feint] -= 1
        if any(left.get(kind) for kind in SILVER_FEINTS):
            change["mine"] = 1
        if picked:
            unload()  # the screens that chose the rows make room for the rules
            change.update(
                borrow("badge.games.sword.rules.duel").played(
                    session.act, session.settings, True, feint, picked, value
                )
            )
    send = ["feint", "pass" if picked is None else feint, picked or [], change["mine"]]
    event: "Any" = {
        "feint": feint,
        "by": "me",
        "rows": _names(picked or []),
        "passed": picked is None,
    }
    session.step("feint", change, send=send, **event)


def play_theirs(session: "Session", feint: str, *picked: int) -> None:
    change: "dict[str, Any]" = {"my_move": True, "their": 2 if feint == "stop" else 1}
    if picked:
        change.update(
            borrow("badge.games.sword.rules.duel").played(
                session.act, session.settings, False, feint, list(picked), 0
            )
        )
    session.step(
        "feint", change, feint=feint, by="them", rows=_names(list(picked)), passed=feint == "pass"
    )
