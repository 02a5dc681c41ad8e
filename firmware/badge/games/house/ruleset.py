"""What House adds to the first screen and the fights."""

from badge.modules import call
from badge.rulesets import Ruleset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session
    from badge.store.types import Fight

WORDS = "games/house", "ruleset"


class House(Ruleset):
    fights = {"house": "games.house.screens.route.current"}
    radio = {"house": "games.house.radio"}

    def must_finish(self, fight: "Fight") -> bool:
        """A lone opened cell does not stand in the way: its player may have said the number."""
        return fight.get("mode") == "death" or "pair" in fight

    def outcome_known(self, fight: "Fight") -> bool:
        return "pair" in fight and call("games.house.results.outcome_known", fight)

    def fight_menu(self, session: "Session") -> "list[tuple[str, str]]":
        return [("fight", "games.house.screens.menu.menu")]


RULESET = House()
