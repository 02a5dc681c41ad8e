"""A TOML file as a master types it, with every mistake in it named by its line."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE, read_file
from larpbadge.game.options import misfit
from larpbadge.language import _
from larpbadge.tables.encoding import decode
from larpbadge.tables.mistakes import Mistake, Mistakes, did_you_mean
from larpbadge.tables.text import quote

T = TypeVar("T")
Keys = tuple[
    str | int, ...
]  # the way to a value: ("strength", "weak", "armed"); lists count from 1
Table = dict[str, object]

_MOST_BROKEN_LINES = 30
_HEADING = re.compile(r"\s*(\[\[?)([^\[\]#=]+)\]\]?\s*(#|$)")
_KEY = re.compile(r"""\s*"[^"]*"\s*|\s*'[^']*'\s*|[^.]+""")
_MOST_DOTS = 50  # in a line. A key of n parts costs a TOML parser memory that grows as n squared.
# A dot, a part of a key and another dot. Prose has few of these.
_KEY_DOT = re.compile(r"""\.\s*(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*(?=\.)""")


def read_text(path: Path) -> str:
    return decode(read_file(path, MEGABYTE))


class WrongFile(Refusal):
    """Its mistakes are also given one by one, for an editor."""

    def __init__(self, message: str, found: list[tuple[int, str]]) -> None:
        super().__init__(message)
        self.found = found  # each with its line, or 0


class TomlFile:
    def __init__(self, text: str, source: str) -> None:
        self.lines = re.split(r"\r*\n|\r", text)
        self.source = source
        self.found: list[tuple[int, str]] = []  # the mistakes, each with its line
        self.top_level: Iterable[str] = ()  # keys that belong above the first [section]

    def parse(self) -> Table:
        """The document without the lines that are not TOML, each of which becomes a mistake."""
        # Text pasted from a chat or a web page brings no-break spaces.
        lines = [line.replace("\xa0", " ") for line in self.lines]
        for row, line in enumerate(lines, 1):
            if line.count(".") > _MOST_DOTS and len(_KEY_DOT.findall(line)) > _MOST_DOTS:
                advice = _("this name has too many dots. No setting has more than a few.")
                place = _("line {row}").format(row=row)
                self.found.append((row, f"{place}: {advice}"))
                self.refuse_if_wrong()
        for _attempt in range(_MOST_BROKEN_LINES):
            try:
                return tomllib.loads("\n".join(lines) + "\n")
            except (ValueError, RecursionError) as error:
                row = _broken_row(lines, str(error))
                place = _("line {row}").format(row=row)
                self.found.append((row, f"{place}: {_syntax_advice(lines[row - 1], str(error))}"))
                if lines[row - 1].lstrip().startswith("["):
                    break  # without its heading, the keys of a section would all look misplaced
                lines[row - 1] = ""
        self.refuse_if_wrong()
        return {}

    def refuse_if_wrong(self) -> None:
        mistakes = Mistakes(self.source)
        for row, message in self.found:
            mistakes.add("", message, row)
        try:
            mistakes.refuse_if_any()
        except Refusal as refusal:
            raise WrongFile(str(refusal), sorted(self.found)) from None

    @cached_property
    def _headings(self) -> dict[int, Keys]:
        """The keys of each [section], by its line."""
        headings: dict[int, Keys] = {}
        for row, line in enumerate(self.lines, 1):
            if found := _HEADING.match(line):
                keys: Keys = tuple(key.strip().strip("\"'") for key in _KEY.findall(found[2]))
                if found[1] == "[[":
                    keys += (1 + sum(other[:-1] == keys for other in headings.values()),)
                headings[row] = keys
        return headings

    def row(self, keys: Keys) -> int:
        """The line that holds a value, or else its section's; 0 if there is neither."""
        headings = self._headings
        above = [row for row, heading in headings.items() if keys[: len(heading)] == heading]
        row = max(above, key=lambda row: len(headings[row]), default=0)
        rest = keys[len(headings.get(row, ())) :]
        below = [row for row, heading in headings.items() if heading[: len(keys)] == keys]
        if rest and below:
            return below[0]
        end = min((other for other in headings if other > row), default=len(self.lines) + 1)
        for key in rest:  # each is looked for from the one before it
            rows = [
                n for n in range(max(row, 1), end) if not self.lines[n - 1].lstrip().startswith("#")
            ]
            if isinstance(key, int):
                found = [n for n in rows for _brace in range(self.lines[n - 1].count("{"))][
                    key - 1 :
                ]
            else:
                pattern = re.compile(rf"""(^|[{{,.])\s*["']?{re.escape(key)}["']?\s*[=.]""")
                found = [n for n in rows if pattern.search(self.lines[n - 1])]
            row = found[0] if found else row
        return row

    def place(self, keys: Keys) -> str:
        row = self.row(keys)
        return (_("line {row}, ").format(row=row) if row else "") + ".".join(map(str, keys))

    def wrong(self, keys: Keys, message: object) -> None:
        """With no keys, it is about the whole file."""
        found = (self.row(keys), f"{self.place(keys)}: {message}") if keys else (0, str(message))
        if found not in self.found:
            self.found.append(found)

    def section(self, at: Keys, value: object) -> Table:
        """A value that must be a [section]; an empty one if it is not."""
        if isinstance(value, dict):
            return value
        heading = f"[{'.'.join(map(str, at))}]"
        self.wrong(at, misfit(value, _("a section headed {heading}").format(heading=heading)))
        return {}

    def read(
        self, at: Keys, section: object, readers: Mapping[str, Callable[[object], T]]
    ) -> dict[str, T]:
        """A section's values, without those that are unknown or wrong."""
        values = {}
        for key, value in self.section(at, section).items():
            try:
                if key not in readers:
                    raise self.unknown_key(key, at, readers)
                values[key] = readers[key](value)
            except Mistake as mistake:
                self.wrong((*at, key), mistake)
        return values

    def unknown_key(self, key: str, at: Keys, known: Iterable[str]) -> Mistake:
        if at and key in self.top_level:
            return Mistake(
                _("this setting does not belong in a [section]. Move it above the first one.")
            )
        if at:
            fix = _(" Left of = goes one of: {listed}.").format(listed=", ".join(known))
        else:
            fix = _(" Correct its name or delete it.")
        return Mistake(_("there is no such setting.") + (did_you_mean(key, known) or fix))


