"""Turns cases into calls of the rule functions, as each player's badge would make them.

It reads one checked case a line from standard input and prints one answer a line.
"""

import json
import sys

from badge.body import wounds
from badge.games.house import rules as house
from badge.games.sword.rules import dice, duel, fists, line
from badge.settings import defaults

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


def _death_duel(given: "Data", settings: "Data") -> "list[int] | str":
    over, for_a, for_b = False, 0, 0
    for cells in given["rounds"]:
        a, b = [house.dealt(settings, cell, shift, death_duel=True) for cell, shift in cells]
        over, for_a = house.death_round(for_a, a, b)
        over, for_b = house.death_round(for_b, b, a)
        if over:
            return [for_a, for_b]
    return "goes_on"


def _aged(people: "list[Data]", adult: bool) -> "list[Data]":
    return [person for person in people if person["adult"] == adult]


def _pick(person: "Data", offered: "list[Data]", most: int = 1) -> "list[Data]":
    """The player's targets. A choice that the badge does not offer cannot be made."""
    picked = [other for name in person["targets"] for other in offered if other["name"] == name]
    if not 0 < len(picked) == len(person["targets"]) <= most:
        raise ValueError("not on offer")
    return picked


def _hits(person: "Data", people: "list[Data]", settings: "Data") -> "list[tuple[str, int]]":
    """Whom this player hits and how hard, having told the badge who stands on each side."""
    name, adult, cell, shift = person["name"], person["adult"], person["cell"], person["shift"]
    friends = [other for other in people if other["side"] == person["side"]]
    foes = [other for other in people if other["side"] != person["side"]]
    ours, theirs = _aged(friends, False), _aged(foes, False)
    if not (_aged(friends, True) and _aged(foes, True)):
        targets = _pick(person, foes, len(foes) if adult else 1)
    elif adult or theirs:
        targets = _pick(person, _aged(foes, adult))
    else:  # a helping child only opens an unarmed cell, which their adult counts
        _pick(person, [] if shift or person["opening"] or cell > 1 else _aged(friends, True))
        return []
    pointed_at = any(name in foe["targets"] for foe in foes)
    if person["opening"] and not house.may_open(cell, shift, pointed_at):
        raise ValueError("%s has no opening" % name)
    cap = None
    if not adult and targets[0]["adult"]:
        cap = house.child_cap(len(ours), len(theirs), person["armed"])
    helpers = sum(child["cell"] for child in ours if name in child["targets"])
    result = house.dealt(settings, cell, shift, person["opening"], cap, helpers)
    return list(zip(person["targets"], house.spread(result, len(targets))))


def _brawl(given: "Data", settings: "Data") -> "Data":
    people = given["people"]
    told: "dict[str, list[int]]" = {person["name"]: [] for person in people}
    for person in people:
        for name, result in _hits(person, people, settings):
            told[name].append(result)
    return {name: house.worst(results) for name, results in told.items()}


def _wounds(given: "Data", settings: "Data") -> "Data":
    body: "Data" = {}
    at = given["at"]
    for event in given["events"]:
        if event[0] <= at:
            detail = event[2] if len(event) > 2 else None
            body = wounds.apply(body, event[0], event[1], detail, settings)
    body = wounds.settle(body, at)
    return {"state": wounds.state(body), "dies_in": wounds.dies_in(body, at)}


_KINDS = {
    "score": _score,
    "feint": _feint,
    "duel": _duel,
    "line": _line,
    "knockdown": _knockdown,
    "death_duel": _death_duel,
    "brawl": _brawl,
    "wounds": _wounds,
}


def answer(case: "Data") -> "Any":
    """What the rules say, or "refused" for a move that they forbid."""
    settings = defaults(case["given"].get("rules", case["settings"].get("rules", "both")))
    settings.update(case["settings"])
    try:
        return _KINDS[case["kind"]](case["given"], settings)
    except ValueError:
        return "refused"


if __name__ == "__main__":
    for text in sys.stdin:
        print(json.dumps(answer(json.loads(text))))
