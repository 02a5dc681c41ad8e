"""What Sword adds to the deeper menus, to Results and to a character's state."""

from micropython import const

from badge.details import Details
from badge.screen.view import tap
from badge.screen.words import say
from badge.session import NO_HINTS, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.rulesets import Items
    from badge.screen.view import Option, View
    from badge.store.types import Changes, Event, Fight

WORDS = "games/sword", "ruleset"

_ACTED = const(("fists", "holds", "shots", "finishing", "stunning", "binding"))
_TOP = const(10)
_MIDDLE = const(60)


class Sword(Details):
    activities = {
        "line": (),
        "duel": ("dice", "rows", "feints"),
        "fists": ("fists", "holds"),
        "fencing": ("fencing",),
        "shot": ("shots",),
        "scratch": (),
        "stun": ("stunning",),
        "bind": ("binding",),
        "finish": ("finishing",),
        "illness": (),
    }
    bandages = True
    steps = ("throw", "row", "feint", "parry", "duel_told", "line_told")
    events = steps + ("duel", "line", "line_end", "move")
    refills = True

    def defaults(self) -> "dict[str, object]":
        from badge.games.sword.settings import DEFAULTS

        return DEFAULTS

    def fresh(self) -> "dict[str, object]":
        return {"spent": {}}  # how often each counted fencing move has been used

    def stow(self, part: "dict[str, Any]") -> None:
        from badge.games.sword.spent import shortened

        part["spent"] = shortened(part["spent"])

    def abandon(self, session: "Session", fight: "Fight") -> "Changes":
        """The die of a Line is kept for the next, so that a bad one cannot be thrown again."""
        return {"kept_die": fight.get("die")} if fight.get("die") else {}

    def thrown(self, fight: "Fight") -> bool:
        from badge.games.sword.fights import thrown

        return thrown(fight)

    def wounds_menu(self, session: "Session") -> "Items":
        from badge.games.sword.wounds import asked_about, entered_at_once

        return {_TOP: asked_about(session), _MIDDLE: entered_at_once(session)}

    def more_menu(self, session: "Session") -> "Items":
        duels = session.character.get("level") and session.offers("duel")
        if not duels or not session.settings.get("suggestions"):
            return {}
        word = "hints_on" if session.prefers(NO_HINTS) else "hints_off"
        return {_MIDDLE: [tap(word, Session.toggle, NO_HINTS)]}

    def grants_menu(self, session: "Session") -> "list[Option]":
        from badge.games.sword.skills import grants

        return grants(session)

    def traits(self, session: "Session") -> "list[str]":
        rank = say("military" if session.character.get("military") else "civilian")
        return [rank, say("line_modifier", session.character.get("line"))]

    def skills(self, session: "Session", view: "View") -> None:
        view.options.append(tap("sword", "games.sword.about.sword"))

    def topics(self, group: str) -> "tuple[str, ...]":
        return _ACTED if group == "acted" else ("dice", "rows", "feints", "fencing") + _ACTED

    def describe(self, event: "Event", view: "View") -> None:
        from badge.games.sword.results import describe

        describe(event, view)

    def spends(self, event: "Event") -> str:
        return "moves" if event["event"] == "move" else ""

    def restocks(self, event: "Event") -> str:
        return "moves" if event["event"] == "bout" or event.get("action") == "refill" else ""

    def give_back(self, session: "Session", event: "Event") -> "Changes":
        from badge.games.sword.results import return_move

        return return_move(session, event)

    def refill(self, session: "Session") -> "Changes":
        return self.fresh()


DETAILS = Sword()
