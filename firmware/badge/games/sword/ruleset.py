"""What Sword adds to the first screen and the fights."""

from micropython import const

from badge.rulesets import Ruleset
from badge.screen.view import tap
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.rulesets import Items
    from badge.store.types import Fight

WORDS = "games/sword", "ruleset"

_MIDDLE = const(60)


class Sword(Ruleset):
    fights = {
        "line": "games.sword.line.screens.current",
        "duel": "games.sword.duel.screens.route.current",
    }
    radio = {"line": "games.sword.line.radio", "duel": "games.sword.duel.radio"}
    limb_hits_add_up = True

    def outcome_known(self, fight: "Fight") -> bool:
        from badge.games.sword.fights import outcome_known

        return outcome_known(fight)

    def fight_menu(self, session: "Session") -> "list[tuple[str, str]]":
        fights = [("line", "games.sword.line.screens.start")]
        if session.character.get("level"):
            fights.append(("duel", "games.sword.duel.screens.start.terms"))
        return [(name, route) for name, route in fights if session.offers(name)]

    def main_menu(self, session: "Session") -> "Items":
        routes = [("fists", "games.sword.fists.screens.menu")]
        if session.load["moves"][session.state["who"]]:
            routes.append(("fencing", "games.sword.fencing.menu"))
        offered = [tap(name, route) for name, route in routes if session.offers(name)]
        kind = session.act and session.act["kind"]
        if kind in self.fights and kind not in dict(self.fight_menu(session)):
            offered.insert(0, tap("continue", Session.resume))  # begun before a master's change
        return {_MIDDLE: offered} if session.may_fight else {}


RULESET = Sword()
