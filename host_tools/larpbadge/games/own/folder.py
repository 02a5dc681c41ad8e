"""What own rules add to a game folder: rules.toml, and a column for each counter and role."""

import json
from binascii import crc32
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import cast

from badge.games.own.types import Counter, OwnCharacter
from larpbadge import language, rulesets
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.cast import Character, name_key
from larpbadge.game.character import COLUMNS, roster_columns
from larpbadge.game.part import Cargo, Part, Shown, Start, load_parts
from larpbadge.game.toml_file import Table, read_text
from larpbadge.games.own.rules import MONSTER, Rules
from larpbadge.language import N_, NP_, _
from larpbadge.tables.headers import header_key
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.table import Row
from larpbadge.tables.text import quote
from larpbadge.tables.values import whole_number
from larpbadge.tables.words import YES_NO, OwnTerm, Term

FILE = "rules.toml"
MOST_MONSTERS = 99  # from one row
_LARGEST = 9999
_MONSTERS = Term("a roster's header", "monsters")
# Every starting point has this counter and this role, so that one sample roster fits them all.
_SAMPLE_COLUMNS = {"hits": Term("sample", "hits"), "medic": Term("sample", "medic")}
_STARTS = {
    "hits": N_("Hits: down at 0, dead unless a medic helps"),
    "armour": N_("Armour before hits, potions, and a poison"),
    "respawn": N_("A battle: bandages, lives, respawning and monsters"),
    "chance": N_("Wounds decided by a die, a bag of beads and a card"),
}


