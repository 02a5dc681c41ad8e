"""Tables of chances, which both the terminal and the chart show."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from larpbadge.language import _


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

    "shares" are each set against an even match. "outcome", "harm" (five degrees) and "wounds"
    (three) are parts of a whole.
    """

    title: str
    note: str = ""
    header: list[str] = field(default_factory=list)
    rows: list[list[Cell]] = field(default_factory=list)
    look: Literal["plain", "shares", "outcome", "harm", "wounds"] = "plain"
    spread: bool = False  # also draw how each column is spread over the rows


def row(name: str, chances: Iterable[float], places: int = 1) -> list[Cell]:
    return [name, *(Chance(chance, places) for chance in chances)]


def number(value: float, places: int) -> str:
    decimal_mark = _(".")
    return f"{value:.{places}f}".replace(".", decimal_mark)
