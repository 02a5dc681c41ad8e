"""What a game of own rules adds to the deeper menus, to Results and to a character's state."""

from micropython import const

from badge.details import Details
from badge.games.own.ruleset import damaged, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.rulesets import Items
    from badge.screen.view import View
    from badge.session import Session
    from badge.store.types import Event

WORDS = "games/own", "ruleset"

_AFTER_THE_BODY = const(30)
_LINES = const(2)  # of an outcome, under its action


class Own(Details):
    events = ("action", "gift")

    def master_menu(self, session: "Session") -> "Items":
        if damaged(session):
            return {}
        from badge.games.own.screens.master import items

        return {_AFTER_THE_BODY: items(session)}

    def traits(self, session: "Session") -> "list[str]":
        if damaged(session):
            return []
        character: "Any" = session.character
        roles = rules_of(session).book.each("role")
        return [role["label"] for role in roles if role["key"] in character.get("roles", ())]

    def describe(self, event: "Event", view: "View") -> None:
        facts: "Any" = event
        view.head = facts["label"] + (" %d" % facts["amount"] if "amount" in facts else "")
        outcome = ["%s %d" % count for count in sorted(facts.get("counters", {}).items())]
        view.lines = (facts.get("drawn", []) + facts.get("began", []) + outcome)[:_LINES]


DETAILS = Own()
