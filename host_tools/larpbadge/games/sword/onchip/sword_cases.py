"""Plays Sword's cases on the state machines that the badge's screens use."""

from badge.games.sword.duel import dice, opening, outcome, silver, state, turns
from badge.games.sword.fists.rules import blows
from badge.games.sword.line import rules as line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.sword.duel.types import Duel, Sheet
    from badge.games.sword.types import SwordSettings

    Given = dict[str, Any]  # checked against the kind's form in `cases.py`
    NamedSheet = dict[str, int]


def _score(given: "Given", settings: "SwordSettings") -> "int | None":
    duel = opening.new_duel("gold", {}, "classic", first=True, real=True)
    duel.update(turns.enter(duel, given["dice"], given["first_throw"]))
    return turns.points(duel, dice.ROWS.index(given["row"]), settings)


def _after_turns(own: "NamedSheet", other: "NamedSheet", feints: "dict[str, int]") -> "Duel":
    """A duel that the owner of `own` started, against someone with no feints."""
    duel = opening.new_duel("gold" if "penta" in own else "silver", feints, "classic", first=True)
    duel["sheet"] = [own.get(row, 0) for row in dice.ROWS]
    duel["theirs"] = [other.get(row, 0) for row in dice.ROWS]
    duel["their"] = state.STOPPED
    return duel


def _named(sheet: "Sheet", like: "NamedSheet") -> "NamedSheet":
    return {row: sheet[dice.ROWS.index(row)] or 0 for row in like}


def _feint(given: "Given", settings: "SwordSettings") -> "dict[str, NamedSheet]":
    own, other, feint = given["own"], given["other"], given["feint"]
    duel = _after_turns(own, other, {feint: 1})
    duel.update(silver.play(duel, feint, [dice.ROWS.index(row) for row in given["rows"]], settings))
    return {"own": _named(duel["sheet"], own), "other": _named(duel["theirs"] or [], other)}


def _duel(given: "Given", settings: "SwordSettings") -> "dict[str, object]":
    answer: "dict[str, object]" = {"winner": None}
    for who, opponent in (("a", "b"), ("b", "a")):
        result, lost = outcome.compare(_after_turns(given[who], given[opponent], {}), settings)
        taken = outcome.wounds(given["terms"], result, lost, settings)
        answer[who] = sorted(":".join(wound) for wound in taken)
        if result == outcome.WON:
            answer["winner"] = who
    return answer


def _line(given: "Given", settings: "SwordSettings") -> str:
    (die_a, die_b), (modifier_a, modifier_b) = given["dice"], given["modifiers"]
    words = {line.WON: "b_dies", line.LOST: "a_dies", line.BOTH: "both_die", line.AGAIN: "again"}
    return words[line.play(die_a, modifier_a, die_b, modifier_b)]


def _knockdown(given: "Given", settings: "SwordSettings") -> int:
    return blows(given["attacker"] == "military", given["target"] == "military", given["weak"])


ANSWERS = {
    "score": _score,
    "feint": _feint,
    "duel": _duel,
    "line": _line,
    "knockdown": _knockdown,
}
