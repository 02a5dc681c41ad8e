"""What Coin adds to the deeper menus, to Results and to a character's state."""

from badge.details import Details
from badge.screen.words import say

WORDS = "games/coin", "ruleset"


class Coin(Details):
    events = ("toss",)

    def defaults(self):
        return {"coin_sides": 2}

    def fresh(self):
        return {"tosses": 0}

    def describe(self, event, view):
        view.head = say("heads" if event["heads"] else "tails")


DETAILS = Coin()
