"""The dice duel after the throwing: feints and the outcome. A forbidden move raises ValueError."""

from badge.body.state import LIMBS
from badge.games.sword.rules.dice import PENTA, QUATRA, limb_rows, total
from badge.games.sword.rules.duel_moves import SILVER_FEINTS as SILVER_FEINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

TERMS = ("first_blood", "classic", "death")
GOLD_FEINTS = ("disarm", "stun")


def with_floor(
    sheet: "Sequence[int]", feints: "dict[str, int]", settings: "dict[str, Any]"
) -> "list[int]":
    """Owning a Gold feint guarantees a minimum in Penta, written in when the throwing ends."""
    after = list(sheet)
    if any(feints.get(feint) for feint in GOLD_FEINTS):
        after[PENTA] = max(after[PENTA], settings["penta_floor"])
    return after


def may_dodge(row: int) -> bool:
    return row not in (QUATRA, PENTA)


def dodge(own: "Sequence[int]", row: int, their_points: int) -> "list[int]":
    if not may_dodge(row) or own[row] >= their_points:
        raise ValueError("a dodge raises a lower row, and never Quatra or Penta")
    after = list(own)
    after[row] = their_points
    return after


def false_attack(own: "Sequence[int]", one: int, other: int, gold: bool) -> "list[int]":
    if one == other or (PENTA in (one, other) and not gold):
        raise ValueError("false attacks swap two different rows of your own sheet")
    after = list(own)
    after[one], after[other] = own[other], own[one]
    return after


def left_hand_rows(victim: "Sequence[int]", settings: "dict[str, Any]") -> "list[int]":
    """The smallest limb rows not yet struck. The attacker chooses among them."""
    rows = [row for row in limb_rows(settings) if victim[row]]
    return [row for row in rows if victim[row] == min(victim[other] for other in rows)]


def left_hand(victim: "Sequence[int]", row: int, settings: "dict[str, Any]") -> "list[int]":
    if row not in left_hand_rows(victim, settings):
        raise ValueError("the left hand strikes the smallest limb row not yet struck")
    after = list(victim)
    after[row] = 0
    return after


def played(
    act: "dict[str, Any]",
    settings: "dict[str, Any]",
    mine: bool,
    feint: str,
    picked: "list[int]",
    value: int,
) -> "dict[str, Any]":
    """The sheet that a Silver feint changes. `value` is what a dodge raises its row to."""
    own, other = ("sheet", "theirs") if mine else ("theirs", "sheet")
    if feint == "dodge":
        return {own: dodge(act[own], picked[0], value)}
    if feint == "false_attack":
        return {own: false_attack(act[own], picked[0], picked[1], True)}
    return {other: left_hand(act[other], picked[0], settings)}


def compare(
    own: "Sequence[int]", other: "Sequence[int]", settings: "dict[str, Any]"
) -> "tuple[str, list[str]]":
    """The result, "won", "lost" or "draw", and the limbs whose rows this player lost."""
    lead = total(own) - total(other)
    lost = [limb for limb, row in zip(LIMBS, limb_rows(settings)) if own[row] < other[row]]
    return "draw" if not lead else "won" if lead > 0 else "lost", lost


def wounds(
    terms: str, result: str, lost: "Sequence[str]", settings: "dict[str, Any]"
) -> "list[list[str]]":
    """This player's wounds as [how bad, where]. The opponent names the place of a "chosen" one."""
    if terms == "first_blood":
        if result == "lost":
            torso = lost and settings["first_blood_torso"]
            return [["heavy", "torso"] if torso else ["light", "chosen"]]
        return [["light", "chosen"]] if result == "won" and lost else []
    placed = [] if result == "draw" else [["light" if result == "won" else "heavy", "chosen"]]
    return placed + [["light", limb] for limb in lost]
