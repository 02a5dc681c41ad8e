"""The whole cast, or one character against each of the others: a share for every contest."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import NamedTuple

from larpbadge.game.cast import Character
from larpbadge.language import _
from larpbadge.odds import outliers
from larpbadge.odds.part import Contest, Findings
from larpbadge.odds.tables import Cell, Chance, Table

Contests = Sequence[Contest[Character]]


class _Standing(NamedTuple):
    name: str
    shares: dict[str, float | None]  # by the contest's key

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, **self.shares}

    def strength(self) -> float:
        known = [share for share in self.shares.values() if share is not None]
        return fmean(known) if known else 0.0


def _standing(contests: Contests, who: Character, opponent: Character | None = None) -> _Standing:
    """Against one opponent it goes by their name, as a row in the table of opponents."""
    shares = {contest.key: contest.share(who, opponent) for contest in contests}
    return _Standing((opponent or who)["name"], shares)


def _described(contests: Contests) -> dict[str, object]:
    described: dict[str, object] = {"contests": [contest.key for contest in contests]}
    for contest in contests:
        if simulation := contest.simulation:
            described[contest.key] = {"duels": simulation.duels, "error": simulation.error}
    return described


def _how_to_read(contests: Contests) -> str:
    share = _(
        "The chance to beat an opponent taken at random from the rest of the cast. A tie counts as "
        "half a win, so 50% is an even match."
    )
    simulated = [contest.simulation.note for contest in contests if contest.simulation]
    exact = _("The rest is exact.") if simulated else _("Every figure is exact.")
    return " ".join([share, *simulated, exact])


def _row(standing: _Standing, unusual: Collection[tuple[str, str]] = ()) -> list[Cell]:
    cells: list[Cell] = [standing.name]
    for contest, share in standing.shares.items():
        marked = (standing.name, contest) in unusual
        cells.append("-" if share is None else Chance(share, unusual=marked))
    return cells


def whole_cast(contests: Contests, cast: Sequence[Character]) -> Findings:
    standings = [_standing(contests, who) for who in cast]
    found: list[outliers.Outlier] = []
    for contest in contests:
        shares = zip(cast, (standing.shares[contest.key] for standing in standings), strict=True)
        found += outliers.find(
            contest, [(who, share) for who, share in shares if share is not None]
        )

    names = {contest.key: contest.name for contest in contests}
    unusual = {(outlier["name"], outlier["contest"]) for outlier in found}
    ranked = sorted(standings, key=_Standing.strength, reverse=True)
    table = Table(
        _("The cast, strongest first"),
        _how_to_read(contests) + (_(" * marks an outlier.") if found else ""),
        [_("Character"), *names.values()],
        [_row(standing, unusual) for standing in ranked],
        "shares",
        spread=True,
    )
    return Findings(
        _described(contests) | {"cast": [each.as_json() for each in standings], "outliers": found},
        [outliers.table(found, names, len(cast)), table],
    )


def one_against_each(contests: Contests, cast: Sequence[Character], who: Character) -> Findings:
    overall = _standing(contests, who)
    opponents = [_standing(contests, who, other) for other in cast if other is not who]
    name, header = who["name"], [contest.name for contest in contests]
    against_all = Table(
        _("{name} against the cast").format(name=name),
        _how_to_read(contests),
        ["", *header],
        [_row(overall)],
        "shares",
    )
    against_each = Table(
        _("{name} against each").format(name=name),
        _("The chance that {name} wins.").format(name=name),
        [_("Opponent"), *header],
        [_row(opponent) for opponent in opponents],
        "shares",
    )
    json = {"character": overall.as_json(), "opponents": [each.as_json() for each in opponents]}
    return Findings(_described(contests) | json, [against_all, against_each])
