"""The characters of a game, and finding one by name."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NotRequired, TypedDict

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.tables.columns import Column
from larpbadge.tables.mistakes import did_you_mean
from larpbadge.tables.table import Row
from larpbadge.tables.text import alike, fold, quote


class Character(TypedDict):
    """Each rule set extends this with its own keys."""

    name: str
    player: str
    doctor: NotRequired[bool]
    spare: NotRequired[str]
    monster: NotRequired[str]  # the name of its row, if that stands for several badges


_RUSSIAN_KEYS = str.maketrans(
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"
)


def name_key(name: str) -> str:
    """Equal for two spellings of one name. No two characters of a cast share it."""
    return alike(name).replace(" ", "")


def note_name(row: Row, name: str, seen: dict[str, int]) -> None:
    """Remember the row of a name, or report it as a repeat."""
    first = seen.setdefault(name_key(name), row.number)
    if first != row.number:
        row.wrong(
            "name",
            _("the name {name} repeats row {first}. Rename or delete one.").format(
                name=quote(name), first=first
            ),
        )


@dataclass
class Cast:
    characters: list[Character]
    path: Path | None = None
    sheet: str = ""
    columns: list[Column] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # titles and the like, which were not read
    is_sample: bool = False

    @cached_property
    def _by_name(self) -> dict[str, Character]:
        return {name_key(character["name"]): character for character in self.characters}

    def get(self, name: str) -> Character | None:
        """The character of this name, whatever its case, spacing or ё/е."""
        return self._by_name.get(name_key(name))

    def copies(self, name: str) -> list[Character]:
        """The characters that a row of monsters of this name stands for."""
        monsters = (each for each in self.characters if "monster" in each)
        return [each for each in monsters if name_key(each["monster"]) == name_key(name)]

    def find(self, name: str) -> Character:
        """As `get`, or the first of a row of monsters, or else a refusal."""
        if character := self.get(name) or next(iter(self.copies(name)), None):
            return character
        partial = ", ".join(quote(found["name"]) for found in self.search(name)[:5])
        if partial:
            hint = _(" Write the name in full: {partial}.").format(partial=partial)
        else:
            hint = did_you_mean(name, (each["name"] for each in self.characters), 3) or _(
                " `larpbadge check` lists the names."
            )
        source = self.path.name if self.path else "roster"
        raise Refusal(
            _("There is no character {name} in {source}.").format(name=quote(name), source=source)
            + hint
        )

    def search(self, letters: str) -> list[Character]:
        """Characters whose name or player holds every word typed, names that start so first."""
        typed = fold(letters)
        # At the desk, Russian often gets typed with the keyboard still set to English.
        return self._holding(alike(typed)) or self._holding(alike(typed.translate(_RUSSIAN_KEYS)))

    def _holding(self, typed: str) -> list[Character]:
        found = [
            character
            for character in self.characters
            if all(
                word in alike(character["name"]) or word in alike(character["player"])
                for word in typed.split()
            )
        ]

        def rank(character: Character) -> tuple[bool, bool, bool]:
            name = alike(character["name"])
            return not name.startswith(typed), f" {typed}" not in name, typed not in name

        return sorted(found, key=rank)