def _broken_row(lines: list[str], error: str) -> int:
    at = re.search(r"at line (\d+)", error)
    row = min(int(at[1]) if at else len(lines), len(lines))
    while row > 1 and not lines[row - 1].partition("#")[0].strip():
        row -= 1
    # An unclosed list is noticed only at the next key.
    return next((n for n in range(row, 0, -1) if _left_open(lines, n, row)), row)


def _left_open(lines: list[str], start: int, end: int) -> bool:
    opens = re.match(r"[^#=]*=\s*\[", lines[start - 1])
    return bool(opens) and "]" not in "".join(lines[start - 1 : max(start, end - 1)])


def _syntax_advice(line: str, error: str) -> str:
    if "overwrite" in error or "twice" in error:
        advice = _("This is set twice. Keep one.")
    elif "\\" in line:
        advice = _("Write / in place of \\.")
    elif re.search("=\\s*\\[?[«“”„‘]", line):
        advice = _('Use straight quotes: "…".')
    elif not line.partition("=")[0].isascii():
        advice = _(
            "Start a comment with #. Put a name that is not in Latin letters in quotes: "
            '[strength."богатырь"].'
        )
    else:
        advice = _(
            'Write name = value, with text and times in quotes (rest = "10 min"), true and false '
            "in small letters, and every quote and bracket closed."
        )
    return _("cannot read {line}. ").format(line=quote(line)) + advice
