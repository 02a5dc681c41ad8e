"""One character against another, in words."""

from collections.abc import Iterable
from typing import Any

from larpbadge.language import _
from larpbadge.odds.tables import Cell, Chance, Table, contest_name, number, simulated


def _row(name: str, chances: Iterable[float], places: int = 1) -> list[Cell]:
    return [name, *(Chance(chance, places) for chance in chances)]


def _ends(name: str, outcome: dict[str, Any], places: int = 1) -> list[Cell]:
    return _row(name, (outcome[end] for end in ("wins", "tie", "loses")), places)


def _arms(side: str) -> str:
    return _("armed") if side == "armed" else _("unarmed")


def _who_wins(pair: dict[str, Any]) -> Table:
    a, b = pair["names"]
    rows, notes = [], []
    for brawl in pair.get("brawls", ()):
        ours, theirs = brawl["sides"]
        armed = a if ours == "armed" else b
        mixed = _("Brawl, only {armed} armed").format(armed=armed)
        rows.append(_ends(contest_name(ours) if ours == theirs else mixed, brawl))
    if "death_duel" in pair:
        rows.append(_ends(contest_name("death_duel"), pair["death_duel"]))
        notes.append(
            _("A brawl is won by whoever is hurt less. A tie in a death duel is two comas.")
            if pair["death_duel"]["rounds"]
            else _(
                "A brawl is won by whoever is hurt less. A death duel would never end: neither can "
                "deal a 4."
            )
        )
    if duel := pair.get("dice_duel"):
        rows.append(_ends(contest_name("dice_duel"), duel, 0))
        notes.append(simulated(duel))
        if duel["gold_feints"]["tie"] < 1:
            name = _("Disarm or stun lands first")
            rows.append(_ends(name, duel["gold_feints"]))
            notes.append(
                _("Gold feints have a row of their own: there a tie is that all are parried.")
            )
    elif "dice_duel" in pair:
        notes.append(_("A dice duel needs two fencers."))
    if "line" in pair:
        rows.append(_ends(contest_name("line"), pair["line"]))
        notes.append(_("A tie on the Line kills both."))
    exact = _("The rest is exact.")
    notes.append(exact if duel else _("Every figure is exact."))
    header = ["", a, _("Tie"), b]
    return Table(_("Who wins"), " ".join(notes), header, rows, "outcome")


def _house_harm(pair: dict[str, Any]) -> list[Table]:
    results = _("Nothing,Concussion,Light wound,Heavy wound,Coma").split(",")
    rows = [
        _row(_("{name}, opponent {arms}").format(name=name, arms=arms), brawl["suffers"][who])
        for who, name in enumerate(pair["names"])
        for brawl in pair["brawls"]
        if brawl["sides"][0] == brawl["sides"][1]
        for arms in [_arms(brawl["sides"][0])]
    ]
    note = _("Fresh cards, one on one. A Fighter raises whenever allowed.")
    title = _("What each suffers in a brawl")
    tables = [Table(title, note, ["", *results], rows, "harm")]
    duel = pair["death_duel"]
    if duel["rounds"]:
        rounds = number(duel["rounds"], 1)
        tables.append(
            Table(
                _("What each suffers in a death duel"),
                _("Armed. Rounds on average: {rounds}.").format(rounds=rounds),
                ["", *results],
                [_row(name, duel["suffers"][who]) for who, name in enumerate(pair["names"])],
                "harm",
            )
        )
    return tables


def _duel_harm(pair: dict[str, Any]) -> list[Table]:
    fencers = list(zip(pair["names"], pair["dice_duel"]["fencers"], strict=True))
    terms = {
        "first_blood": _("first blood"),
        "classic": _("classic"),
    }
    wounds = Table(
        _("The worst wound in a dice duel"),
        _(
            "Simulated. A duel to the death wounds as a classic one does, and the winner may "
            "finish the loser off."
        ),
        ["", *_("Unhurt,Light wound,Heavy wound").split(",")],
        [
            _row(f"{name}, {said}", costs["wounds"][key].values(), 0)
            for name, costs in fencers
            for key, said in terms.items()
        ],
        "wounds",
    )
    limbs = _("Left leg,Right leg,Right arm,Left arm,Mean total")
    lost = Table(
        _("Limb rows lost in a dice duel"),
        _("Simulated, after feints."),
        ["", *limbs.split(",")],
        [
            [*_row(name, costs["loses_limb"].values(), 0), number(costs["points"], 0)]
            for name, costs in fencers
        ],
    )
    return [wounds, lost]


def pair_tables(pair: dict[str, Any]) -> list[Table]:
    house = _house_harm(pair) if "brawls" in pair else []
    return [_who_wins(pair), *house, *(_duel_harm(pair) if pair.get("dice_duel") else [])]
