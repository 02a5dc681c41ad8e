"""The [section.name] entries of rules.toml. Names come first, so a sentence may use a later one."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from badge.games.own.keys import DEAD
from larpbadge.game import options
from larpbadge.game.toml_file import Keys, Table, TomlFile
from larpbadge.games.own.reading.labels import Labels
from larpbadge.games.own.rules import CHANCES, MONSTER, Rules
from larpbadge.games.own.sentences import names
from larpbadge.games.own.sentences.names import Scope, is_word
from larpbadge.games.own.sentences.sentence import (
    read_test,
)
from larpbadge.games.own.sentences.steps import read_steps
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import clean, quote

MOST = {"counter": 16, "condition": 48, "action": 64, "role": 16, "chance": 12}
LONGEST_NAME = 32
SECTIONS = ("counter", "condition", "action", "role", *CHANCES, "monsters")

switch = options.Switch().read
Readers = Mapping[str, Callable[[object], object]]
Given = dict[str, Any]  # a section's values, each of the type that its reader gives


@dataclass(frozen=True)
class Entry:
    """One [section.name]."""

    section: str
    name: str
    key: str
    table: Table

    @property
    def at(self) -> Keys:
        return self.section, self.name


class Entries:
    """Declares every name, and then helps the reader of each kind to fill `rules`."""

    def __init__(self, file: TomlFile, document: Table, labels: Labels, has_wounds: bool) -> None:
        self.file, self.labels = file, labels
        self.scope = Scope(has_wounds)
        self.rules = Rules()
        self.places: dict[tuple[str, str], Keys] = {}  # by kind and key
        self.steps = partial(read_steps, scope=self.scope)
        self.test = partial(read_test, scope=self.scope)
        self.of_kind = {kind: self._declare(kind, document) for kind in MOST}
        self._built_in()
        for kind, entries in self.of_kind.items():
            for entry in entries:
                if isinstance(label := entry.table.get("label"), str):
                    self.scope.alias(kind, label, entry.key)

    def _declare(self, kind: str, document: Table) -> list[Entry]:
        found = []
        for section in CHANCES if kind == "chance" else (kind,):
            tables = document.get(section, {})
            if not isinstance(tables, dict) or not all(
                isinstance(t, dict) for t in tables.values()
            ):
                self.file.wrong(
                    (section,),
                    _("give each its own name in the heading, like {heading}.").format(
                        heading=f"[{section}.my_name]"
                    ),
                )
                continue
            found += [(section, name, table) for name, table in tables.items()]
        counted = [each for each in found if not (kind == "condition" and is_word(each[1], "dead"))]
        if len(counted) > MOST[kind]:
            section, name, _table = counted[MOST[kind]]
            self.file.wrong(
                (section, name),
                _("a badge holds {most} of these, and there are {count}. Remove some.").format(
                    most=MOST[kind], count=len(counted)
                ),
            )
            self.file.refuse_if_wrong()
        keys = names.short_keys([name for _section, name, _table in found])
        entries = []
        for section, name, table in found:
            key = name if kind == "role" else keys[name]
            for built_in, of_kind in ((DEAD, "condition"), (MONSTER, "role")):
                key = built_in if kind == of_kind and is_word(name, built_in) else key
            entry = Entry(section, name, key, table)
            if problem := self._name_problem(kind, entry):
                self.file.wrong(entry.at, problem)
                continue
            self.scope.add(kind, name, key)
            self.places[kind, key] = entry.at
            if kind == "counter" and "max" not in table:
                self.scope.without_max.add(key)
            entries.append(entry)
        return entries

    def _name_problem(self, kind: str, entry: Entry) -> str:
        name = entry.name
        if len(name) > LONGEST_NAME or not re.fullmatch(r"[^\W\d_][\w '’-]*", name):
            return _(
                "a name begins with a letter, and has up to {longest} letters, digits, _ or "
                "spaces. Put anything else in its label."
            ).format(longest=LONGEST_NAME)
        if kind in ("chance", "action"):
            rivals, reserved = [kind], []
        else:
            rivals, reserved = ["counter", "condition", "role"], [*names.RESERVED, "respawn"]
            reserved += [word for word in (DEAD, MONSTER) if word != entry.key]
        if any(is_word(name, word) for word in reserved):
            return _("{name} is a word of the rules themselves. Choose another name.").format(
                name=quote(name)
            )
        if (kind, entry.key) in self.places or any(self.scope.find(k, name) for k in rivals):
            return _("the name {name} is already taken. Choose another.").format(name=quote(name))
        return ""

    def _built_in(self) -> None:
        for kind, word in (("condition", DEAD), ("role", MONSTER)):
            self.scope.names[kind].append(names.WORDS[word].label())
            for spelling in names.WORDS[word].spellings():
                self.scope.alias(kind, spelling, word)

    def given(self, entry: Entry, readers: Readers) -> Given:
        """Its values, with a label made from its name if it has none. False ones are left out."""
        given = self.file.read(entry.at, entry.table, {"label": self.labels.label, **readers})
        if "label" not in entry.table:
            plain = clean(entry.name.replace("_", " "))
            try:
                given["label"] = self.labels.label(plain[:1].upper() + plain[1:])
            except Mistake as mistake:
                self.file.wrong(entry.at, f"{mistake} " + _('Or add label = "…".'))
        given.setdefault("label", entry.name)
        return {key: value for key, value in given.items() if value is not False}
