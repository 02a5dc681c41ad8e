"""What a rule set declares about its odds. Its `odds` module has `class Odds(OddsPart)`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from larpbadge.language import _
from larpbadge.odds.tables import Cell, Table

# A rule set's own types for a character and for the settings.
Who = TypeVar("Who")
Rules = TypeVar("Rules")


@dataclass(frozen=True)
class Trait(Generic[Who]):
    """Something on a character's card that may explain an outlier. More of it is always better."""

    of: Callable[[Who], float]
    reason: Callable[[float, float], str]  # given the character's value and the usual one


def compared(name: str, value: object, usual: object) -> str:
    """The reason for a trait that is a quantity."""
    said = _("{name}: {value} (usually {usual})").format(name=name, value=value, usual=usual)
    return said.replace(".", _("."))


def quantity(name: str, of: Callable[[Who], float]) -> Trait[Who]:
    return Trait(of, lambda value, usual: compared(name, value, usual))


@dataclass(frozen=True)
class Simulation:
    duels: int  # for each figure
    error: float
    note: str  # what the reader of the cast's table must know about it


class Contest(ABC, Generic[Who]):
    """One way to fight: a column in the cast's table."""

    key: str  # in JSON
    name: str
    traits: Sequence[Trait[Who]] = ()
    simulation: Simulation | None = None  # None if its figures are exact

    @abstractmethod
    def share(self, who: Who, opponent: Who | None) -> float | None:
        """The chance to win, a tie counting as half, or None if they cannot meet in this contest.

        With no opponent, it is against one taken at random from the rest of the cast.
        """


@dataclass
class Findings:
    """The same figures twice: for scripts, and for people."""

    json: dict[str, object] = field(default_factory=dict)
    tables: list[Table] = field(default_factory=list)


@dataclass
class Match(Findings):
    """One character against another. `outcomes` and `notes` go into the table of who wins."""

    outcomes: list[list[Cell]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    simulated: bool = False


@dataclass
class OddsPart(Generic[Who, Rules]):
    """Every method is optional."""

    cast: Sequence[Who]
    settings: Rules
    duels: int | None = None  # how many to simulate for each figure; None leaves it to the rule set
    seed: int = 1

    def contests(self) -> Sequence[Contest[Who]]:
        return []

    def match(self, one: Who, other: Who) -> Match:
        return Match()

    def reference(self) -> Findings:
        """Figures that hold whoever plays. They end every output."""
        return Findings()
