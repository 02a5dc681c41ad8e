"""What House adds to the deeper menus, to Results and to a character's state."""

from micropython import const

from badge.details import Details
from badge.modules import call
from badge.screen.view import hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.rulesets import Items
    from badge.screen.view import Option, View
    from badge.session import Session
    from badge.store.types import Changes, Event, Fight

WORDS = "games/house", "ruleset"

_SIDES = const(("armed", "unarmed"))
_AFTER_OTHER_WOUNDS = const(30)


class House(Details):
    activities = {"group": ("group",), "ages": (), "death_duel": ("death",), "pick": ()}
    events = ("reveal", "refill", "shift", "round", "fight")
    steps = ("shift", "round")
    refills = True

    def defaults(self) -> "dict[str, object]":
        return {"fighter_beats_cap": True, "fight_limit": 180}

    def fresh(self) -> "dict[str, object]":
        from badge.games.house.card import COVERED

        return {side: COVERED for side in _SIDES}

    def thrown(self, fight: "Fight") -> bool:
        return "cell" in fight

    def wounds_menu(self, session: "Session") -> "Items":
        return {_AFTER_OTHER_WOUNDS: [tap("told", "games.house.screens.fight.told_only")]}

    def grants_menu(self, session: "Session") -> "list[Option]":
        from badge.shell.master import grant

        granted = not session.character.get("fighter")
        word = "fighter" if granted else "no_fighter"
        return [hold(word, grant, "fighter", granted, {"fighter": granted})]

    def traits(self, session: "Session") -> "list[str]":
        traits = [say("adult" if session.character.get("adult") else "child")]
        if session.character.get("fighter"):
            traits.append(say("fighter"))
        return traits

    def skills(self, session: "Session", view: "View") -> None:
        call("games.house.results.cells_left", session, view)

    def topics(self, group: str) -> "tuple[str, ...]":
        return () if group else ("brawl", "group", "death")

    def describe(self, event: "Event", view: "View") -> None:
        from badge.games.house.results import describe

        describe(event, view)

    def spends(self, event: "Event") -> str:
        return str(event.get("side")) if event["event"] == "reveal" else ""

    def restocks(self, event: "Event") -> str:
        return str(event.get("side")) if event["event"] == "refill" else ""

    def give_back(self, session: "Session", event: "Event") -> "Changes":
        from badge.games.house.results import cover_again

        return cover_again(session, event)

    def refill(self, session: "Session") -> "Changes":
        from badge.games.house.card import COVERED

        for side in _SIDES:
            if session.state.get(side) != COVERED:
                session.record("refill", {side: COVERED}, side=side, joined=True)
        return {}


DETAILS = House()
