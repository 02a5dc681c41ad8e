"""What a game's own rules add to the badge."""

from badge.rulesets import Ruleset
from badge.screen.view import tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.body.rules import BodyRules
    from badge.rulesets import Items
    from badge.screen.view import View
    from badge.session import Session
    from badge.store.types import Event

WORDS = "games/own", "ruleset"

_FIRST, _AFTER_WOUNDS, _AFTER_THE_BODY = 10, 45, 30


def _damaged(session: "Session") -> bool:
    return not hasattr(session.body_rules, "inner")


class Own(Ruleset):
    wounds = False
    events = ("action", "gift")

    def body_rules(
        self, inner: "BodyRules", load: "Any", character: "Any", folder: str
    ) -> "BodyRules":
        from badge.games.own.body import OwnRules, intact, version

        path = folder + load["own_rules"]
        if not intact(path):
            return inner  # what they keep in the body waits there for the next check-in
        return OwnRules(inner, character, version(load), lambda: open(path, "rb"))

    def first_screen(self, session: "Session") -> str:
        if _damaged(session):
            return "games.own.screens.state.damaged"
        from badge.games.own.screens.first import route

        return route(session)

    def main_menu(self, session: "Session") -> "Items":
        if _damaged(session):
            return {}
        from badge.games.own.screens.first import has, look

        seen = look(session)
        items: "Items" = {}
        if has(seen, "action") or has(seen, "gift"):
            items[_FIRST] = [tap("actions", "games.own.screens.actions.menu")]
        if has(seen, "counter") or seen.conditions():
            items[_AFTER_WOUNDS] = [tap("state", "games.own.screens.state.page")]
        return items

    def master_menu(self, session: "Session") -> "Items":
        if _damaged(session):
            return {}
        from badge.games.own.screens.master import items

        return {_AFTER_THE_BODY: items(session)}

    def traits(self, session: "Session") -> "list[str]":
        if _damaged(session):
            return []
        from badge.games.own.screens.first import look

        seen = look(session)
        roles = seen.character.get("roles", ())
        return [role["label"] for role in seen.book.each("role") if role["key"] in roles]

    def describe(self, event: "Event", view: "View") -> None:
        facts: "Any" = event
        view.head = facts["label"] + (" %d" % facts["amount"] if "amount" in facts else "")
        view.lines = facts.get("drawn", [])


RULESET = Own()
