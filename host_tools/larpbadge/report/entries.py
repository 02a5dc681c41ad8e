"""A line of the chronicle, as the page and the spreadsheet both show it."""

from dataclasses import dataclass, field

from larpbadge.language import _
from larpbadge.printing.words import STATES, capital, term
from larpbadge.record.folder.notes import Note
from larpbadge.record.model import Person
from larpbadge.report.fights import Fight, Side
from larpbadge.report.moments import Moment

FAULTS = ("wrong_code", "damage", "crash", "hang")


@dataclass
class Entry:
    unix: int | None
    names: list[str]
    text: str
    source: str = ""  # the badge's number and the event's
    approximate: bool = False
    undone: str = ""
    notes: list[str] = field(default_factory=list)
    tone: str = ""  # death, master or alert
    fight: int = 0  # its number among the fights


def source(moment: Moment) -> str:
    return f"{moment.number} / {moment.event['n']}"


def is_flagged(moment: Moment) -> bool:
    return moment.kind == "pocket" and bool(moment.event.get("flagged"))


def entry(moment: Moment) -> Entry:
    tone = "master" if moment.kind in ("master", "unlock") else ""
    if moment.is_death:
        tone = "death"
    elif is_flagged(moment) or moment.kind in FAULTS:
        tone = "alert"
    return Entry(
        moment.unix,
        [moment.who, *filter(None, [moment.partner])],
        moment.text,
        source(moment),
        moment.approximate,
        moment.undone,
        list(moment.notes),
        tone,
    )


def fight_entry(fight: Fight, number: int) -> Entry:
    def outcome(side: Side) -> str:
        text = side.outcome
        if len(fight.sides) == 1:
            return text
        asides = "; ".join(filter(None, [side.undone, side.dealt_by]))
        return f"{side.who}: {text[:1].lower()}{text[1:]}" + (f" ({asides})" if asides else "")

    return Entry(
        fight.first.unix,
        fight.names,
        ". ".join([fight.title, *filter(None, [fight.line_up]), *map(outcome, fight.sides)]),
        ", ".join(source(side.moments[0]) for side in fight.sides),
        fight.first.approximate,
        fight.sides[0].undone if all(side.undone for side in fight.sides) else "",
        fight.notes,
        fight=number,
    )


def paper_entry(person: Person, note: Note) -> Entry:
    state = _("Death") if note["state"] == "dead" else term(STATES, note["state"] or "")
    text = ": ".join(filter(None, [capital(state), note["text"]]))
    tone = "death" if note["state"] == "dead" else "master"
    return Entry(note["unix"], [person.name], text, notes=[_("played on paper")], tone=tone)
