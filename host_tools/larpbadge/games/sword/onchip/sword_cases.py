"""Answers Sword's cases with the badge's own rules."""

from badge.games.sword.rules import dice, duel, fists, line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]


def _score(given: "Data", settings: "Data") -> "int | None":
    return dice.score(given["dice"], dice.ROWS.index(given["row"]), given["first_throw"], settings)


def _sheet(named: "Data") -> "list[int]":
    return [named.get(row, 0) for row in dice.ROWS]


def _feint(given: "Data", settings: "Data") -> "Data":
    own, other = _sheet(given["own"]), _sheet(given["other"])
    rows = [dice.ROWS.index(row) for row in given["rows"]]
    if given["feint"] == "dodge":
        own = duel.dodge(own, rows[0], other[rows[0]])
    elif given["feint"] == "false_attack":
        own = duel.false_attack(own, rows[0], rows[1], "penta" in given["own"])
    else:
        other = duel.left_hand(other, rows[0], settings)
    return {
        who: {row: sheet[dice.ROWS.index(row)] for row in given[who]}
        for who, sheet in (("own", own), ("other", other))
    }


def _duel(given: "Data", settings: "Data") -> "Data":
    outcome: "Data" = {"winner": None}
    for who, opponent in ("ab", "ba"):
        result, lost = duel.compare(_sheet(given[who]), _sheet(given[opponent]), settings)
        taken = duel.wounds(given["terms"], result, lost, settings)
        outcome[who] = sorted(":".join(wound) for wound in taken)
        if result == "won":
            outcome["winner"] = who
    return outcome


def _line(given: "Data", settings: "Data") -> str:
    (a, b), (for_a, for_b) = given["dice"], given["modifiers"]
    words = {"won": "b_dies", "lost": "a_dies", "both": "both_die", "again": "again"}
    return words[line.verdict(a, a + for_a, b == 1, b + for_b)]


def _knockdown(given: "Data", settings: "Data") -> int:
    return fists.blows(
        given["attacker"] == "military", given["target"] == "military", given["weak"]
    )


ANSWERS = {"score": _score, "feint": _feint, "duel": _duel, "line": _line, "knockdown": _knockdown}
