"""Silver feints: one at a time in turn, after all the throwing.

Against paper their sheet is unknown. A feint that changes only that sheet then picks no rows here,
and a dodge is told the points that it copies.
"""

from badge.games.sword.duel.dice import PENTA, QUATRA, ROWS, limb_rows
from badge.games.sword.duel.state import (
    MOVED,
    MY_FEINT,
    NOT_MOVED,
    STOPPED,
    THEIR_FEINT,
    require,
    spend,
    stage,
)
from badge.games.sword.levels import SILVER_FEINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.sword.duel.types import Duel, Sheet
    from badge.games.sword.types import SwordSettings

DODGE, FALSE_ATTACK, LEFT_HAND = SILVER_FEINTS
PASS, STOP = "pass", "stop"

_ALL_ROWS = range(len(ROWS))


def playable(duel: "Duel") -> "list[str]":
    """The feints that this player has left."""
    return [feint for feint in SILVER_FEINTS if duel["feints"].get(feint)]


def may_pass(place: int) -> bool:
    """A duellist may pass on their first move only."""
    return place == NOT_MOVED


def may_dodge(row: int, own: int, other: "int | None") -> bool:
    """A row lower than the opponent's, if that is known, and never Quatra or Penta."""
    return row != QUATRA and row != PENTA and (other is None or own < other)


def dodge_rows(own: "Sheet", other: "Sheet | None") -> "list[int]":
    return [
        row for row in _ALL_ROWS if may_dodge(row, own[row] or 0, other[row] if other else None)
    ]


def swap_rows(penta: bool) -> "list[int]":
    """Any two of these may be swapped. Only Gold has a Penta."""
    return [row for row in _ALL_ROWS if penta or row != PENTA]


def left_hand_rows(victim: "Sequence[int | None]", settings: "SwordSettings") -> "list[int]":
    """The smallest limb rows not yet struck. The attacker chooses among them."""
    standing = [row for row in limb_rows(settings) if victim[row]]
    smallest = min([victim[row] or 0 for row in standing] or [0])
    return [row for row in standing if victim[row] == smallest]


def _dodged(own: "Sheet", other: "Sheet | None", rows: "Sequence[int]", told: int) -> "Sheet":
    require(len(rows) == 1 and rows[0] in _ALL_ROWS)
    row, after = rows[0], list(own)
    after[row] = other[row] if other else told
    require(may_dodge(row, own[row] or 0, after[row]))
    return after


def _swapped(own: "Sheet", rows: "Sequence[int]", penta: bool) -> "Sheet":
    require(len(rows) == 2)
    one, another = rows
    allowed, after = swap_rows(penta), list(own)
    require(one != another and one in allowed and another in allowed)
    after[one], after[another] = own[another], own[one]
    return after


def _struck(victim: "Sheet", rows: "Sequence[int]", settings: "SwordSettings") -> "Sheet":
    require(len(rows) == 1 and rows[0] in left_hand_rows(victim, settings))
    after = list(victim)
    after[rows[0]] = 0
    return after


def _using(duel: "Duel", feint: str) -> "Duel":
    require(stage(duel) == MY_FEINT and feint in SILVER_FEINTS)
    change: "Duel" = {"my_move": False, "feints": spend(duel, feint)}
    change["mine"] = MOVED if playable(change) else STOPPED
    return change


def play(
    duel: "Duel", feint: str, rows: "Sequence[int]", settings: "SwordSettings", told: int = 0
) -> "Duel":
    """This player's feint. `told` is a paper opponent's points in the row that is dodged."""
    change, theirs = _using(duel, feint), duel.get("theirs")
    if feint == DODGE:
        change["sheet"] = _dodged(duel["sheet"], theirs, rows, told)
    elif feint == FALSE_ATTACK:
        change["sheet"] = _swapped(duel["sheet"], rows, duel["penta"])
    elif theirs:
        change["theirs"] = _struck(theirs, rows, settings)
    return change


def pass_with(duel: "Duel", feint: str) -> "Duel":
    """A pass uses up a feint of the player's choice."""
    require(may_pass(duel["mine"]))
    return _using(duel, feint)


def stop(duel: "Duel") -> "Duel":
    """This player uses no more feints, and the opponent carries on."""
    require(stage(duel) == MY_FEINT)
    return {"my_move": False, "mine": STOPPED}


def their_move(
    duel: "Duel", move: str, rows: "Sequence[int]", settings: "SwordSettings", last: bool = False
) -> "Duel":
    """The opponent's feint, PASS or STOP. `last` says that they have no feint left after it."""
    require(stage(duel) == THEIR_FEINT)
    change: "Duel" = {"my_move": True, "their": STOPPED if last or move == STOP else MOVED}
    theirs = duel.get("theirs")
    if move == LEFT_HAND:
        change["sheet"] = _struck(duel["sheet"], rows, settings)
    elif move == DODGE and theirs:
        change["theirs"] = _dodged(theirs, duel["sheet"], rows, 0)
    elif move == FALSE_ATTACK and theirs:
        change["theirs"] = _swapped(theirs, rows, penta=True)  # their level is not sent
    else:
        require(not rows)
        require(move in SILVER_FEINTS or move == STOP or move == PASS and may_pass(duel["their"]))
    return change
