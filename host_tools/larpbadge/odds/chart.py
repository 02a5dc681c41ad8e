"""The tables as one HTML file with charts. It has no script and loads nothing."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from larpbadge import language
from larpbadge.odds.tables import Chance, Table

_BINS = 21  # 0%, 5% and so on, each rounded to the nearest
_TEMPLATE = Path(__file__).with_name("chart.html")


def _histogram(table: Table, column: int) -> list[dict[str, float]]:
    """For each bin: its number of characters, and the heights of the usual and the unusual."""
    bins = [[0, 0] for _ in range(_BINS)]
    for row in table.rows:
        if isinstance(cell := row[column], Chance):
            bins[round(cell.value * (_BINS - 1))][cell.unusual] += 1
    tallest = max(map(sum, bins)) or 1
    return [
        {"count": usual + odd, "usual": usual / tallest, "unusual": odd / tallest}
        for usual, odd in bins
    ]


def render(title: str, tables: Sequence[Table]) -> str:
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    templates.tests["chance"] = lambda cell: isinstance(cell, Chance)
    templates.filters["percent"] = lambda value: f"{100 * value:.2f}%"
    return templates.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        title=title,
        tables=tables,
        histogram=_histogram,
        _=language._,
        pgettext=language.pgettext,
        ngettext=language.ngettext,
        lang=language.current(),
    )
