"""One row of a roster to a character: the columns of every game, then each rule set's."""

import re
from collections.abc import Sequence
from typing import cast

from larpbadge.game.cast import Character
from larpbadge.game.part import Dialect, Part
from larpbadge.language import _
from larpbadge.tables import values
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.table import Row
from larpbadge.tables.text import quote
from larpbadge.tables.words import Names, Term

MAX_NAME = 60
COLUMNS = {
    "name": Term("a roster's header", "name|character|character name"),
    "player": Term("a roster's header", "player|player name"),
    "spare": Term("a roster's header", "spare|spare character"),
}
DOCTOR = Term("a roster's header", "doctor")  # a rule set may read it too
# These may as well be a person's name or a part in the plot, so they yield to the headers above.
VAGUE_NAME = Term("a roster's header", "role|Nome|Nom|Nombre")


def roster_columns(parts: Sequence[Part]) -> Names:
    terms = {**COLUMNS, **{key: term for part in parts for key, term in part.columns.items()}}
    terms["doctor"] = DOCTOR
    rare = [key for part in parts for key in part.rare_columns] + ["doctor", "spare"]
    return {key: terms[key] for key in [key for key in terms if key not in rare] + rare}


def _name(text: str) -> str:
    if text.count('"') % 2 and '"' in (text[0], text[-1]):
        raise Mistake(
            _("{text} has an unclosed quote. Close or remove it.").format(text=quote(text))
        )
    if "\ufffd" in text or re.fullmatch(r"[? ]*\?{4}[? ]*", text):
        raise Mistake(
            _("{text} lost its letters when saved. Save the original as xlsx.").format(
                text=quote(text)
            )
        )
    return values.short_text(text, MAX_NAME)


class CharacterReader:
    def __init__(self, parts: Sequence[Part], dialect: Dialect) -> None:
        self._parts = parts
        self._dialect = dialect
        self._readers = {key: reader for part in parts for key, reader in part.readers().items()}
        self._readers["doctor"] = dialect.flag
        self.checked = self._readers.keys()

    def accepts(self, key: str, text: str) -> bool:
        if key not in self._readers:  # any text would do, which proves nothing
            return False
        try:
            return bool(text) and (self._readers[key](text) is not None or values.is_nothing(text))
        except Mistake:
            return False

    def character(self, row: Row) -> Character:
        found: dict[str, object] = {
            "name": row.read("name", _name) or "",
            "player": row.read("player", str) or "",
        }
        for part in self._parts:
            found |= part.character(row)
        if row.read("doctor", self._dialect.flag):
            found["doctor"] = True
        if spare := row.read("spare", self._dialect.unless_no(str)):
            found["spare"] = spare
        return cast(Character, found)
