"""Puts cases to the badge's rules, and holds none of its own.

It reads one checked case a line from standard input and prints one answer a line. Its arguments
name the rule sets' modules, each of which gives `ANSWERS`: a function for each kind of case.
"""

import json
import sys

from badge.body import wounds
from badge.body.passing import dies_in, settle
from badge.body.state import state
from badge.rulesets import ALL_LISTED
from badge.settings import defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.body.types import Body

    Json = dict[str, Any]
    Answers = dict[str, Callable[[Any, Any], object]]  # each kind has its own `given`


def _wounds(given: "Json", settings: "Any") -> "dict[str, object]":
    body: "Body" = {}
    at = given["at"]
    for second, event, *detail in given["events"]:
        if second <= at:
            body = wounds.apply(body, second, event, detail[0] if detail else None, settings)
    body = settle(body, at)
    return {"state": state(body), "dies_in": dies_in(body, at)}


def load_answers(modules: "list[str]") -> "Answers":
    answers: "Answers" = {"wounds": _wounds}
    for module in modules:
        answers.update(__import__(module).ANSWERS)
    return answers


def answer(case: "Json", answers: "Answers") -> object:
    """What the rules say, or "refused" for a move that they forbid."""
    settings = defaults(case["given"].get("rules", case["settings"].get("rules", ALL_LISTED)))
    settings.update(case["settings"])
    try:
        return answers[case["kind"]](case["given"], settings)
    except ValueError:
        return "refused"


if __name__ == "__main__":
    loaded = load_answers(sys.argv[1:])
    for text in sys.stdin:
        print(json.dumps(answer(json.loads(text), loaded)))
