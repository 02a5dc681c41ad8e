"""The end of a duel that was played out: who won, and the wounds."""

from badge.body.state import LIMBS
from badge.games.sword.duel.dice import limb_rows, total
from badge.games.sword.duel.state import OUTCOME, require, stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.sword.duel.types import Duel, Wound
    from badge.games.sword.types import SwordSettings
    from badge.store.types import WoundOp

WON, LOST, DRAW = "won", "lost", "draw"
CHOSEN = "chosen"  # the place of a wound that the opponent has yet to name


def compare(duel: "Duel", settings: "SwordSettings") -> "tuple[str, list[str]]":
    """From both sheets: the result, and the limbs whose rows this player lost."""
    own, theirs = duel["sheet"], duel.get("theirs") or []
    require(stage(duel) == OUTCOME and theirs)
    limbs = zip(LIMBS, limb_rows(settings))
    lost = [limb for limb, row in limbs if (own[row] or 0) < (theirs[row] or 0)]
    lead = total(own) - total(theirs)
    if lead == 0:
        return DRAW, lost
    return WON if lead > 0 else LOST, lost


def wounds(
    terms: str, result: str, lost: "Sequence[str]", settings: "SwordSettings"
) -> "list[Wound]":
    """This player's wounds. One that is still to be placed comes first."""
    if terms == "first_blood":
        if result == LOST and lost and settings["first_blood_torso"]:
            return [("heavy", "torso")]
        return [("light", CHOSEN)] if result == LOST or result == WON and lost else []
    limbs = [("light", limb) for limb in lost]
    if result == DRAW:
        return limbs
    return [("light" if result == WON else "heavy", CHOSEN)] + limbs


def limb_matters(
    terms: str, result: str, lost: "list[str]", limb: str, settings: "SwordSettings"
) -> bool:
    """Against paper: whether losing this limb's row as well would change the wounds."""
    return wounds(terms, result, lost, settings) != wounds(terms, result, lost + [limb], settings)


def places(taken: "Sequence[Wound]") -> "Sequence[str]":
    """Where the opponent may place the first of these wounds. Nowhere, if it has its place."""
    for severity, place in taken:
        if place == CHOSEN:
            return ["torso"] + LIMBS if severity == "heavy" else LIMBS
    return ()


def placed(taken: "Sequence[Wound]", chosen: str) -> "list[Wound]":
    require(chosen in places(taken))
    return [(severity, chosen if place == CHOSEN else place) for severity, place in taken]


def may_be_finished_off(terms: str, result: str) -> bool:
    """Whether the loser, whoever it is, lies at the winner's mercy."""
    return terms == "death" and result != DRAW


def body_events(taken: "Sequence[Wound]") -> "list[WoundOp]":
    """The light wounds go first and together, so that no wound of this duel worsens another."""
    light = [place for severity, place in taken if severity == "light"]
    events: "list[WoundOp]" = [("duel", light)] if light else []
    return events + [(severity, place) for severity, place in taken if severity == "heavy"]


def events_of_ending(duel: "Duel") -> "list[WoundOp]":
    """A duel that a Gold feint has ended deals no wounds, but a stun stuns."""
    return [("stun", None)] if duel.get("ended") == "threat_stun" else []
