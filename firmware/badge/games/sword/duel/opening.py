"""A duel before its first turn."""

from badge.games.sword.duel.dice import new_sheet
from badge.games.sword.duel.state import NOT_MOVED, STOPPED
from badge.games.sword.levels import GOLD_FEINTS, SILVER_FEINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel

TERMS = ("first_blood", "classic", "death")


def rank(level: "str | None", feints: "dict[str, int]") -> "Duel":
    """What a character's card means for their sheet."""
    return {"penta": level == "gold", "floor": any(feints.get(feint) for feint in GOLD_FEINTS)}


def new_duel(
    level: "str | None", feints: "dict[str, int]", terms: str, first: bool, real: bool = False
) -> "Duel":
    has_silver = any(feints.get(feint) for feint in SILVER_FEINTS)
    duel: "Duel" = {
        "kind": "duel",
        "terms": terms,
        "real": real,
        "first": first,
        "sheet": new_sheet(level == "gold"),
        "feints": feints,
        "mine": NOT_MOVED if has_silver else STOPPED,
        "their": NOT_MOVED,
        "my_move": first,
    }
    duel.update(rank(level, feints))
    return duel
