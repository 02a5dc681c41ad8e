"""The moves of a fight that is told aloud or has two badges: corrections, rounds and the end.

They are apart from `state` so that a group fight, which has no use for them, does not load them.
"""

from badge.games.house import rules, state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight, Settings


def unshift(fight: "Fight") -> "Fight | None":
    """A shift can be taken back until the result has gone to the opponent."""
    if fight["shift"] and state.stage(fight) == state.LISTEN and "helpers" not in fight:
        return None if fight.get("sealed") or fight.get("reopened") else {"shift": 0}
    return None


def meet_adult(fight: "Fight", is_adult: bool) -> "Fight | None":
    """The move of a child who began a plain fight by hand, but faces an adult."""
    if is_adult or fight["mode"] != "single" or "pair" in fight:
        return None
    return state.child_against_adult(1, 0)


def after_told(fight: "Fight", told: int, settings: "Settings") -> "Fight | None":
    """The move to the next round of a death duel, or None if the fight is over."""
    if fight["mode"] != "death":
        return None
    over, worst = rules.death_round(fight["worst"], state.dealt(fight, settings), told)
    return None if over else {"worst": worst, "round": fight["round"] + 1, "value": None}


def last_round_again(fight: "Fight") -> "Fight | None":
    """Back to a result that was typed, with the same cell, until the next cell is opened."""
    before = fight.get("before")
    if not before or state.stage(fight) != state.OPEN:
        return None
    value, worst = before
    return {"value": value, "worst": worst, "round": fight["round"] - 1, "reopened": True}


def outcome_known(fight: "Fight") -> bool:
    """The radio has brought the result that ends the fight."""
    opened, sealed = fight.get("opened"), fight.get("sealed")
    if not (opened and sealed):
        return False
    (own,), (theirs,) = sealed[0], opened
    return fight["mode"] != "death" or rules.death_round(0, own, theirs)[0]


def suffered(fight: "Fight", told: int) -> int:
    """What this player takes from a fight that is over."""
    return rules.worst((fight.get("worst", 0), told))


def won_duel(fight: "Fight", told: int) -> bool:
    return fight["mode"] == "death" and told < rules.COMA
