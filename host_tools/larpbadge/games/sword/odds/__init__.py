"""The odds of Sword: the dice duel, which is simulated, and the Line."""

from collections.abc import Sequence

from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.contests import DiceDuel, Line
from larpbadge.games.sword.odds.pair import pair
from larpbadge.games.sword.odds.turn import aimed_chances
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.language import N_, NP_, _
from larpbadge.odds.part import Contest, Findings, Match, OddsPart
from larpbadge.odds.tables import Table, number

_AIMS = {
    "pair": NP_("row", "Pair"),
    "set": NP_("row", "Set"),
    "two_pairs": NP_("row", "Two pairs"),
    "small_order": NP_("row", "Small order"),
    "large_order": NP_("row", "Large order"),
    "full": NP_("row", "Full"),
    "quatra": NP_("row", "Quatra"),
    "penta": NP_("row", "Penta"),
    "parry": N_("Parrying a Gold feint"),
}


class Odds(OddsPart[SwordCharacter, SwordSettings]):
    def contests(self) -> Sequence[Contest[SwordCharacter]]:
        return [DiceDuel(self.cast, self.settings, self.duels, self.seed), Line(self.cast)]

    def match(self, one: SwordCharacter, other: SwordCharacter) -> Match:
        return pair(one, other, self.settings, self.duels, self.seed)

    def reference(self) -> Findings:
        chances = aimed_chances()
        table = Table(
            _("Three throws aimed at one row"),
            _("Exact, with the best dice kept."),
            [_("Aim"), _("Probability")],
            [[_(_AIMS[aim]), number(chance, 6)] for aim, chance in chances.items()],
        )
        return Findings({"three_throws": chances}, [table])
