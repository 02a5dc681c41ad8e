"""Sword's columns in the cast's table, and what explains an outlier in each."""

from collections import Counter
from collections.abc import Sequence

from badge.games.sword.levels import FEINTS
from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.exact import the_line
from larpbadge.games.sword.odds.fencing import Fencer, Piste, error, outcome
from larpbadge.games.sword.roster import COLUMNS, LEVELS, SwordCharacter
from larpbadge.language import _
from larpbadge.odds.part import Contest, Simulation, Trait, compared, quantity
from larpbadge.odds.tables import number

# By default all kinds of fencer share so many duels, so that a varied cast is not slow.
_ALL_DUELS, _FEWEST_DUELS, _MOST_DUELS = 12_000, 400, 1000


def simulation_note(duels: int) -> str:
    return _(
        "The dice duel is simulated (duels per figure: {duels}; error up to {error} percentage "
        "points, at 95% confidence) and played to the end, with no disarm or stun."
    ).format(duels=duels, error=number(100 * error(duels), 1))


def _column_name(column: str) -> str:
    return COLUMNS[column].label().replace("_", " ").lower()


def _level() -> Trait[SwordCharacter]:
    levels = list(LEVELS)

    def reason(value: float, usual: float) -> str:
        own, common = (LEVELS[levels[int(rank)]].label() for rank in (value, usual))
        return compared(_column_name("level"), own, common)

    return Trait(lambda who: levels.index(who["level"]), reason)


def _feint(feint: str) -> Trait[SwordCharacter]:
    return quantity(_column_name(feint), lambda who: who["feints"].get(feint, 0))


class DiceDuel(Contest[SwordCharacter]):
    key = "dice_duel"

    def __init__(
        self, cast: Sequence[SwordCharacter], settings: SwordSettings, duels: int | None, seed: int
    ) -> None:
        self.name = _("Dice duel")
        self.traits = [_level(), *map(_feint, FEINTS)]
        self._settings, self._piste = settings, Piste(settings, seed)
        self._field = sorted(Fencer.of(who, settings) for who in cast if who["level"])
        kinds = len(set(self._field)) or 1
        self._duels = duels or max(_FEWEST_DUELS, min(_MOST_DUELS, _ALL_DUELS // kinds))
        dash = _("A dash there is someone who does not fence.")
        note = f"{simulation_note(self._duels)} {dash}"
        self.simulation = Simulation(self._duels, error(self._duels), note)
        self._shares: dict[tuple[Fencer, Fencer | None], float | None] = {}

    def share(self, who: SwordCharacter, opponent: SwordCharacter | None) -> float | None:
        if not who["level"] or (opponent and not opponent["level"]):
            return None
        us = Fencer.of(who, self._settings)
        them = Fencer.of(opponent, self._settings) if opponent else None
        if (us, them) not in self._shares:
            self._shares[us, them] = self._simulate(us, them)
        return self._shares[us, them]

    def _simulate(self, us: Fencer, them: Fencer | None) -> float | None:
        if them:
            opponents = [them]
        else:
            opponents = list(self._field)
            opponents.remove(us)
        if not opponents:
            return None
        fought = self._piste.fight(us, opponents, self._duels, only_winner=True)
        return outcome(fought, self._settings).share


def _modifier(value: float, usual: float) -> str:
    own, common = (f"{modifier:+}" if modifier else "0" for modifier in (value, usual))
    return compared(_("Line modifier"), own, common)


class Line(Contest[SwordCharacter]):
    key = "line"

    def __init__(self, cast: Sequence[SwordCharacter]) -> None:
        self.name = _("The Line")
        self.traits = [Trait(lambda who: who["line"], _modifier)]
        self._modifiers = Counter(who["line"] for who in cast)

    def share(self, who: SwordCharacter, opponent: SwordCharacter | None) -> float | None:
        if opponent:
            return the_line(who["line"], opponent["line"]).share
        others = self._modifiers - Counter([who["line"]])
        won = sum(count * the_line(who["line"], theirs).share for theirs, count in others.items())
        return won / others.total() if others else None
