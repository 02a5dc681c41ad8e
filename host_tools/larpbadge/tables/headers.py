"""Which column of a sheet holds what."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from larpbadge.tables.sheet import letter
from larpbadge.tables.text import alike
from larpbadge.tables.words import Names

# Of two headers for one column, the lower rank wins. A form's "Name" is the player's if it also
# asks for "Character name".
_OWN, _EXPORTED, _OURS, _PLAIN_NAME, _VAGUE = range(5)
_LONGEST = 200
_DECORATION = re.compile(alike(r"\((да/нет|yes/no|y/n)\)|[ -]|[?:*.]+$"))
# Ordinary headers that are one letter from ours.
_INNOCENT = {"link", "life", "like", "live", "game", "fame", "same", "lane", "love", "loves"}
_INNOCENT |= {"movies", "space", "share", "party", "mind", "king", "time", "прием пищи"}


def header_key(header: str) -> str:
    """Equal for headers that differ in case, spacing, or a trailing "?" or "(yes/no)"."""
    if len(header) > _LONGEST:
        return ""
    return _DECORATION.sub("", alike(header))


@dataclass
class Layout:
    """The columns that a kind of table may have. The one it must have is "name"."""

    ours: Names
    own: Mapping[str, Sequence[str]] = field(default_factory=dict)  # [columns] of game.toml
    vague_names: Sequence[str] = ()
    accepts: Callable[[str, str], bool] = lambda key, text: False  # could this column hold this?
    checked: Collection[str] = ()  # the columns that `accepts` knows; the rest hold any text
    newer: Collection[str] = ()  # in a file of an earlier version, their headers mean other things
    exported: Callable[[list[str]], Mapping[str, int]] = lambda header: {}  # a site's own columns

    @cached_property
    def order(self) -> Sequence[str]:
        return self.own.get("order", ())

    @cached_property
    def _known(self) -> dict[str, tuple[str, int]]:
        """Header -> (column, rank)."""
        known = {header_key(name): ("name", _VAGUE) for name in self.vague_names}
        for key, term in self.ours.items():
            known |= {header_key(name): (key, _OURS) for name in term.spellings()}
        known["name"] = ("name", _PLAIN_NAME)
        for key in self.ours:
            known |= {header_key(name): (key, _OWN) for name in self.own.get(key, ())}
        known |= {header_key(name): ("ignore", _OWN) for name in self.own.get("ignore", ())}
        known.pop("", None)
        return known

    def key(self, header: str) -> str | None:
        """The column of ours that a header names."""
        key, _rank = self._known.get(header_key(header), ("ignore", _OWN))
        return None if key == "ignore" else key

    def recognised(self, row: list[str]) -> set[str]:
        return {key for cell in row if cell and (key := self.key(cell))}

    def is_vague(self, header: str) -> bool:
        return self._known.get(header_key(header)) == ("name", _VAGUE)

    def fit(self, row: list[str]) -> int:
        """How much this looks like the table's first row."""
        return 2 * len(self.recognised(row)) + (len(row) == len(self.order) > 0)

    def claims(self, header: list[str]) -> dict[str, list[int]]:
        """For each of our columns, and "ignore", the sheet's columns with the best claim to it."""
        keys = [header_key(cell) for cell in header]
        found = {n: self._known[key] for n, key in enumerate(keys) if key in self._known}
        for key, column in self.exported(header).items():
            if column not in found or found[column][0] == key and not self.own.get(key):
                found[column] = (key, _EXPORTED)
        if any(self.own.values()):
            letters = {letter(n): n for n in range(len(header))}
            for key in [*self.ours, "ignore"]:
                for name in self.own.get(key, ()):
                    if name in letters and header_key(name) not in keys:
                        found[letters[name]] = (key, _OWN)
        best = {key: rank for key, rank in sorted(found.values(), reverse=True)}
        claims: dict[str, list[int]] = {}
        for column, (key, rank) in sorted(found.items()):
            if rank == best[key]:
                claims.setdefault(key, []).append(column)
        return claims

    def is_misspelling(self, header: str, key: str) -> bool:
        if alike(header) in map(alike, _INNOCENT):
            return False
        names = [name for name in map(header_key, self.ours[key].spellings()) if len(name) > 3]
        return any(_within(header_key(header), name, 1 if len(name) < 8 else 2) for name in names)

    def mentions(self, header: str, key: str) -> bool:
        """As "Line modifier" and "Plot line" both do. A Russian word's ending may differ."""
        names = map(header_key, self.ours[key].spellings())
        return any(name[: max(4, len(name) - 2)] in header_key(header) for name in names)


def _within(a: str, b: str, slips: int) -> bool:
    """Is one text the other, but for so many letters added, dropped, changed or swapped?"""
    if abs(len(a) - len(b)) > slips:
        return False
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if not a or not b:
        return True
    rests = [(a[1:], b), (a, b[1:]), (a[1:], b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return slips > 0 and any(_within(*rest, slips - 1) for rest in rests)
