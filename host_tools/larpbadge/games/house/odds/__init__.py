"""The odds of House: brawls and the death duel. Every figure is exact."""

from collections.abc import Sequence

from badge.games.house.types import Settings
from larpbadge.games.house.odds.contests import Brawl, DeathDuel
from larpbadge.games.house.odds.pair import pair
from larpbadge.games.house.roster import SIDES, HouseCharacter
from larpbadge.odds.part import Contest, Match, OddsPart


class Odds(OddsPart[HouseCharacter, Settings]):
    def contests(self) -> Sequence[Contest[HouseCharacter]]:
        brawls = [Brawl(self.cast, self.settings, side) for side in SIDES]
        return [*brawls, DeathDuel(self.cast, self.settings)]

    def match(self, one: HouseCharacter, other: HouseCharacter) -> Match:
        return pair(one, other, self.settings)
