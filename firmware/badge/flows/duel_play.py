"""Putting a Silver feint on record."""

from ..modules import borrow, unload
from ..rules.dice import ROWS
from ..rules.duel_moves import SILVER_FEINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session


def _names(picked: "list[int]") -> "list[str]":
    return [ROWS[row] for row in picked]


def play_mine(app: "Session", feint: str, picked: "list[int] | None", value: int = 0) -> None:
    """With no `picked` it is a pass, which uses the feint up."""
    left = dict(app.act["feints"])
    change: "dict[str, Any]" = {"my_move": False, "mine": 2, "feints": left}
    if feint != "stop":
        left[feint] -= 1
        if any(left.get(kind) for kind in SILVER_FEINTS):
            change["mine"] = 1
        if picked:
            unload()  # the screens that chose the rows make room for the rules
            change.update(
                borrow("badge.rules.duel").played(app.act, app.settings, True, feint, picked, value)
            )
    send = ["feint", "pass" if picked is None else feint, picked or [], change["mine"]]
    event: "Any" = {
        "feint": feint,
        "by": "me",
        "rows": _names(picked or []),
        "passed": picked is None,
    }
    app.step("feint", change, send=send, **event)


def play_theirs(app: "Session", feint: str, *picked: int) -> None:
    change: "dict[str, Any]" = {"my_move": True, "their": 2 if feint == "stop" else 1}
    if picked:
        change.update(
            borrow("badge.rules.duel").played(app.act, app.settings, False, feint, list(picked), 0)
        )
    app.step(
        "feint", change, feint=feint, by="them", rows=_names(list(picked)), passed=feint == "pass"
    )
