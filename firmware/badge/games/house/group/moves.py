"""The player's moves in a group fight. One that is out of turn raises ValueError."""

from badge.games.house import lineup
from badge.games.house.group import table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Group


def _expect(fight: "Group", wanted: str) -> "list[int]":
    name, seats = table.stage(fight)
    if name != wanted:
        raise ValueError("the fight is not at the stage " + wanted)
    return seats


def point(fight: "Group", targets: "list[int]") -> "Group":
    _expect(fight, table.POINT)
    change: "Group" = {"aims": table.with_cell(fight["aims"], fight["seat"], targets)}
    change.update(lineup.fight_of(fight["people"], fight["seat"], targets))  # type: ignore[typeddict-item]
    return change


def go_without(fight: "Group", silent: "list[int]") -> "Group":
    """Stop waiting: for all silent badges if one of them is awaited, or else for the awaited."""
    awaited = _expect(fight, table.WAIT)
    dropped = silent if set(silent) & set(awaited) else awaited
    return {"by_hand": sorted(set(fight["by_hand"] + dropped))}


def answer_aim(fight: "Group", at_me: bool) -> "Group":
    return {"points": table.with_cell(fight["points"], _expect(fight, table.ASK_AIM)[0], at_me)}


def tell(fight: "Group") -> "Group":
    return {"told": fight["told"] + _expect(fight, table.TELL)[:1]}


def answer_number(fight: "Group", said: int) -> "Group":
    return {"said": table.with_cell(fight["said"], _expect(fight, table.ASK_NUMBER)[0], said)}


def ask_again(fight: "Group") -> "Group":
    """Forget the attackers' numbers that were typed. A helper's is already in the table."""
    typed = table.attackers(fight)
    return {"said": [None if seat in typed else said for seat, said in enumerate(fight["said"])]}