class Folder(Part):
    title = N_("Your own rules")
    about = N_("Hits, conditions, timers and actions that you write yourself, in rules.toml.")
    own_files = (FILE, FILE + ".txt")  # Notepad adds an extension, and Windows hides it
    columns = {**_SAMPLE_COLUMNS, "monsters": _MONSTERS}
    sample_columns = (*_SAMPLE_COLUMNS, "monsters")
    sample_rows = ({}, {}, {"medic": YES_NO["yes"]}, {"hits": "1"}, {"medic": YES_NO["yes"]})

    rules: Rules
    beside = ""  # the other rule sets of the game, as a `rules` setting

    @property
    def file(self) -> Path:
        found = [self.path / name for name in self.own_files if (self.path / name).exists()]
        return found[0] if found else self.path / FILE

    def changes(self, rules: str, document: Table) -> Mapping[str, object]:
        self.beside = rules.rpartition(rulesets.JOINED)[0]
        if not self.file.exists():
            raise Refusal(
                _(
                    'game.toml has rules = "own", but there is no {file}. Put the file back, or '
                    "choose other rules."
                ).format(file=self.file)
            )
        self.rules = self.read(read_text(self.file), document)
        self._name_columns()
        return self.rules.settings

    def read(self, text: str, document: Table) -> Rules:
        """Rules from a text that need not be saved. `document` is game.toml. Raises Refusal."""
        from larpbadge.games.own.reading import read_rules
        from larpbadge.games.own.reading.labels import labels_for

        labels = labels_for(self.path, document.get("language"), document.get("board"))
        return read_rules(text, str(self.file), labels, self.beside)

    def _name_columns(self) -> None:
        """A header that another rule set already reads, such as Fighter, serves both."""
        theirs = roster_columns(load_parts(self.path, self.beside) if self.beside else [])
        taken = {header_key(s): key for key, term in theirs.items() for s in term.spellings()}
        named = [(each["name"], each["label"]) for each in self.rules.counters.values()]
        named += [(role.name, role.label) for role in self.rules.roles.values()]
        columns: dict[str, Term | OwnTerm] = {}
        self._column: dict[str, str] = {}
        for name, label in named:
            shared = taken.get(header_key(name))
            if shared not in COLUMNS and name != MONSTER:
                self._column[name] = shared or name
                if not shared:
                    others = [label] * (header_key(label) not in taken)
                    columns[name] = OwnTerm(tuple(dict.fromkeys([*others, name])))
                    taken |= dict.fromkeys(map(header_key, columns[name].spellings()), name)
        self._monsters = not any(header_key(each) in taken for each in _MONSTERS.spellings())
        self.columns = columns | ({"monsters": _MONSTERS} if self._monsters else {})  # type: ignore[assignment]

    def _yes_or_no(self, text: str) -> bool | None:
        try:
            return self.dialect.flag(text)
        except Mistake:
            return None

    def _count(self, counter: Counter, text: str) -> int | None:
        low, high = counter["min"], counter["max"]
        if text in ("-", "–", "—"):
            return None
        if (answer := self._yes_or_no(text)) is not None:
            text = str(int(answer))  # a flag, such as a helmet that can be lost
        return whole_number(
            text,
            low if isinstance(low, int) else -_LARGEST,
            high if isinstance(high, int) else _LARGEST,
        )

    @cached_property
    def _badges(self) -> Callable[[str], int | None]:
        return self.dialect.unless_no(partial(whole_number, low=1, high=MOST_MONSTERS))

    def readers(self) -> Mapping[str, Callable[[str], object]]:
        readers: dict[str, Callable[[str], object]] = {"monsters": self._badges}
        readers |= {
            each["name"]: partial(self._count, each) for each in self.rules.counters.values()
        }
        readers |= dict.fromkeys(self.rules.roles, self.dialect.flag)
        return {key: reader for key, reader in readers.items() if key in self.columns}

    def character(self, row: Row) -> dict[str, object]:
        counters = {}
        for counter in self.rules.counters.values():
            count = row.read(self._column.get(counter["name"], ""), partial(self._count, counter))
            if count is not None:
                counters[counter["name"]] = count
        roles = [
            name
            for name in self.rules.roles
            if row.read(self._column.get(name, ""), self.dialect.flag)
        ]
        badges = row.read("monsters", self._badges) if self._monsters else None
        if badges:
            return {"counters": counters, "roles": [*roles, MONSTER], "badges": badges}
        return {"counters": counters, "roles": roles}

    def multiply(self, characters: list[Character]) -> list[Character]:
        """A row of monsters gives one character for each of its badges."""
        cast_: list[dict[str, object]] = []
        first: dict[object, str] = {}
        for character in characters:
            keys = dict(character)
            badges = cast(int, keys.pop("badges", 0))
            name = character["name"]
            copies = (
                [f"{name} {number}" for number in range(1, badges + 1)] if badges > 1 else [name]
            )
            first[name] = copies[0]
            cast_ += [keys | {"name": copy, MONSTER: name} for copy in copies] if badges else [keys]
        seen = set()
        for each in cast_:
            if "spare" in each:
                each["spare"] = first[each["spare"]]
            if name_key(str(each["name"])) in seen:
                raise Refusal(
                    _(
                        "The roster has a character {name}, and its monsters are numbered up to "
                        "the same name. Rename one of the two rows."
                    ).format(name=quote(each["name"]))
                )
            seen.add(name_key(str(each["name"])))
        return cast(list[Character], cast_)

    def warnings(self) -> list[str]:
        return [f"{self.file.name}, {warning}" for row, warning in self.rules.warnings]

    def pack(self, characters: Sequence[Character], cargo: Cargo) -> None:
        own = [cast(OwnCharacter, each) for each in characters]
        numbers = json.dumps([[each.get("counters"), each.get("roles")] for each in own])
        cargo.load["own_rules"] = self.rules.file_name
        cargo.load["own_cast"] = f"{crc32(numbers.encode()):08x}"[:4]
        cargo.files[self.rules.file_name] = self.rules.data

    def show(self, character: Character, shown: Shown) -> None:
        own = cast(OwnCharacter, character)
        for counter in self.rules.counters.values():
            start = own["counters"].get(counter["name"], counter["start"])
            shown.cells[counter["label"]] = str(start or "")
        shown.notes += [
            role.label for role in self.rules.roles.values() if role.name in own["roles"]
        ]
        if MONSTER in own:
            shown.notes.append(_(NP_("a note in check", "monster")))

    def summary(self) -> list[str]:
        rules = self.rules
        conditions = sum(len(key) == 3 for key in rules.conditions)
        said = _(
            "Own rules: {file}. Counters: {counters}, conditions: {conditions}, actions: {actions}."
        )
        return [
            said.format(
                file=self.file,
                counters=len(rules.counters),
                conditions=conditions,
                actions=len(rules.actions),
            )
        ]

    def starts(self) -> list[Start]:
        found = []
        for key, title in _STARTS.items():
            paths = [
                Path(__file__).with_name("starts") / f"{key}.{code}.toml"
                for code in (language.current(), language.ENGLISH)
            ]
            text = next(path for path in paths if path.exists()).read_text(encoding="utf-8")
            found.append(Start(key, _(title), text))
        return found

    def create(self, start: str) -> None:
        if not self.file.exists():
            texts = {each.key: each.text for each in self.starts()}
            write_atomically(self.file, texts[start or "hits"].encode("utf-8"))

    def next_steps(self) -> list[str]:
        return [
            _(
                "Your rules are in {file}: a working sample, to change as you like. "
                "`larpbadge try` plays them."
            ).format(file=self.file.name)
        ]
