"""Whether own rules take the first screen. Beside wounds, they do when they have more to say."""

from micropython import const

from badge import rulesets
from badge.body.state import state
from badge.games.own.keys import DEAD, OWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session

_FIRST = const("games.own.screens.first.show")


def route(session: "Session") -> str:
    rules: "Any" = session.body_rules
    question, body = session.state["ask"], session.body
    alarm = rules.alarm(question[0] if question else body)
    ours_is_next = alarm and alarm[1] == OWN
    if question:
        return "games.own.screens.pocket.question" if ours_is_next else ""
    if ours_is_next or not any(each.wounds for each in rulesets.played(session.settings["rules"])):
        return _FIRST
    if "dead" in body:
        ours = body["cause"] == "rules" or _shows_a_condition(rules, body)
    else:
        hurt = state(body) != "unhurt" or "stunned" in body or "bound" in body
        ours = not (hurt or rulesets.owes_result(session)) and _shows_a_condition(rules, body)
    return _FIRST if ours else ""


def _shows_a_condition(rules: "Any", body: "Any") -> bool:
    """Death counts only if the rules give it a text or a timer."""
    own = body.get("own", {})
    for key in list(own.get("due", ())) + list(own.get("held", ())):
        condition = rules.book.get("condition", key)
        has_news = key != DEAD or "text" in condition or "lasts" in condition
        if has_news and "hidden" not in condition:
            return True
    return False
