"""The odds of House: brawls and the death duel. Every figure is exact."""

from collections.abc import Sequence
from typing import Any

from larpbadge.game.cast import Character
from larpbadge.games.house.odds.contests import Brawl, DeathDuel
from larpbadge.games.house.odds.exact import SIDES
from larpbadge.games.house.odds.pair import pair
from larpbadge.odds.part import Contest, Match, OddsPart


class Odds(OddsPart[Character, dict[str, Any]]):
    def contests(self) -> Sequence[Contest[Character]]:
        brawls = [Brawl(self.cast, self.settings, side) for side in SIDES]
        return [*brawls, DeathDuel(self.cast, self.settings)]

    def match(self, one: Character, other: Character) -> Match:
        return pair(one, other, self.settings)
