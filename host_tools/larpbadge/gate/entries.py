"""What a master enters in the record by hand, with no badge on the cable."""

import secrets
import time

from larpbadge.errors import Refusal
from larpbadge.game.cast import Cast, Character
from larpbadge.game.folder import Game, place
from larpbadge.language import _
from larpbadge.record import laptops, register
from larpbadge.record.identity import Naming
from larpbadge.record.model import Holding, Person, Register
from larpbadge.record.register import Ledger
from larpbadge.tables.mistakes import did_you_mean
from larpbadge.tables.text import clean, quote

PAPER_STATES = ("light", "heavy", "coma", "dead", "unhurt")
MAX_NOTE = 500  # characters


def naming(book: Register, name: str, at: int, lasting_id: str | None = None) -> Naming:
    """How the record knows the character of this name. One that is new to it gets an id."""
    person = book.person(name)
    if person is None:
        return Naming(id=secrets.token_hex(4), name=name, at=at)
    known = next((each for each in person.namings if each["id"] == lasting_id), person.namings[0])
    return known if known["name"] == name else Naming(id=known["id"], name=name, at=at)


def on_record(book: Register, name: str) -> Person:
    if person := book.person(name):
        return person
    raise Refusal(
        _("No character {name} has had a badge in this game.").format(name=quote(name))
        + did_you_mean(name, (each.name for each in book.people), 3)
    )


def note_rename(ledger: Ledger, person: Person, name: str, join: bool = False) -> None:
    """With `join`, the record that the new name already has is the same character's too."""
    other = ledger.book.person(name)
    if other and other is not person and (other.out or other.played) and not join:
        raise Refusal(
            _(
                "{name} already has a badge or has played. Choose another name, or if the two are "
                "one character, use `larpbadge rename` with --join."
            ).format(name=name)
        )
    at = ledger.stamp(*(each["at"] for each in person.namings))
    ledger.note(
        "rename", at, cast=[Naming(id=each["id"], name=name, at=at) for each in person.namings]
    )


def rename(game: Game, old: str, row: Character, join: bool = False) -> Person:
    """The character on record as `old` is this row of the roster from now on."""
    with register.changing(game) as ledger:
        note_rename(ledger, on_record(ledger.book, old), row["name"], join)
        return on_record(ledger.book, row["name"])


def note_apart(ledger: Ledger, person: Person, name: str) -> None:
    ledger.note("distinct", id=person.namings[0]["id"], name=name)


def set_apart(game: Game, old: str, row: Character) -> None:
    """The row is not the character on record as `old`, however alike they are."""
    with register.changing(game) as ledger:
        note_apart(ledger, on_record(ledger.book, old), row["name"])


def hand_back(game: Game, holding: Holding, back: bool = True) -> None:
    with register.changing(game) as ledger:
        now = ledger.book.holding(holding.chip_id, holding.start)
        if now and now.on_chip and bool(now.back_at) != back:
            ledger.note("back", None, **now.key, back=back, plays=now.plays)


def write_down(
    game: Game, cast: Cast, name: str, state: str | None, text: str, unix: int | None = None
) -> Person:
    """A wound, a death or a note, for a character who is played on paper."""
    text = clean(text)
    if state not in (*PAPER_STATES, None) or not (state or text):
        raise Refusal(_("Choose a state, or write a note."))
    if len(text) > MAX_NOTE:
        raise Refusal(_("A note holds up to {most} characters. Shorten it.").format(most=MAX_NOTE))
    with register.changing(game) as ledger:
        person = ledger.book.person(name)
        row = (
            cast.find(name) if person is None else Character(name=person.name, player=person.player)
        )
        at = ledger.stamp()
        ledger.note(
            "paper",
            at,
            entry=secrets.token_hex(4),
            cast=[naming(ledger.book, row["name"], at)],
            player=row["player"],
            state=state,
            text=text,
            unix=unix or int(time.time()),
        )
        return on_record(ledger.book, row["name"])


def strike(game: Game, entry: str) -> None:
    """Take back something that was written down by mistake."""
    with register.changing(game) as ledger:
        ledger.note("struck", entry=entry)


def last_time(clock: str) -> int:
    """The Unix time at which this computer's clock last showed HH:MM."""
    try:
        wanted = time.strptime(clock.strip().replace(".", ":"), "%H:%M")
    except ValueError:
        raise Refusal(_("Write the time as hours and minutes, such as 21:30.")) from None
    now = time.localtime()
    minutes_ago = ((now.tm_hour - wanted.tm_hour) * 60 + now.tm_min - wanted.tm_min) % (24 * 60)
    return int(time.mktime(now)) - now.tm_sec - minutes_ago * 60


def number_from(game: Game, first: int) -> None:
    """Choose where this copy of the folder starts its badge numbers."""
    if not 1 <= first <= laptops.HIGHEST_NUMBER:
        raise Refusal(
            _("A badge's number is from 1 to {most}.").format(most=laptops.HIGHEST_NUMBER)
        )
    with register.changing(game) as ledger:
        ledger.note("laptop", place=place(game.path), first=first, chosen=True)


def number_for(ledger: Ledger, chip_id: str, notes: list[str]) -> int:
    """A chip keeps its number for the whole game, unless another turns out to have it too."""
    game, book = ledger.game, ledger.book
    chip = book.chips.get(chip_id)
    if chip and chip.number not in book.shared_numbers:
        return chip.number
    number = next(laptops.free_numbers(game, book))
    if not laptops.own_note(game, book):
        first, chosen = laptops.first_number(game, book), laptops.is_original(game, book)
        ledger.note("laptop", place=place(game.path), first=first, chosen=chosen)
        if not chosen:
            notes.append(
                _(
                    "This folder is a copy, so its badges are numbered from {first}, apart from "
                    "another laptop's."
                ).format(first=first)
            )
    if chip:
        ledger.note("chip", chip=chip_id, number=number, code=chip.code)
        notes.append(
            _(
                "Another badge is also number {old}, so this one is now {new}, with new codes."
            ).format(old=chip.number, new=number)
        )
    return number
