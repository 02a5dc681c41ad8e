"""What a rule set adds to a game folder.

A rule set that adds anything has `games/NAME/folder.py`, with `class Folder(Part)`. It overrides
the parts that it has a use for.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from larpbadge import rulesets
from larpbadge.game.cast import Character
from larpbadge.game.options import Section
from larpbadge.game.table_files import GameTable, SampleCell
from larpbadge.game.toml_file import Table, TomlFile
from larpbadge.tables.table import Row
from larpbadge.tables.values import Words
from larpbadge.tables.words import YES_NO, Names

T = TypeVar("T")


class Dialect:
    """How one game writes its tables: `[words]` and `encoding` of game.toml."""

    def __init__(self, words: Mapping[str, Sequence[str]], encoding: str) -> None:
        self.words = words
        self.encoding = encoding
        self._yes_no = Words(YES_NO, words)

    def flag(self, text: str) -> bool:
        return self._yes_no.read(text) == "yes"

    def is_no(self, text: str) -> bool:
        return self._yes_no.get(text) == "no"

    def unless_no(self, reader: Callable[[str], T]) -> Callable[[str], T | None]:
        return lambda text: None if self.is_no(text) else reader(text)


@dataclass
class Cargo:
    """What a check-in brings to a badge for its characters."""

    characters: list[dict[str, object]]
    load: dict[str, object] = field(default_factory=dict)  # further keys of the load
    files: dict[str, bytes] = field(default_factory=dict)  # to lie beside the journal


@dataclass
class Shown:
    """A character in the table that `check` prints."""

    cells: dict[str, str] = field(default_factory=dict)  # by their headers
    notes: list[str] = field(default_factory=list)  # for the last column


@dataclass(frozen=True)
class Start:
    """A sample that `new` can write for a rule set's own file."""

    key: str
    title: str
    text: str


class Part:
    title = about = ""  # messages, for choosing a new game's rules
    own_files: tuple[str, ...] = ()  # a game whose folder holds one plays this beside its others

    # game.toml

    section: Section | None = None  # its settings, whose defaults the badge's rule set gives
    toml_sections: tuple[str, ...] = ()  # the [sections] that it reads

    def __init__(self, path: Path, played: bool) -> None:
        self.path = path
        self.played = played  # see `rulesets.related`
        self.dialect = Dialect({}, "")

    def changes(self, rules: str, document: Table) -> Mapping[str, object]:
        """Read its `own_files`, and give the settings that they add. This is asked first."""
        return {}

    def configure(self, file: TomlFile, document: Table, changes: Mapping[str, object]) -> None:
        """Read its `toml_sections`. `changes` are those of all the game's rule sets."""

    # The roster

    columns: Names = {}
    rare_columns: tuple[str, ...] = ()  # listed after every rule set's usual ones
    unread_columns: tuple[str, ...] = ()  # known, but of no use in this game
    words: Sequence[Names] = ()  # the groups of words to which a game may add its own

    def readers(self) -> Mapping[str, Callable[[str], object]]:
        """How each column's cell is read. They tell a misspelt header by what stands below it."""
        return {}

    def character(self, row: Row) -> Mapping[str, object]:
        """Its keys of the character in a row. Mistakes are noted through the row."""
        return {}

    def multiply(self, characters: list[Character]) -> list[Character]:
        """The cast, if one row can stand for several characters."""
        return characters

    # Its other files

    tables: Sequence[GameTable] = ()

    def warnings(self) -> list[str]:
        """Read its files. A mistake in one is refused."""
        return []

    def pack(self, characters: Sequence[Character], cargo: Cargo) -> None:
        """Add what the badge needs besides the characters and the settings."""

    # `check`

    def show(self, character: Character, shown: Shown) -> None:
        """Add to the character's row."""

    def summary(self) -> list[str]:
        """Lines about its files."""
        return []

    # `new`

    sample_columns: tuple[str, ...] = ()
    sample_rows: Sequence[Mapping[str, SampleCell]] = ()  # for the sample's characters, in order

    def sample_toml(self) -> list[str]:
        """Its `toml_sections`, as paragraphs."""
        return []

    def starts(self) -> list[Start]:
        """The samples that it can begin with, the usual one first."""
        return []

    def create(self, start: str) -> None:
        """Write the samples of its files, except where the master's own are there."""

    def next_steps(self) -> list[str]:
        return []


def with_joined(path: Path, rules: str) -> str:
    """The `rules` of game.toml, and each other rule set whose own file is in the folder."""
    for name in rulesets.choices():
        for module in rulesets.parts(name, "folder") if name not in rulesets.names(rules) else ():
            if any((path / file).exists() for file in module.Folder.own_files):
                rules += rulesets.JOINED + name
    return rules


def load_parts(path: Path, rules: str) -> list[Part]:
    parts = []
    for name in rulesets.related(rules):
        for module in rulesets.parts(name, "folder"):
            parts.append(module.Folder(path, name in rulesets.names(rules)))
    return parts
