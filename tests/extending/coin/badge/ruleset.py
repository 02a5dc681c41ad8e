"""Coin, a tiny rule set: toss, and heads deals you a light wound unless you are lucky."""

from badge.rulesets import Ruleset
from badge.screen.view import tap

WORDS = "games/coin", "ruleset"


class Coin(Ruleset):
    def main_menu(self, session):
        return {10: [tap("coin", "games.coin.screens.toss")]}


RULESET = Coin()
