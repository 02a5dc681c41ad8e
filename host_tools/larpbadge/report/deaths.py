"""Every death and who dealt it: those taken back too, and those that no event records."""

import sys
from collections import defaultdict

from badge.body.passing import settle
from larpbadge.language import _
from larpbadge.printing.people import Played
from larpbadge.printing.words import stamp
from larpbadge.record.model import Person
from larpbadge.report.entries import Entry, entry, paper_entry
from larpbadge.report.moments import Moment
from larpbadge.report.telling import Teller, deadline_time

# For each cause, the wounds that start its clock, the likelier first. Any other is a finishing off.
_FATAL = {"fade": ("coma",), "bleed": ("heavy", "duel", "light")}
_CURES = ("medic", "heal", "revive", "stop")


def _revives(moment: Moment) -> bool:
    alive = moment.event.get("state") not in (None, "dead")
    return moment.kind == "master" and alive and not moment.undone and not moment.branch


def _fatal_blow(cause: object, life: list[Moment]) -> Moment | None:
    """The wound whose clock ran out. `life` is the character's events before the death."""
    cures = (*_CURES, "bandage") if cause == "bleed" else _CURES
    untended: list[Moment] = []
    for moment in life:
        if any(op in cures for op in moment.ops):
            untended.clear()
        elif not moment.undone:
            untended.append(moment)
    wounds = _FATAL.get(str(cause), ("finish",))
    return next((each for wound in wounds for each in untended if wound in each.ops), None)


def _blame(death: Entry, cause: object, life: list[Moment]) -> Entry:
    blow = _fatal_blow(cause, life)
    if blow and blow.dealer:
        death.names = [death.names[0], blow.dealer]
        death.notes.append(_("dealt by {name}").format(name=blow.dealer))
    return death


def _unrecorded(name: str, last: Played, life: list[Moment], teller: Teller) -> Entry:
    """The clock ran out just before the read, or a master voided the help that had stopped it."""
    body = settle(last.body, sys.maxsize)
    latest = last.reading.events[-1] if last.reading.events else {}
    event = {"event": "deadline", "state": "dead", "cause": body.get("cause")}
    unix = deadline_time({**latest, "at": body.get("dead")})
    note = _("by the badge's state at the read")
    approximate = bool(latest.get("approx"))
    death = Entry(
        unix, [name], teller.tell(event), str(last.number), approximate, "", [note], "death"
    )
    return _blame(death, body.get("cause"), life)


def _from_a_lost_read(person: Person) -> Entry:
    note = _("by a read that is damaged or gone")
    unix = person.home.read_at if person.home else None
    return Entry(unix, [person.name], _("Death"), notes=[note], tone="death")


def _on_paper(person: Person, on_badge: Entry | None) -> list[Entry]:
    """One death that is both on a badge and on paper counts once."""
    found, standing = [], None
    for note in person.paper:
        if note["state"] == "dead":
            found.append(paper_entry(person, note))
            if on_badge or standing:
                found[-1].undone = _("already on record")
            else:
                standing = found[-1]
        elif note["state"] and standing:
            standing.undone = _("reversed by a master, {when}").format(when=stamp(note["unix"]))
            standing = None
    return found


def deaths(
    people: list[Person], moments: list[Moment], states: dict[str, Played], teller: Teller
) -> list[Entry]:
    found: list[Entry] = []
    standing: dict[str, Entry] = {}
    lives: dict[tuple[str, str], list[Moment]] = defaultdict(list)
    for moment in moments:
        life = lives[moment.who, moment.record.holding.story]
        if moment.is_death:
            found.append(_blame(entry(moment), moment.event.get("cause"), life))
            life.clear()
            if moment.branch and moment.who in standing and not moment.undone:
                found[-1].undone = _("already on record")  # the same clock ran on both badges
            elif not moment.undone:
                standing[moment.who] = found[-1]
            continue
        life.append(moment)
        if moment.who in standing and _revives(moment):
            when = stamp(moment.unix)
            standing.pop(moment.who).undone = _("reversed by a master, {when}").format(when=when)
    for person in people:
        name, home = person.name, person.home
        if home and home.role_of(person)["state"] == "dead" and name not in standing:
            standing[name] = (
                _unrecorded(name, states[name], lives[name, home.story], teller)
                if name in states
                else _from_a_lost_read(person)
            )
            found.append(standing[name])
        found += _on_paper(person, standing.get(name))
    return found
