"""Fights, gathered from their events. The sides of a fight by radio become one."""

from dataclasses import dataclass, field
from functools import cached_property

from larpbadge.language import _
from larpbadge.printing.words import term
from larpbadge.record.reading import Event
from larpbadge.report.moments import Moment
from larpbadge.report.part import Points, ScoreSheet
from larpbadge.report.telling import Teller

_IN_ANY_FIGHT = ("abandon", "answer", "pair", "heard", "told", "unpair")
_BOOKKEEPING = ("heard", "told", "answer")


@dataclass(eq=False)
class Side:
    teller: Teller
    moments: list[Moment] = field(default_factory=list)

    @property
    def who(self) -> str:
        return self.moments[0].who

    @property
    def steps(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind not in _BOOKKEEPING]

    @property
    def events(self) -> list[Event]:
        return [moment.event for moment in self.moments]

    def _is_end(self, event: Event) -> bool:
        ended = self.teller.ask(lambda part: part.ends_fight(event))
        return bool(ended or event["event"] == "abandon")

    @cached_property
    def end(self) -> Moment | None:
        return next((each for each in reversed(self.moments) if self._is_end(each.event)), None)

    @property
    def outcome(self) -> str:
        return self.end.text if self.end else _("No result recorded")

    @property
    def undone(self) -> str:
        return (self.end or self.moments[0]).undone

    @property
    def opponents(self) -> list[str]:
        return next((each.opponents for each in reversed(self.moments) if each.opponents), [])

    @property
    def dealt_by(self) -> str:
        """Who hurt this side, where there were several who could have."""
        dealer = self.end.dealer if self.end and len(self.opponents) > 1 else ""
        return _("dealt by {name}").format(name=dealer) if dealer else ""

    def value(self, key: str) -> object:
        """The last that any of its events says."""
        return next((each.event[key] for each in reversed(self.moments) if key in each.event), None)


@dataclass
class Column:
    """One side's part of a score sheet."""

    who: str
    points: Points
    total: int


@dataclass
class Score:
    sheet: ScoreSheet
    columns: list[Column]

    def rows(self) -> list[tuple[str, Points]]:
        """The name of each row that is worth showing, and every side's points in it."""
        rows = []
        for row, name in enumerate(self.sheet.rows):
            points = [column.points[row] for column in self.columns]
            if any(points) or row not in self.sheet.rare_rows:
                rows.append((_(name), points))
        return rows


@dataclass(eq=False)
class Fight:
    teller: Teller
    sides: list[Side]

    @property
    def first(self) -> Moment:
        return self.sides[0].moments[0]

    @property
    def paired(self) -> bool:
        return self.sides[0].value("pair") is not None

    @cached_property
    def names(self) -> list[str]:
        """Everyone in it, those whose badges have not been read too."""
        opponents = (name for side in self.sides for name in side.opponents)
        return list(dict.fromkeys([*(side.who for side in self.sides), *opponents]))

    @property
    def line_up(self) -> str:
        """Who stood against whom, unless the sides' own lines show it."""
        theirs = self.sides[0].opponents
        if not theirs or len(self.names) == len(self.sides) == 2:
            return ""
        facing = [side.opponents for side in self.sides if side.who in theirs and side.opponents]
        ours = next(iter(facing), None) or [s.who for s in self.sides if s.who not in theirs]
        return _("{ours} against {theirs}").format(ours=", ".join(ours), theirs=", ".join(theirs))

    @cached_property
    def title(self) -> str:
        events = [event for side in self.sides for event in side.events]
        if title := self.teller.ask(lambda part: part.fight_title(events)):
            return title
        names = {key: name for part in self.teller.parts for key, name in part.fight_names.items()}
        kind = self.sides[0].value("mode") or self.sides[0].value("kind")
        return term(names, kind) if kind else _("Fight")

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

    @cached_property
    def score(self) -> Score | None:
        for sheet in filter(None, (part.score_sheet for part in self.teller.parts)):
            columns = [
                Column(side.who, points, sum(filter(None, points)))
                for side in self.sides
                if (points := sheet.points(side.events))
            ]
            if columns:
                return Score(sheet, columns)
        return None


def gather(moments: list[Moment], teller: Teller) -> list[Fight]:
    """The fights, oldest first. Events share a fight through `act`, and badges through `pair`."""
    steps = {*_IN_ANY_FIGHT, *(kind for part in teller.parts for kind in part.fight_events)}
    sides: dict[tuple[object, str], Side] = {}
    for moment in moments:
        if moment.kind in steps or moment.event.get("act"):
            act = moment.event.get("act") or moment.event["n"]
            sides.setdefault((moment.story, str(act)), Side(teller)).moments.append(moment)
    fights: list[Fight] = []
    paired: dict[str, Fight] = {}
    for side in sorted(sides.values(), key=lambda side: side.moments[0].unix or 0):
        pair = side.value("pair")
        other = paired.get(str(pair)) if pair is not None else None
        if other and all(each.who != side.who for each in other.sides):
            other.sides.append(side)
            continue
        fights.append(Fight(teller, [side]))
        if pair is not None:
            paired[str(pair)] = fights[-1]
    return fights
