"""Whose move it is in a duel, and what a Gold feint does to it.

`gold` is this player's Gold feint and `threat` the opponent's: [feint, whether it has landed].
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

SILVER_FEINTS = ("dodge", "false_attack", "left_hand")


def gold_side(act: "Data") -> str:
    """Which Gold feint is being settled. Of two declared at once, the starter's goes first."""
    return "gold" if act.get("gold") and (act["first"] or not act.get("threat")) else "threat"


def after_parry(side: str, feint: str, held: bool) -> "Data":
    """A stun that lands ends the duel; a disarm waits for the attacker's word."""
    if not held and feint == "disarm":
        return {side: [feint, True]}
    return {side: None, "ended": None if held else side + "_stun"}


def after_disarm(side: str, ends: bool) -> "Data":
    return {side: None, "ended": side + "_disarm" if ends else None}


def my_move(act: "Data") -> bool:
    """In the round of Silver feints."""
    return bool(act["mine"] < 2 and (act["my_move"] or act["their"] == 2))
