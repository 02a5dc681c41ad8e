"""What a rule set may tell the report: its `report.py` has `class Report(Part)`.

An event is as a badge stored it, and may have any shape. Code here may assume the usual one: if it
raises one of `MISSHAPEN`, the report shows the event as it is stored.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from larpbadge.game.folder import Game
from larpbadge.printing.words import Terms
from larpbadge.record.reading import Event

if TYPE_CHECKING:
    from larpbadge.report.telling import Teller

# A text marked with `N_`, whose {fields} are the event's keys; or a function that makes the text.
Sentence = str | Callable[[Event, "Teller"], str]
Points = list[int | None]  # for each row of a score sheet; None while the row is open


@dataclass(frozen=True)
class ScoreSheet:
    """A table in which each side of a fight fills a column."""

    title: str  # of its sheet in the spreadsheet; marked for translation, as are the rows
    rows: Sequence[str]
    points: Callable[[list[Event]], Points | None]  # from one side's events
    rare_rows: Collection[int] = ()  # the page shows these only if someone scored in them


class Part:
    sentences: Mapping[str, Sentence] = {}  # by the event's name; one may replace the core's
    causes: Terms = {}  # its causes of death
    fight_events: Collection[str] = ()  # those that are steps of its fights
    fight_names: Terms = {}  # by the `mode` or `kind` that an event gives
    score_sheet: ScoreSheet | None = None

    def __init__(self, game: Game) -> None:
        self.game = game

    def ends_fight(self, event: Event) -> bool:
        """Whether the event gives a fight's outcome."""
        return False

    def fight_title(self, events: list[Event]) -> str:
        """The name of a fight of its own, from the events of all sides; "" for another's."""
        return ""

    def op(self, name: str, detail: object) -> str:
        """A change to the body that is its own, in words; "" for another's."""
        return ""

    def hurts(self, event: Event) -> bool:
        """Whether an event with none of the body's own wounds still counts as being hurt."""
        return False

    def masters_action(self, event: Event) -> str:
        """What a master did in its part of the menu, such as granting a skill; "" if not there."""
        return ""
