"""Coin, a tiny rule set: toss, and heads deals you a light wound unless you are lucky."""

from badge.rulesets import Ruleset
from badge.screen.view import tap
from badge.screen.words import say

WORDS = "games/coin", "ruleset"


class Coin(Ruleset):
    events = ("toss",)

    def defaults(self):
        return {"coin_sides": 2}

    def fresh(self):
        return {"tosses": 0}

    def main_menu(self, session):
        return {10: [tap("coin", "games.coin.screens.toss")]}

    def describe(self, event, view):
        view.head = say("heads" if event["heads"] else "tails")


RULESET = Coin()
