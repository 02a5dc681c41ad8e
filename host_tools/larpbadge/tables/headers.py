"""Which column of a sheet holds what."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, zip_longest

from larpbadge.tables.sheet import letter
from larpbadge.tables.text import fold
from larpbadge.tables.words import Names

_OWN, _OURS, _VAGUE = range(3)
# Ordinary headers that are one letter from ours.
_INNOCENT = {"link", "life", "like", "live", "game", "fame", "same", "lane", "love", "loves"}
_INNOCENT |= {"movies", "space", "share", "party", "mind", "king", "time", "прием пищи"}


def header_key(header: str) -> str:
    """Equal for headers that differ in case, spacing, or a trailing "?" or "(yes/no)"."""
    if len(header) > 200:
        return ""
    return re.sub(r"\((да/нет|yes/no|y/n)\)|[ -]|[?:*.]+$", "", fold(header))


@dataclass
class Layout:
    """The columns that a kind of table may have. The one it must have is "name"."""

    ours: Names
    own: Mapping[str, Sequence[str]] = field(default_factory=dict)  # [columns] of game.toml
    vague_names: Sequence[str] = ()
    accepts: Callable[[str, str], bool] = lambda key, text: False  # could this column hold this?

    @cached_property
    def order(self) -> Sequence[str]:
        return self.own.get("order", ())

    @cached_property
    def _known(self) -> dict[str, tuple[str, int]]:
        """Header -> (column, rank). Of two headers for one column, the lower rank wins."""
        known = {header_key(name): ("name", _VAGUE) for name in self.vague_names}
        ours = {key: term.spellings() for key, term in self.ours.items()}
        for rank, names in ((_OURS, ours), (_OWN, self.own)):
            for key in self.ours:
                known |= {header_key(name): (key, rank) for name in names.get(key, ())}
        known |= {header_key(name): ("ignore", _OWN) for name in self.own.get("ignore", ())}
        known.pop("", None)
        return known

    def recognised(self, row: list[str]) -> set[str]:
        found = (self._known.get(header_key(cell)) for cell in row if cell)
        return {each[0] for each in found if each} - {"ignore"}

    def is_vague(self, header: str) -> bool:
        return self._known.get(header_key(header)) == ("name", _VAGUE)

    def find_header(self, rows: list[list[str]]) -> tuple[int, list[str]]:
        """The number of the header's last row, and its cells; 0 if no row has a header of ours."""
        found = [self.recognised(row) for row in rows]
        if not any(found):
            return 0, []
        candidates = [(keys, number, rows[number - 1]) for number, keys in enumerate(found, 1)]
        for number, (upper, lower) in enumerate(pairwise(rows), 2):
            # A header in two rows: "Feints" above "Dodge", and nothing below "Name".
            if "name" in found[number - 2] and found[number - 1]:
                pairs = list(zip_longest(upper, lower, fillvalue=""))
                if not any(low.strip() for up, low in pairs if "name" in self.recognised([up])):
                    both = [low if self.recognised([low]) else up or low for up, low in pairs]
                    candidates.append((self.recognised(both), number, both))
        return max(candidates, key=lambda each: ("name" in each[0], len(each[0])))[1:]

    def fit(self, row: list[str]) -> int:
        """How much this looks like the table's first row."""
        return 2 * len(self.recognised(row)) + (len(row) == len(self.order) > 0)

    def claims(self, header: list[str]) -> dict[str, list[int]]:
        """For each of our columns, and "ignore", the sheet's columns with the best claim to it."""
        keys = [header_key(cell) for cell in header]
        found = {n: self._known[key] for n, key in enumerate(keys) if key in self._known}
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
        if keys[:3] in (["персонаж", "персонаж", "занят"], ["имя", "", "статус"]):
            # JoinRPG: the name comes first and the player last; a game's field may repeat either.
            for key, keep in (("name", slice(1)), ("player", slice(-1, None))):
                if best.get(key, _OWN) != _OWN:
                    claims[key] = claims[key][keep]
        return claims

    def resembles(self, header: str, cells: list[str], missing: Sequence[str]) -> str | None:
        """The missing column that this header nearly names, if any."""
        written = header_key(header)
        if not written or fold(header) in _INNOCENT:
            return None
        for key in missing:
            for name in map(header_key, self.ours[key].spellings()):
                if len(name) > 3 and _within(written, name, 1 if len(name) < 8 else 2):
                    return key
        # "Line modifier" is ours if it holds modifiers; "Plot line" holds prose.
        for key in missing:
            stems = [
                header_key(name)[: max(4, len(name) - 2)] for name in self.ours[key].spellings()
            ]
            named = any(stem in written for stem in stems)
            if named and cells and all(self.accepts(key, cell) for cell in cells):
                return key
        return None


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
