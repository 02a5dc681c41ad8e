"""Gold feints: a disarm or a stun is declared, and the other duellist tries to parry it."""

from micropython import const

from badge.games.sword.duel import dice, state
from badge.games.sword.duel.state import require, stage
from badge.games.sword.levels import GOLD_FEINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel, Hand

_DISARM = const("disarm")


def declarable(duel: "Duel") -> "list[str]":
    """The feints that this player may declare now."""
    if stage(duel) != state.TURN:
        return []
    return [feint for feint in GOLD_FEINTS if duel["feints"].get(feint)]


def declare(duel: "Duel", feint: str) -> "Duel":
    require(feint in declarable(duel))
    return {"feints": state.spend(duel, feint), "gold": (feint, False)}


def they_declare(duel: "Duel", feint: str) -> "Duel":
    """They need a turn left. Against paper, the badge cannot know and takes their word."""
    theirs = duel.get("theirs")
    require(feint in GOLD_FEINTS and not duel.get("threat") and stage(duel) != state.ENDED)
    require(not theirs or None in theirs)
    return {"threat": (feint, False), "guard": None}


def is_mine(duel: "Duel") -> bool:
    """Whether the feint being settled is this player's."""
    return stage(duel) in (state.THEIR_PARRY, state.DISARMING)


def in_play(duel: "Duel") -> str:
    """The feint being settled."""
    declared = duel["gold"] if is_mine(duel) else duel["threat"]
    assert declared
    feint, _ = declared
    return feint


def guard(duel: "Duel") -> "Hand":
    """The parry's dice. Before the first throw they are blank."""
    return duel.get("guard") or dice.NO_HAND


def held(duel: "Duel") -> "bool | None":
    """Whether the dice have parried the feint. None while they may be thrown again."""
    faces, throws = guard(duel)
    if dice.parries(faces):
        return True
    return False if throws == dice.THROWS else None


def throw(duel: "Duel", faces: "list[int]") -> "Duel":
    require(stage(duel) == state.PARRY and not duel["real"] and held(duel) is None)
    _, throws = guard(duel)
    return {"guard": (faces, throws + 1)}


def parry(duel: "Duel", parried: bool) -> "Duel":
    """This player's parry is over. Only real dice are taken on trust."""
    require(stage(duel) == state.PARRY and (duel["real"] or held(duel) == parried))
    if not parried and in_play(duel) == _DISARM:
        return {"threat": (_DISARM, True)}
    return {"threat": None, "ended": None if parried else "threat_stun"}


def their_parry(duel: "Duel", parried: bool) -> "Duel":
    """A stun that lands ends the duel. A disarm waits for the attacker's word."""
    require(stage(duel) == state.THEIR_PARRY)
    if not parried and in_play(duel) == _DISARM:
        return {"gold": (_DISARM, True)}
    return {"gold": None, "ended": None if parried else "gold_stun"}


def after_disarming(duel: "Duel", ends: bool) -> "Duel":
    """This player ends the duel, or hands the sword back."""
    require(stage(duel) == state.DISARMING)
    return {"gold": None, "ended": "gold_disarm" if ends else None}


def after_being_disarmed(duel: "Duel", ends: bool) -> "Duel":
    require(stage(duel) == state.DISARMED)
    return {"threat": None, "ended": "threat_disarm" if ends else None}
