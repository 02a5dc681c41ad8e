"""One player's House fight, as a state machine.

A fight is plain data, stored as the session's `act`. A move gives the keys that change, since
those are what the journal saves; `after` applies them. A forbidden move raises ValueError.
"""

from badge.games.house import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight, Mode, Settings, Side


# The stages: what the player does next.
OPEN = "open"  # open a cell
SEND = "send"  # send the result by radio
COUNT_HELPERS = "count_helpers"  # add the helping children's 1s
LISTEN = "listen"  # say the result aloud, and enter the opponent's
UNTOUCHED = "untouched"  # say the result aloud; nobody's is aimed at this player
TAKE = "take"  # take the result that came by radio


def new(mode: "Mode") -> "Fight":
    return {"kind": "house", "mode": mode}


def death_duel() -> "Fight":
    return after(new("death"), {"worst": 0, "round": 1})


def child_against_adult(children: int, defenders: int) -> "Fight":
    return after(new("children"), {"children": children, "defenders": defenders})


def adult_against_children(targets: int) -> "Fight":
    return after(new("adult"), {"targets": targets})


def one_on_one(adult: bool, their_adult: bool) -> "Fight":
    return child_against_adult(1, 0) if their_adult and not adult else new("single")


def after(fight: "Fight", change: "Fight") -> "Fight":
    changed = fight.copy()
    changed.update(change)
    return changed


def stage(fight: "Fight") -> str:
    if fight.get("value") is None:
        return OPEN
    if fight.get("opened"):
        return TAKE
    if fight.get("link"):
        return SEND
    if fight["mode"] == "helped" and "helpers" not in fight:
        return COUNT_HELPERS
    if fight["mode"] == "helping" or fight.get("opening"):
        return UNTOUCHED
    return LISTEN


def in_crowd(fight: "Fight") -> bool:
    """Several opponents may point at this player, or none."""
    return fight["mode"] not in ("single", "death")


def sides(fight: "Fight") -> "tuple[Side, ...]":
    """The sides of the card that may be opened."""
    return ("unarmed",) if fight["mode"] == "helping" else ("armed", "unarmed")


def reveal(fight: "Fight", side: "Side", value: int) -> "Fight":
    if stage(fight) != OPEN or side not in sides(fight):
        raise ValueError("no %s cell can be opened now" % side)
    return {"side": side, "value": value, "shift": 0}


def adjustments(fight: "Fight", is_fighter: bool) -> "list[Fight]":
    """Fighter's shifts and the opening: one of them, once, before anything is added or sent."""
    value, mode = fight.get("value"), fight["mode"]
    if value is None or mode == "helping" or fight.get("reopened"):
        return []
    if fight["shift"] or fight.get("opening") or "helpers" in fight or fight.get("sealed"):
        return []
    moves: "list[Fight]" = []
    if is_fighter:
        moves = [{"shift": shift} for shift in rules.shifts(value, mode == "death")]
    # In a pair of badges, each points at the other.
    pointed_at = fight.get("pointed_at", "pair" in fight or not in_crowd(fight))
    if rules.may_open(value, 0, pointed_at):
        moves.append({"opening": True})
    return moves


def adjust(fight: "Fight", move: "Fight", is_fighter: bool) -> "Fight":
    if move not in adjustments(fight, is_fighter):
        raise ValueError("the cell cannot be adjusted so")
    return move


def add_helpers(fight: "Fight", ones: int) -> "Fight":
    if fight["mode"] != "helped" or "helpers" in fight:
        raise ValueError("no children's 1s are due")
    return {"helpers": ones}


def dealt(fight: "Fight", settings: "Settings") -> int:
    """What the first target suffers from the opened cell."""
    value, cap = fight["value"], None
    if value is None:
        raise ValueError("no cell is open")
    if "children" in fight:
        cap = rules.child_cap(fight["children"], fight["defenders"], fight["side"] == "armed")
    return rules.dealt(
        settings,
        value,
        fight["shift"],
        fight.get("opening", False),
        cap,
        fight.get("helpers", 0),
        fight["mode"] == "death",
    )


def reachable(
    fight: "Fight", side: "Side", value: int, is_fighter: bool, settings: "Settings"
) -> "list[int]":
    """Every result that a cell can deal by legal moves. The first is the unadjusted one."""
    shown = after(fight, reveal(fight, side, value))
    adjusted = [after(shown, move) for move in adjustments(shown, is_fighter)]
    return [dealt(each, settings) for each in [shown] + adjusted]
