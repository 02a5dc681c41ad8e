"""What the screens of own rules share."""

from badge.body.state import game_time
from badge.games.own.look import Look
from badge.modules import call
from badge.screen.view import Option
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.own.body import OwnRules
    from badge.games.own.types import Action, Condition
    from badge.session import Session

# For a screen's KEEP, so that the next one need not load these again.
SHARED = (
    "badge.games.own.screens.parts",
    "badge.games.own.book",
    "badge.games.own.look",
    "badge.games.own.keys",
)


def rules(session: "Session") -> "OwnRules":
    return session.body_rules  # type: ignore[return-value]


def look(session: "Session") -> Look:
    return Look(rules(session).book, session.character, session.body)  # type: ignore[arg-type]


def label(condition: "Condition") -> str:
    return condition["label"] or say("@dead")


def timer(session: "Session", seen: Look, condition: "Condition") -> str:
    key = condition["key"]
    if key in seen.due:
        left = clock(seen.due[key] - game_time(seen.body, session.now))
        word = "wait" if "dead" in seen.body else "dead_in" if "fatal" in condition else "left"
        return say(word, left)
    return say("stopped", clock(seen.held[key])) if seen.held[key] else ""


def option(action: "Action", kind: str = "action") -> Option:
    """An action that asks for an amount is confirmed there."""
    if "ask" in action:
        return Option(action["label"], False, "games.own.screens.actions.amount", (action["key"],))
    return Option(action["label"], True, _take, (kind, action["key"]))


def _take(session: "Session", kind: str, key: str) -> None:
    call("games.own.taking.take", session, kind, key)


def helping(seen: Look, condition: "Condition", most: int = 64) -> "list[Action]":
    """The offered actions that may avert what its timer leads to."""
    found: "list[Action]" = []
    for key in condition.get("help", ()):
        action = seen.book.get("action", key)
        if seen.offers(action):
            found.append(action)
            if len(found) == most:
                break
    return found
