"""The survey in words: tables that both the terminal and the chart show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from badge.games.sword.rules import dice
from larpbadge.language import _, tr
from larpbadge.odds import outliers


@dataclass(frozen=True)
class Chance:
    value: float
    places: int = 0
    unusual: bool = False

    def __str__(self) -> str:
        """Rounding never turns "unlikely" into "impossible", or "likely" into "certain"."""
        step, percent = 10**-self.places, round(100 * self.value, 9)
        shown = min(max(percent, step), 100 - step) if 0 < percent < 100 else percent
        sign = "<" if percent < shown else ">" if percent > shown else ""
        return f"{sign}{number(shown, self.places)}%"


Cell = str | Chance


@dataclass
class Table:
    """`look` tells the chart how to draw a row's chances.

    "shares" are each set against an even match. "outcome", "harm" and "wounds" are parts of
    a whole.
    """

    title: str
    note: str = ""
    header: list[str] = field(default_factory=list)
    rows: list[list[Cell]] = field(default_factory=list)
    look: str = "plain"
    spread: bool = False  # also draw how each column is spread over the rows


def number(value: float, places: int) -> str:
    return f"{value:.{places}f}".replace(".", _("."))


def contest_name(contest: str) -> str:
    return {
        "armed": _("Armed brawl"),
        "unarmed": _("Unarmed brawl"),
        "death_duel": _("Death duel"),
        "dice_duel": _("Dice duel"),
        "line": _("The Line"),
    }[contest]


def simulated(dice_duel: dict[str, Any]) -> str:
    duels, error = dice_duel["duels"], number(100 * dice_duel["error"], 1)
    return _(
        "The dice duel is simulated (duels per figure: {duels}; error up to {error} percentage "
        "points, at 95% confidence) and played to the end, with no disarm or stun."
    ).format(duels=duels, error=error)


def _shares(
    found: dict[str, Any], title: str, note: str, rows: Sequence[dict[str, Any]], first: str
) -> Table:
    unusual = {(each["name"], each["contest"]) for each in found.get("outliers", ())}
    contests = found["contests"]

    def cell(row: dict[str, Any], contest: str) -> Cell:
        share = row[contest]
        return "-" if share is None else Chance(share, unusual=(row["name"], contest) in unusual)

    cells = [[row["name"], *(cell(row, contest) for contest in contests)] for row in rows]
    return Table(title, note, [first, *map(contest_name, contests)], cells, "shares")


def _how_to_read(found: dict[str, Any]) -> str:
    note = _(
        "The chance to beat an opponent taken at random from the rest of the cast. A tie counts as "
        "half a win, so 50% is an even match. "
    )
    if "dice_duel" not in found:
        return note + _("Every figure is exact.")
    rest = _(" A dash there is someone who does not fence. The rest is exact.")
    return note + simulated(found["dice_duel"]) + rest


def _some(names: list[str], most: int = 6) -> str:
    """The cast's table marks every outlier, so a long list is cut short."""
    more = len(names) - most
    return ", ".join(names[:most]) + (_(" and {more} more").format(more=more) if more > 0 else "")


def _outliers(found: dict[str, Any]) -> Table:
    title = _("Outliers")
    if len(found["cast"]) < outliers.FEWEST:
        return Table(title, _("The cast is too small to tell."))
    if not found["outliers"]:
        return Table(title, _("Nobody is far from the rest."))
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for each in found["outliers"]:
        stronger = each["share"] > each["median"]
        way = _("stronger") if stronger else _("weaker")
        wins = f"{way}: {Chance(each['share'])}"
        usual = str(Chance(each["median"]))
        why = "; ".join(each["why"]) or _("the card as a whole")
        alike[contest_name(each["contest"]), wins, usual, why].append(each["name"])
    return Table(
        title,
        _("Far from the rest of the cast. That is no mistake if you meant it."),
        [
            _("Who"),
            _("Where"),
            _("Wins"),
            _("Median"),
            _("Why"),
        ],
        [[_some(names), *rest] for rest, names in alike.items()],
    )


def cast_tables(found: dict[str, Any]) -> list[Table]:
    def strength(row: dict[str, Any]) -> float:
        shares = [row[contest] for contest in found["contests"] if row[contest] is not None]
        return float(sum(shares) / len(shares)) if shares else 0.0

    rows = sorted(found["cast"], key=strength, reverse=True)
    title = _("The cast, strongest first")
    note = _how_to_read(found) + _(" * marks an outlier.") * bool(found["outliers"])
    table = _shares(found, title, note, rows, _("Character"))
    table.spread = True
    return [_outliers(found), table]


def character_tables(found: dict[str, Any]) -> list[Table]:
    name = found["character"]["name"]
    overall = _("{name} against the cast").format(name=name)
    each = _("{name} against each").format(name=name)
    note = _("The chance that {name} wins.").format(name=name)
    return [
        _shares(found, overall, _how_to_read(found), [found["character"]], ""),
        _shares(found, each, note, found["opponents"], _("Opponent")),
    ]


def throws_table(chances: dict[str, float]) -> Table:
    english = "Pair,Set,Two pairs,Small order,Large order,Full,Quatra,Penta,Parrying a Gold feint"
    russian = "Пара,Сэт,Две пары,Малый ордер,Большой ордер,Фул,Кватра,Пента,Парировать золотой финт"
    names = zip((*dice.ROWS[: dice.PIGAS], "parry"), tr(english, russian).split(","), strict=True)
    return Table(
        _("Three throws aimed at one row"),
        _("Exact, with the best dice kept."),
        [_("Aim"), _("Probability")],
        [[name, number(chances[key], 6)] for key, name in names],
    )
