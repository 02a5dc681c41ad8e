"""What a game's own rules add to the badge."""

from micropython import const

from badge.rulesets import Ruleset
from badge.screen.view import tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.body.rules import BodyRules
    from badge.games.own.body import OwnRules
    from badge.rulesets import Items
    from badge.screen.view import View
    from badge.session import Session
    from badge.store.types import Event

WORDS = "games/own", "ruleset"

_FIRST = const(10)
_AFTER_WOUNDS = const(45)
_AFTER_THE_BODY = const(30)
_BY_RADIO = const(65)
_LINES = const(2)  # of an outcome, under its action


def _damaged(session: "Session") -> bool:
    return not hasattr(session.body_rules, "inner")


def _rules(session: "Session") -> "OwnRules":
    return session.body_rules  # type: ignore[return-value]


class Own(Ruleset):
    wounds = False
    events = ("action", "gift")
    aid = "games.own.aid"

    def body_rules(
        self, inner: "BodyRules", load: "Any", character: "Any", folder: str
    ) -> "BodyRules":
        from badge.games.own.body import OwnRules
        from badge.games.own.book import intact, version

        path = folder + load["own_rules"]
        if not intact(path):
            return inner  # what they keep in the body waits there for the next check-in
        return OwnRules(inner, character, version(load), path)

    def first_screen(self, session: "Session") -> str:
        if _damaged(session):
            return "games.own.screens.state.damaged"
        from badge.games.own.screens.route import route

        return route(session)

    def main_menu(self, session: "Session") -> "Items":
        if _damaged(session):
            return {}
        about = _rules(session).book.get("about", "")
        items: "Items" = {}
        if about["actions"]:
            items[_FIRST] = [tap("actions", "games.own.screens.actions.menu")]
        if about["state"]:
            items[_AFTER_WOUNDS] = [tap("state", "games.own.screens.state.page")]
        helped = "aid_roles" in session.settings or _rules(session).book.has("gift")
        if helped and session.settings["radio"]:
            from badge.games.own.aid import menu

            items[_BY_RADIO] = menu(session)
        return items

    def master_menu(self, session: "Session") -> "Items":
        if _damaged(session):
            return {}
        from badge.games.own.screens.master import items

        return {_AFTER_THE_BODY: items(session)}

    def traits(self, session: "Session") -> "list[str]":
        if _damaged(session):
            return []
        character: "Any" = session.character
        roles = _rules(session).book.each("role")
        return [role["label"] for role in roles if role["key"] in character.get("roles", ())]

    def describe(self, event: "Event", view: "View") -> None:
        facts: "Any" = event
        view.head = facts["label"] + (" %d" % facts["amount"] if "amount" in facts else "")
        outcome = ["%s %d" % count for count in sorted(facts.get("counters", {}).items())]
        view.lines = (facts.get("drawn", []) + facts.get("began", []) + outcome)[:_LINES]


RULESET = Own()
