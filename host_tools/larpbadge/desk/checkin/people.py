"""The cast as the page lists it: who waits, who has which badge, and what needs a look."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from larpbadge.game.cast import name_key
from larpbadge.game.folder import Cast, Game
from larpbadge.gate.console import how_they_are, paper_line, when
from larpbadge.language import _
from larpbadge.record import casting, laptops, loads
from larpbadge.record.model import Holding, Person, Register
from larpbadge.tables.text import alike

Row = dict[str, Any]
_LAPTOPS = 3


class Overview:
    """One roster against one state of the record. With no `cast`, the roster cannot be read."""

    def __init__(
        self, game: Game, cast: Cast | None, book: Register, last: "Overview | None"
    ) -> None:
        self.game, self.cast, self.book = game, cast, book
        # Making a badge's load is slow, so the answers last for as long as the roster does.
        same_files = last is not None and last.game is game and last.cast is cast
        self._outdated: dict[object, bool] = last._outdated if last and same_files else {}
        self.doubts = casting.doubts(book, cast) if cast else {}

    def outdated(self, holding: Holding) -> bool:
        key = (holding.load, holding.status, holding.name, holding.playing)
        if self.cast and key not in self._outdated:
            self._outdated[key] = loads.outdated(self.game, self.cast, holding)
        return self._outdated.get(key, False)

    def _tags(self, person: Person, listed: bool) -> Iterator[tuple[str, str]]:
        holding = person.out
        if holding and holding.status == "loading":
            yield "warn", _("not verified yet")
        if holding and holding.number in self.book.shared_numbers:
            yield "warn", _("number shared: load again")
        elif holding and listed and holding.person is person and self.outdated(holding):
            yield "warn", _("changed: load again")
        if person.home and person.home.signs:
            yield "bad", _("signs of tampering")
        if person.home and person.home.read_is_lost:
            yield "bad", _("last read lost")
        if holding and holding.person is not person:
            yield "plain", _("spare of {name}").format(name=holding.name)
        if person.state not in (None, "unhurt") or person.conditions:
            yield "plain", how_they_are(person.state, person.conditions)

    def _row(self, name: str, player: str, group: str) -> Row:
        """`group` is for a character with no record."""
        person = self.book.person(name)
        row: Row = {"name": name, "player": player, "group": group, "number": None, "tags": []}
        if name in self.doubts:
            row |= {"was": self.doubts[name].name, "tags": [("warn", _("renamed?"))]}
        if person is None or not (person.out or person.played):
            return row
        holding = person.out or person.home
        if group != "left":
            row["group"] = ("back" if holding.back_at else "holding") if holding else "paper"
        return row | {
            "number": person.out and person.out.number,
            "tags": list(self._tags(person, listed=group != "left")),
            "read": when(holding.read_at) if holding and holding.read_at else None,
            "former": person.former,
            "carried": bool(holding and holding.person is not person),
        }

    @cached_property
    def rows(self) -> list[Row]:
        if self.cast is None:
            known = (each for each in self.book.people if each.out or each.played)
            return [self._row(person.name, person.player, "") for person in known]
        waiting = {row["name"] for row in casting.waiting(self.book, self.cast)}
        rows = [
            self._row(row["name"], row["player"], "waiting" if row["name"] in waiting else "spares")
            for row in self.cast.characters
        ]
        left = casting.left(self.book, self.cast)
        return rows + [self._row(person.name, person.player, "left") for person in left]

    def search(self, letters: str) -> list[str]:
        """By badge number first, then as the roster searches, then by what only the record has."""
        typed, listed = alike(letters), {name_key(row["name"]): row["name"] for row in self.rows}
        number = typed.lstrip("#№0 ")
        holdings = [each for each in self.book.holdings if str(each.number) == number]
        names = [name for each in reversed(holdings) for name in (each.playing, each.name) if name]
        names += [row["name"] for row in self.cast.search(letters)] if self.cast else []
        for person in self.book.people:
            texts = alike(" ".join([person.name, person.player, *person.former]))
            if all(word in texts for word in typed.split()):
                names += [new for new, old in self.doubts.items() if old is person] + [person.name]
        return list(dict.fromkeys(listed[key] for key in map(name_key, names) if key in listed))

    def details(self, name: str) -> Row:
        """What the dialog of one character shows."""
        person = self.book.person(name)
        out = person.out if person and person.out and person.out.on_chip else None
        free = [row["name"] for row in self.rows if row["group"] in ("waiting", "spares")]
        return {
            "name": name,
            "badges": [_history(each) for each in person.holdings] if person else [],
            "back": bool(out.back_at) if out else None,
            "paper": [
                {"entry": note["entry"], "text": paper_line(note)}
                for note in (person.paper if person else ())
            ],
            "names": free if person and (person.out or person.played) else [],
        }

    @cached_property
    def questions(self) -> list[Row]:
        text = _("Is {name} the character who is on record as {old}, under a new name?")
        twins = casting.twins(self.book, self.cast) if self.cast else {}
        return [
            {"name": name, "old": person.name, "text": text.format(name=name, old=person.name)}
            | {"join": name in twins}
            for name, person in (self.doubts | twins).items()
        ]

    @cached_property
    def numbering(self) -> Row | None:
        """The question for a copy of the folder: which laptop is this?"""
        if laptops.is_settled(self.game, self.book):
            return None
        hundreds = (len(self.rows) + 20) // 100 + 1  # room for every character, and replacements
        firsts = [1 + 100 * hundreds * place for place in range(_LAPTOPS)]
        return {
            "number": next(laptops.free_numbers(self.game, self.book)),
            "firsts": [first for first in firsts if first <= laptops.HIGHEST_NUMBER],
        }


def _history(holding: Holding) -> str:
    status = {
        "loading": _("not verified yet"),
        "held": _("handed back") if holding.back_at else _("still out"),
        "replaced": _("replaced by another badge"),
        "wiped": _("wiped"),
        "erased": _("wiped"),
        "reissued": _("reissued"),
    }[holding.status]
    return _("Badge {number}: given {since}, last read {read}; {status}").format(
        number=holding.number, since=when(holding.since), read=when(holding.read_at), status=status
    )
