"""One character against another, in full. In each two-item list the first character comes first."""

from itertools import product
from typing import Any

from badge.games.house import card
from badge.games.house import rules as house
from larpbadge.game.cast import Character
from larpbadge.games.sword.odds import fencing
from larpbadge.odds import exact

DUELS = 2500
SIDES = ("armed", "unarmed")


def _brawl(a: Character, b: Character, sides: tuple[str, ...], settings: dict[str, Any]) -> Any:
    ours = exact.cells_dealing(a, sides[0], b["adult"], settings)
    theirs = exact.cells_dealing(b, sides[1], a["adult"], settings)
    suffers = [[count / card.CELLS for count in cells] for cells in (theirs, ours)]
    return {"sides": list(sides), **exact.brawl(ours, theirs)._asdict(), "suffers": suffers}


def _death_duel(a: Character, b: Character, settings: dict[str, Any]) -> dict[str, Any]:
    ours = exact.cells_dealing(a, "armed", b["adult"], settings, to_death=True)
    theirs = exact.cells_dealing(b, "armed", a["adult"], settings, to_death=True)
    lethal = ours[house.COMA], theirs[house.COMA]
    return exact.death_duel(*lethal)._asdict() | {
        "rounds": exact.death_duel_rounds(*lethal),
        "suffers": [exact.death_duel_harm(ours, theirs), exact.death_duel_harm(theirs, ours)],
    }


def _dice_duel(
    a: Character, b: Character, settings: dict[str, Any], duels: int, seed: int
) -> dict[str, Any] | None:
    if not (a["level"] and b["level"]):
        return None
    us, them = fencing.Fencer.of(a, settings), fencing.Fencer.of(b, settings)
    fought = list(fencing.Piste(settings, seed).fight(us, [them], duels))
    mirrored = [(other, own) for own, other in fought]
    return fencing.outcome(fought, settings)._asdict() | {
        "duels": duels,
        "error": fencing.error(duels),
        "fencers": [fencing.costs(fought, settings), fencing.costs(mirrored, settings)],
        "gold_feints": exact.gold_feints(a, b)._asdict(),
    }


def pair_odds(
    a: Character, b: Character, settings: dict[str, Any], duels: int | None, seed: int
) -> dict[str, Any]:
    found: dict[str, Any] = {"names": [a["name"], b["name"]]}
    if settings["rules"] != "sword":
        found["brawls"] = [_brawl(a, b, sides, settings) for sides in product(SIDES, repeat=2)]
        found["death_duel"] = _death_duel(a, b, settings)
    if settings["rules"] != "house":
        found["dice_duel"] = _dice_duel(a, b, settings, duels or DUELS, seed)
        found["line"] = exact.the_line(a["line"], b["line"])._asdict()
    return found
