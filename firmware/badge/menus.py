"""Menus that the badge and the game's rule sets fill together."""

from badge.screen import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, TypeVar

    from badge.details import Details
    from badge.rulesets import Items, Ruleset
    from badge.screen.view import Option
    from badge.session import Session

    Asked = TypeVar("Asked", Ruleset, Details)
    Answer = TypeVar("Answer")


def ask(ruleset: "Asked", question: "Callable[[Asked], Answer]") -> "Answer":
    """Call one of a rule set's methods, with its own words in use."""
    with words.section("games/" + ruleset.name, "ruleset"):
        return question(ruleset)


def ask_all(session: "Session", question: "Callable[[Details], Answer]") -> "list[Answer]":
    from badge import details

    return [ask(ruleset, question) for ruleset in details.played(session.settings["rules"])]


def merge(parts: "list[Items]") -> "list[Option]":
    """Options that share a place keep the order of their parts."""
    places = sorted({place for part in parts for place in part})
    return [option for place in places for part in parts for option in part.get(place, ())]
