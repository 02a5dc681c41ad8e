"""What a game of own rules adds to the first screen and the body."""

from micropython import const

from badge.rulesets import Ruleset
from badge.screen.view import tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.body.rules import BodyRules
    from badge.games.own.body import OwnRules
    from badge.rulesets import Items
    from badge.session import Session

WORDS = "games/own", "ruleset"

_FIRST = const(10)
_AFTER_WOUNDS = const(45)
_BY_RADIO = const(65)


def damaged(session: "Session") -> bool:
    return not hasattr(session.body_rules, "inner")


def rules_of(session: "Session") -> "OwnRules":
    return session.body_rules  # type: ignore[return-value]


class Own(Ruleset):
    wounds = False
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
        if damaged(session):
            return "games.own.screens.state.damaged"
        from badge.games.own.screens.route import route

        return route(session)

    def main_menu(self, session: "Session") -> "Items":
        if damaged(session):
            return {}
        about = rules_of(session).book.get("about", "")
        items: "Items" = {}
        if about["actions"]:
            items[_FIRST] = [tap("actions", "games.own.screens.actions.menu")]
        if about["state"]:
            items[_AFTER_WOUNDS] = [tap("state", "games.own.screens.state.page")]
        helped = "aid_roles" in session.settings or rules_of(session).book.has("gift")
        if helped and session.settings["radio"]:
            from badge.games.own.aid import menu

            items[_BY_RADIO] = menu(session)
        return items


RULESET = Own()
