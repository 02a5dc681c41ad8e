"""One character against another, in full. In each list of two, the first character comes first."""

from itertools import product
from typing import NamedTuple

from badge.games.house.types import Settings
from larpbadge.games.house.odds.contests import brawl_name
from larpbadge.games.house.odds.exact import (
    Lethal,
    brawl,
    cells_dealing,
    death_duel,
    death_duel_harm,
    death_duel_rounds,
)
from larpbadge.games.house.roster import SIDES, HouseCharacter, Side
from larpbadge.language import _, pgettext
from larpbadge.odds.outcome import Outcome
from larpbadge.odds.part import Match
from larpbadge.odds.tables import Table, number, row


class _Brawl(NamedTuple):
    our_side: Side
    their_side: Side
    outcome: Outcome
    suffers: list[list[float]]  # for each of the two, the chance of each result

    def as_json(self) -> dict[str, object]:
        sides = [self.our_side, self.their_side]
        return {"sides": sides, **self.outcome._asdict(), "suffers": self.suffers}


def _brawls(one: HouseCharacter, other: HouseCharacter, settings: Settings) -> list[_Brawl]:
    brawls = []
    for our_side, their_side in product(SIDES, repeat=2):
        ours = cells_dealing(one, our_side, other["adult"], settings)
        theirs = cells_dealing(other, their_side, one["adult"], settings)
        suffers = [[count / sum(cells) for count in cells] for cells in (theirs, ours)]
        brawls.append(_Brawl(our_side, their_side, brawl(ours, theirs), suffers))
    return brawls


def _harm_header() -> list[str]:
    return [
        "",
        pgettext("odds", "Nothing"),
        pgettext("odds", "Concussion"),
        pgettext("odds", "Light wound"),
        pgettext("odds", "Heavy wound"),
        pgettext("odds", "Coma"),
    ]


def _add_brawls(
    match: Match, one: HouseCharacter, other: HouseCharacter, settings: Settings
) -> None:
    brawls = _brawls(one, other, settings)
    match.json["brawls"] = [fought.as_json() for fought in brawls]
    for fought in brawls:
        if fought.our_side == fought.their_side:
            name = brawl_name(fought.our_side)
        else:
            armed = one if fought.our_side == "armed" else other
            name = _("Brawl, only {armed} armed").format(armed=armed["name"])
        match.outcomes.append(row(name, fought.outcome))
    match.notes.append(_("A brawl is won by whoever is hurt less."))

    harm = Table(
        _("What each suffers in a brawl"),
        _("Fresh cards, one on one. A Fighter raises whenever allowed."),
        _harm_header(),
        look="harm",
    )
    for seat, who in enumerate((one, other)):
        for fought in brawls:
            if fought.our_side == fought.their_side:
                arms = _("armed") if fought.our_side == "armed" else _("unarmed")
                name = _("{name}, opponent {arms}").format(name=who["name"], arms=arms)
                harm.rows.append(row(name, fought.suffers[seat]))
    match.tables.append(harm)


def _add_death_duel(
    match: Match, one: HouseCharacter, other: HouseCharacter, settings: Settings
) -> None:
    ours = cells_dealing(one, "armed", other["adult"], settings, to_death=True)
    theirs = cells_dealing(other, "armed", one["adult"], settings, to_death=True)
    cards = Lethal.among(ours), Lethal.among(theirs)
    outcome, rounds = death_duel(*cards), death_duel_rounds(*cards)
    our_harm, their_harm = death_duel_harm(ours, theirs), death_duel_harm(theirs, ours)
    suffers = [our_harm, their_harm]
    match.json["death_duel"] = {**outcome._asdict(), "rounds": rounds, "suffers": suffers}
    match.outcomes.append(row(_("Death duel"), outcome))
    if not (rounds and our_harm and their_harm):
        match.notes.append(_("A death duel would never end: neither can deal a 4."))
        return
    match.notes.append(_("A tie in a death duel is two comas."))
    harm = Table(
        _("What each suffers in a death duel"),
        _("Armed. Rounds on average: {rounds}.").format(rounds=number(rounds, 1)),
        _harm_header(),
        [row(one["name"], our_harm), row(other["name"], their_harm)],
        "harm",
    )
    match.tables.append(harm)


def pair(one: HouseCharacter, other: HouseCharacter, settings: Settings) -> Match:
    match = Match()
    _add_brawls(match, one, other, settings)
    _add_death_duel(match, one, other, settings)
    return match
