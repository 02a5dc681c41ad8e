"""What a feint does to a duel in progress, whether it was made here, typed in or heard.

`gold` is this player's Gold feint and `threat` the opponent's: [feint, whether it has landed].
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]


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


def played(
    act: "Data", settings: "Data", mine: bool, feint: str, picked: "list[int]", value: int
) -> "Data":
    """The sheet that a Silver feint changes. `value` is what a dodge raises its row to."""
    from . import duel

    own, other = ("sheet", "theirs") if mine else ("theirs", "sheet")
    if feint == "dodge":
        return {own: duel.dodge(act[own], picked[0], value)}
    if feint == "false_attack":
        return {own: duel.false_attack(act[own], picked[0], picked[1], True)}
    return {other: duel.left_hand(act[other], picked[0], settings)}
