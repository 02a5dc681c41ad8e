"""The form of Sword's rule cases. `onchip/sword_cases.py` answers them."""

from typing import Any

from badge.games.sword.duel import dice
from badge.games.sword.duel.opening import TERMS
from badge.games.sword.levels import SILVER_FEINTS
from larpbadge.cases.checks import FLAG, MOST, Check, anything, list_of, number, object_of, one_of

_DIE = number(1, 6)
_ROW = one_of(*dice.ROWS)
_SHEET = object_of(dict.fromkeys(dice.ROWS, number()), optional=["penta"])
_RANK = one_of("military", "civilian")


def _feint(given: dict[str, Any], where: str) -> None:
    feint = one_of(*SILVER_FEINTS)
    object_of({"feint": feint, "rows": anything, "own": _SHEET, "other": _SHEET})(given, where)
    count = 2 if given["feint"] == "false_attack" else 1
    list_of(_ROW, count, count)(given["rows"], f"{where}.rows")


FORMS: dict[str, Check] = {
    "score": object_of({"dice": list_of(_DIE, 5, 5), "row": _ROW, "first_throw": FLAG}),
    "feint": _feint,
    "duel": object_of({"terms": one_of(*TERMS), "a": _SHEET, "b": _SHEET}),
    "line": object_of({"dice": list_of(_DIE, 2, 2), "modifiers": list_of(number(-MOST), 2, 2)}),
    "knockdown": object_of({"attacker": _RANK, "target": _RANK, "weak": FLAG}),
}
SETTINGS: dict[str, Check] = {"two_plus_two": one_of("pair", "two_pairs")}
