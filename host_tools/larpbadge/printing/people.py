"""Characters as their badges last showed them."""

from dataclasses import dataclass

from badge.body.state import state as worst_state
from badge.body.types import Body
from badge.store.state import merged
from badge.store.types import CharacterState
from larpbadge.game.cast import Character, name_key
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.printing.words import stamp
from larpbadge.record import archive
from larpbadge.record.archive import Record
from larpbadge.record.reading import Reading


@dataclass(frozen=True)
class Played:
    """One character's part of a read."""

    number: int
    reading: Reading
    who: int
    part: CharacterState

    @property
    def in_play(self) -> bool:
        return bool(self.who == self.reading.fold["who"])

    @property
    def body(self) -> Body:
        return self.part["body"]

    @property
    def state(self) -> str:
        return (self.reading.state if self.in_play else None) or worst_state(self.body)


def played(records: list[Record]) -> dict[str, Played]:
    """By name, from the latest read that holds the character. A spare counts once in play."""
    found = {}
    for record in records:
        reads = [*record.earlier, record.reading]
        reading = next((each for each in reversed(reads) if each and each.character), None)
        if reading is None:
            continue
        for who, character in enumerate(reading.characters):
            part = reading.fold if who == reading.fold["who"] else reading.fold["bench"]
            if part:
                found[character["name"]] = Played(record.holding.number, reading, who, part)
    return found


@dataclass(frozen=True)
class Person:
    """What goes on a character's paper: the roster's row, and whatever play has changed."""

    character: Character
    last: Played | None

    @property
    def name(self) -> str:
        return str(self.character["name"])

    def source(self) -> str:
        if self.last is None:
            return ""
        number, when = self.last.number, stamp(self.last.reading.read_at)
        return _("badge {number}, read {when}").format(number=number, when=when)


def people(game: Game, characters: list[Character]) -> list[Person]:
    reads = {name_key(name): last for name, last in played(archive.records(game)).items()}
    found = []
    for row in characters:
        last = reads.get(name_key(row["name"]))
        character = merged(row, last.part["grants"]) if last else row
        found.append(Person(character, last))
    return found
