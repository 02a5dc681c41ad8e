"""Fights, gathered from their events. The two sides of a paired fight become one."""

from dataclasses import dataclass, field

from badge.games.sword.rules.dice import PENTA, ROWS
from larpbadge.language import _
from larpbadge.printing.words import term
from larpbadge.report.moments import Moment

Points = list[int | None]  # None: the row is still open

_ENDS = ("fight", "duel", "line_end", "abandon")
_KINDS = {
    **dict.fromkeys(("reveal", "shift", "round", "fight"), "house"),
    **dict.fromkeys(("duel_start", "throw", "row", "feint", "parry", "duel"), "duel"),
    **dict.fromkeys(("line", "line_end"), "line"),
}
_PLAY = {*_KINDS, "abandon", "answer", "pair", "heard", "told", "unpair"}


def _points(value: object) -> Points | None:
    if isinstance(value, list) and len(value) == len(ROWS):
        return [points if isinstance(points, int) else None for points in value]
    return None


@dataclass(eq=False)
class Side:
    moments: list[Moment] = field(default_factory=list)

    @property
    def who(self) -> str:
        return self.moments[0].who

    @property
    def steps(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind not in ("heard", "told")]

    @property
    def end(self) -> Moment | None:
        last = next((each for each in reversed(self.moments) if each.kind in _ENDS), None)
        return None if last and last.event.get("result") == "again" else last

    @property
    def outcome(self) -> str:
        return self.end.text if self.end else _("No result recorded")

    @property
    def undone(self) -> str:
        return (self.end or self.moments[0]).undone

    def value(self, key: str) -> object:
        """The last that any of its events says."""
        return next((each.event[key] for each in reversed(self.moments) if key in each.event), None)

    def sheet(self) -> Points | None:
        """After feints if the duel was finished, and otherwise as far as it was thrown."""
        if final := _points(self.value("sheet")):
            return final
        rows = {str(each.event.get("row")): each.event.get("points") for each in self.moments}
        thrown = _points([rows.get(row) for row in ROWS]) or []
        return thrown if any(points is not None for points in thrown) else None


@dataclass
class Column:
    """One duellist's sheet."""

    who: str
    points: Points
    total: int


@dataclass(eq=False)
class Fight:
    sides: list[Side]

    @property
    def first(self) -> Moment:
        return self.sides[0].moments[0]

    @property
    def paired(self) -> bool:
        return self.sides[0].value("pair") is not None

    @property
    def title(self) -> str:
        moments = [moment for side in self.sides for moment in side.moments]
        events = {key: value for moment in moments for key, value in moment.event.items()}
        kinds = [_KINDS[moment.kind] for moment in moments if moment.kind in _KINDS]
        if "terms" in events:
            return f"{term('fight', 'duel')}, {term('terms', events['terms'])}"
        if any(moment.kind == "round" for moment in moments):
            return term("fight", "death")
        return term("fight", events.get("mode") or events.get("kind") or (kinds or ["house"])[0])

    @property
    def notes(self) -> list[str]:
        notes = [_("by radio")] * self.paired
        if self.paired and len(self.sides) == 1:
            notes.append(_("the other badge's record is missing"))
        if any(moment.kind == "unpair" for side in self.sides for moment in side.moments):
            notes.append(_("carried on by hand"))
        if any(step.undone and not side.undone for side in self.sides for step in side.steps):
            notes.append(_("a step was voided"))
        return notes + self.first.notes

    def columns(self) -> list[Column]:
        return [
            Column(side.who, sheet, sum(filter(None, sheet)))
            for side in self.sides
            if (sheet := side.sheet())
        ]

    def rows(self) -> list[int]:
        """The sheet's rows to show: Penta only if someone scored in it."""
        gold = any(column.points[PENTA] for column in self.columns())
        return [row for row in range(len(ROWS)) if row != PENTA or gold]


def gather(moments: list[Moment]) -> list[Fight]:
    """The fights, oldest first. Events share a fight through `act`, and badges through `pair`."""
    sides: dict[tuple[object, str], Side] = {}
    for moment in moments:
        if moment.kind in _PLAY or (moment.kind == "refill" and moment.event.get("act")):
            act = moment.event.get("act") or moment.event["n"]
            sides.setdefault((moment.story, str(act)), Side()).moments.append(moment)
    fights: list[Fight] = []
    waiting: dict[str, Fight] = {}
    for side in sorted(sides.values(), key=lambda side: side.moments[0].unix or 0):
        pair = side.value("pair")
        other = waiting.pop(str(pair), None) if pair is not None else None
        if other and other.sides[0].who != side.who:
            other.sides.append(side)
            continue
        fights.append(Fight([side]))
        if pair is not None:
            waiting[str(pair)] = fights[-1]
    return fights
