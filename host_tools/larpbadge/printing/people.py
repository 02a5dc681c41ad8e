"""Characters as their badges last showed them."""

from dataclasses import dataclass

from badge.body.state import state as worst_state
from badge.body.types import Body
from badge.store.state import merged
from badge.store.types import CharacterState
from larpbadge.game.cast import Cast, Character
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.printing.words import stamp
from larpbadge.record import archive, casting, identity, model, register
from larpbadge.record.reading import Reading


@dataclass(frozen=True)
class Played:
    """One character's part of a read."""

    number: int
    reading: Reading
    who: int
    part: CharacterState
    in_play: bool

    @property
    def body(self) -> Body:
        return self.part["body"]

    @property
    def state(self) -> str:
        return (self.reading.state if self.in_play else None) or worst_state(self.body)


def played(game: Game, person: model.Person, reading: Reading | None) -> Played | None:
    """The character's part of the last read of its badge. A spare has one once it is played."""
    home = person.home
    if not (home and home.playable and reading and reading.character):
        return None
    ids = [naming["id"] for naming in person.namings]
    for role in reversed(identity.roles(game, reading, home.playable.summary["cast"])):
        if role.id in ids and (part := role.part(reading)):
            in_play = not role.dropped and role.slot == reading.fold["who"]
            return Played(home.number, reading, role.slot, part, in_play)
    return None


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


def people(
    game: Game, cast: Cast, characters: list[Character], warnings: list[str]
) -> list[Person]:
    """Adds to `warnings` for each whose last read cannot be used."""
    book, found = register.read(game), []
    doubts = casting.doubts(book, cast)
    for row in characters:
        person, last = book.person(row["name"]), None
        if person and person.home:
            last = played(game, person, archive.last_playable(game, person.home))
            if last is None:
                warnings.append(
                    _(
                        "The last read of badge {number} is damaged or gone, so the paper of "
                        "{name} shows no play."
                    ).format(number=person.home.number, name=row["name"])
                )
        elif row["name"] in doubts:
            warnings.append(
                _(
                    "The paper of {name} shows no play. If that is {old} under a new name, say so "
                    "on the check-in page or with `larpbadge rename`, and print again."
                ).format(name=row["name"], old=doubts[row["name"]].name)
            )
        character = merged(row, last.part["grants"]) if last else row
        found.append(Person(character, last))
    return found
