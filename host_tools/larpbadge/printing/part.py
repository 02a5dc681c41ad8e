"""What a rule set may put on paper: its `paper.py` has `class Paper(Part)`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from larpbadge.game.folder import Cast, Game
from larpbadge.printing.people import Person
from larpbadge.printing.sheet import Sheet


@dataclass(frozen=True)
class Order:
    """What the master asked to print."""

    game: Game
    cast: Cast
    people: list[Person]  # those who were named, or else the whole cast
    duplex: bool


@dataclass(frozen=True)
class Document:
    """One PDF."""

    name: str  # of its file, and for --only
    make: Callable[[Order], Sheet]
    personal: bool = False  # it has a part for each character, and can be made for a few
    needs_cast: bool = True


class Part:
    documents: Sequence[Document] = ()
    # Marked for translation. A `##` section of a manual whose heading is this, or ends in this in
    # brackets, is printed only for games that play the rule set.
    heading = ""

    def __init__(self, game: Game) -> None:
        self.game = game

    def times(self) -> dict[str, str]:
        """For the sheet of rulings: what each of its durations is, by the setting's key."""
        return {}

    def rulings(self) -> dict[str, str]:
        """Each ruling of the manual that has a setting, by its key, as it stands in this game."""
        return {}
