"""How each character stood at the last read, and where the badge is."""

from collections import Counter
from dataclasses import dataclass

from larpbadge.gate.console import how_they_are
from larpbadge.language import _
from larpbadge.printing.words import renamed
from larpbadge.record.archive import Record
from larpbadge.record.model import Person

_CHECKIN_TAKES = 120  # seconds at most, from the time that it writes to its own read-back


@dataclass
class Standing:
    name: str
    former: list[str]
    player: str
    badges: list[int]
    state: str | None  # None if never read
    conditions: list[str]
    read_at: int | None
    whereabouts: str  # of the badge: out or back; paper if there never was one
    played: bool
    fights: int
    wounds: int

    def how(self) -> str:
        return renamed(how_they_are(self.state, self.conditions)) or "?"

    def where(self) -> str:
        return {"out": _("still out"), "back": _("handed back"), "paper": _("on paper")}[
            self.whereabouts
        ]


def standings(people: list[Person], fought: Counter[str], hurt: Counter[str]) -> list[Standing]:
    found = []
    for person in sorted(people, key=lambda person: person.name.casefold()):
        home = person.home
        if home is None and not person.paper:
            continue  # a spare who was never needed, or a check-in that never finished
        issued = [each for each in person.holdings if each.status != "loading"]
        numbers = [h.number for h in issued if h.person is person or h.role_of(person)["played"]]
        wounds = sum(note["state"] in ("light", "heavy", "coma") for note in person.paper)
        found.append(
            Standing(
                name=person.name,
                former=person.former,
                player=person.player,
                badges=list(dict.fromkeys(numbers)),
                state=person.state or (None if home else "unhurt"),
                conditions=person.conditions,
                read_at=home.read_at if home else None,
                whereabouts=("back" if home.back_at else "out") if home else "paper",
                played=person.played,
                fights=fought[person.name],
                wounds=hurt[person.name] + wounds,
            )
        )
    return found


def never_read_back(record: Record) -> bool:
    """Its only read is the one that verified the check-in."""
    holding, reading = record.holding, record.reading
    if holding.status != "held" or holding.back_at or not (holding.name and reading):
        return False
    last = reading.events[-1] if reading.events else {}
    if last.get("event") not in ("checkin", "replace") or not isinstance(last.get("wall"), int):
        return False
    return bool(reading.read_at - last["wall"] < _CHECKIN_TAKES)
