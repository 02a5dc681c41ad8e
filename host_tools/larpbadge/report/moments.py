"""Every badge's events on one line of time, each once, and what was taken back marked."""

from dataclasses import dataclass, field
from typing import Any

from larpbadge.language import _
from larpbadge.record.archive import Record, own_events
from larpbadge.record.reading import Event, Reading
from larpbadge.report.telling import Teller, deadline_time

# Where event numbers are unique: a journal across its badges, or a branch that it no longer has.
Story = tuple[int, str]
REPLACED, ERASED = "replaced", "erased"


@dataclass(eq=False)
class Moment:
    record: Record
    event: Event
    story: Story
    text: str
    unix: int | None
    undone: str = ""  # why the event no longer counts
    notes: list[str] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return str(self.event["event"])

    @property
    def who(self) -> str:
        return str(self.event["character"] or holder(self.record))

    @property
    def branch(self) -> str:
        return self.story[1]

    @property
    def approximate(self) -> bool:
        return bool(self.event.get("approx"))

    @property
    def ops(self) -> list[Any]:
        """The names of the changes to the body."""
        ops = self.event.get("ops")
        return [op[0] for op in ops if isinstance(op, list) and op] if isinstance(ops, list) else []


def holder(record: Record) -> str:
    return record.holding.name or _("Master's badge")


def _mark_undone(moments: list[Moment]) -> None:
    """Newest first, because a void can itself be voided."""
    by_number = {(moment.story, moment.event["n"]): moment for moment in moments}
    for moment in reversed(moments):
        of = moment.event.get("of")
        target = by_number.get((moment.story, of)) if isinstance(of, int) else None
        if target is None or moment.undone:
            continue
        if moment.kind == "withdraw":
            target.undone = _("wound withdrawn by the player")
        elif moment.kind == "master" and moment.event.get("action") == "void":
            target.undone = _("voided by a master")
            moment.text += f" — {target.text[:1].lower()}{target.text[1:]}"


def _mark_deadlines(moments: list[Moment]) -> None:
    """An unseen deadline is a question until it is answered. After a "yes" it never came."""
    asked: dict[tuple[Story, str], list[Moment]] = {}
    for moment in moments:
        pending, at = asked.setdefault((moment.story, moment.who), []), moment.event.get("at")
        if moment.kind == "deadline" and isinstance(at, int):
            if pending or moment.event.get("unseen"):
                pending.append(moment)
        elif moment.kind == "pocket" and moment.event.get("answer") == "no":
            del pending[:1]
        elif moment.kind == "pocket":
            for deadline in [] if moment.undone else pending:
                deadline.undone = _("taken back on the player's word")
            pending.clear()
        elif moment.event.get("state") not in (None, "dead"):
            pending.clear()  # playing on accepts it
    for deadline in (each for pending in asked.values() for each in pending):
        deadline.notes.append(_("passed unseen; the player has not answered"))


def _moment(teller: Teller, record: Record, event: Event, story: Story, aside: str = "") -> Moment:
    unix = deadline_time(event) if event["event"] == "deadline" else None
    return Moment(
        record, event, story, teller.tell(event), unix or event["unix"], notes=[aside] * bool(aside)
    )


def _checked(reading: Reading | None) -> list[tuple[str, Event]]:
    return list(zip(reading.checks, reading.events, strict=True)) if reading else []


def read_moments(records: list[Record], teller: Teller) -> list[Moment]:
    """In each journal's own order. Events that the badge in play no longer holds come last."""
    first: dict[int, int] = {}  # each holding's first badge, through any replacements
    for record in records:
        first[record.holding.id] = first.get(record.holding.continues or 0, record.holding.id)
    carried = {
        (first[record.holding.id], check)
        for record in records
        if not record.continued
        for check, _ in _checked(record.reading)
    }
    checks = {id(event): check for each in records for check, event in _checked(each.reading)}
    moments, asides, seen = [], [], set()
    for record, event in own_events(records):
        key = (first[record.holding.id], checks[id(event)])
        if key in seen:
            continue
        seen.add(key)
        if key in carried:
            moments.append(_moment(teller, record, event, (key[0], "")))
        else:
            note = _("only on the badge that was replaced")
            asides.append(_moment(teller, record, event, (record.holding.id, REPLACED), note))
    for record in records:
        for check, event in (each for reading in record.earlier for each in _checked(reading)):
            if (key := (first[record.holding.id], check)) not in seen:
                seen.add(key)
                note = _("gone from the badge since an earlier read")
                asides.append(_moment(teller, record, event, (record.holding.id, ERASED), note))
    moments += asides
    _mark_undone(moments)
    _mark_deadlines(moments)
    return moments
