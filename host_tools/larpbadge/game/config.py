"""Reading game.toml, with every mistake in it named at once."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from badge.settings import defaults
from larpbadge import language
from larpbadge.files import MEGABYTE, read_file
from larpbadge.game import options, values
from larpbadge.game.options import OPTIONS, Reader, misfit
from larpbadge.game.vocabulary import KINDS, LEVELS, ROSTER_COLUMNS, STRENGTHS, YES_NO
from larpbadge.language import _
from larpbadge.tables.encoding import decode
from larpbadge.tables.mistakes import Mistake, Mistakes, did_you_mean, newer_format
from larpbadge.tables.text import fold, quote

FORMAT = 1
Presets = dict[str, dict[str, list[int]]]
PRESETS: Presets = {
    "weak": {"armed": [21, 17, 3, 1, 0], "unarmed": [31, 11]},
    "average": {"armed": [10, 14, 11, 6, 1], "unarmed": [21, 21]},
    "strong": {"armed": [3, 8, 15, 13, 3], "unarmed": [11, 31]},
}
_TABLES = ("strength", "columns", "words")
_MOST_BROKEN_LINES = 30


@dataclass(frozen=True)
class Config:
    settings: dict[str, Any]  # what reaches the badge
    host: dict[str, str]  # the other top-level keys; "" when not set
    presets: Presets
    columns: dict[str, list[str]]  # our column -> the game's headers; also "ignore" and "order"
    words: dict[str, list[str]]  # our word -> the game's


def read_config(path: Path) -> Config:
    return _Reading(path).config()


def _texts(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    if not all(type(item) in (str, int) for item in items):
        raise misfit(value, '"text" or ["text", "text"]', '"текст" или ["текст", "текст"]')
    return [str(item) for item in items]


def _order(value: Any) -> list[str]:
    known = {fold(name): key for key, names in ROSTER_COLUMNS.items() for name in names}
    order = [known.get(fold(item), item.strip()) for item in _texts(value)]
    for item in order:
        if item and item not in ROSTER_COLUMNS:
            raise Mistake(
                _('there is no column {item}. Write "" for a column to skip.').format(
                    item=quote(item)
                )
                + did_you_mean(item, ROSTER_COLUMNS)
            )
    used = [item for item in order if item]
    if order and ("name" not in used or len(set(used)) < len(used)):
        raise misfit(value, '"name", and no column twice', '"name", а каждый столбец — один раз')
    return order


class _Reading:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines = re.split(r"\r*\n|\r", decode(read_file(path, MEGABYTE)))
        self.mistakes = Mistakes(str(path))

    def config(self) -> Config:
        document = self._parse()
        readers = {key: option.read for key, option in OPTIONS.items()}
        readers |= {"format": options.number(1, FORMAT), "board": self._board}
        given = self._table((), document, readers | dict.fromkeys(_TABLES, lambda value: value))
        settings = defaults(given.get("rules", "both"))
        settings |= {key: given[key] for key in settings if given.get(key) is not None}
        presets = self._presets(given.get("strength", {}))
        column_readers: dict[str, Reader] = dict.fromkeys([*ROSTER_COLUMNS, "ignore"], _texts)
        columns = self._table(
            ("columns",), given.get("columns", {}), column_readers | {"order": _order}
        )
        meanings: dict[str, Reader] = dict.fromkeys([*YES_NO, *LEVELS, *KINDS, *presets], _texts)
        words = self._table(("words",), given.get("words", {}), meanings)
        self._one_meaning("columns", columns, [*ROSTER_COLUMNS, "ignore"])
        for group in (YES_NO, LEVELS, KINDS, presets):
            self._one_meaning("words", words, group)
        self.mistakes.refuse_if_any()
        host = {key: given.get(key, "") for key in OPTIONS if key not in settings}
        return Config(settings, host, presets, columns, words)

    def _parse(self) -> dict[str, Any]:
        """The document without the lines that are not TOML, each of which becomes a mistake."""
        whole = "\n".join(self.lines)
        if spoken := re.search(r"""(?mi)^\s*language\s*=\s*["']?(en|ru)\b""", whole):
            language.prefer(spoken[1].lower())
        version = re.search(r"""(?m)^\s*format\s*=\s*["']?([0-9]{1,9})""", whole)
        if version and int(version[1]) > FORMAT:
            raise newer_format(str(self.path))
        if not whole.strip():
            self.mistakes.add(
                "",
                _(
                    "the file is empty. Restore it, or copy one from a game made by `larpbadge "
                    "new`."
                ),
            )
        # Text pasted from a chat or a web page brings no-break spaces.
        lines = [line.replace("\xa0", " ") for line in self.lines]
        for _unused in range(_MOST_BROKEN_LINES):
            try:
                return tomllib.loads("\n".join(lines) + "\n")
            except (ValueError, RecursionError) as error:
                at = re.search(r"at line (\d+)", str(error))
                row = min(int(at[1]) if at else len(lines), len(lines))
                while row > 1 and not lines[row - 1].partition("#")[0].strip():
                    row -= 1
                # An unclosed list is noticed only at the next key.
                row = next((n for n in range(row, 0, -1) if _left_open(lines, n, row)), row)
                place = _("line {row}").format(row=row)
                self.mistakes.add(place, _syntax_advice(lines[row - 1], str(error)), row)
                if lines[row - 1].lstrip().startswith("["):
                    break  # without its heading, the keys of a section would all look misplaced
                lines[row - 1] = ""
        self.mistakes.refuse_if_any()
        return {}

    def _add(self, keys: tuple[str, ...], message: object) -> None:
        row = 0
        for key in keys:  # each part of the path is looked for from the one before it
            pattern = re.compile(rf"""\s*(\[[^#]*?)?["']?{re.escape(key)}["']?\s*[=.\]]""")
            rows = range(max(row, 1), len(self.lines) + 1)
            row = next((n for n in rows if pattern.match(self.lines[n - 1])), row)
        line = _("line {row}, ").format(row=row) if row else ""
        self.mistakes.add(line + ".".join(keys), message, row)

    def _is_table(self, at: tuple[str, ...], table: Any) -> bool:
        if not isinstance(table, dict):
            heading = f"[{'.'.join(at)}]"
            self._add(at, misfit(table, f"a section headed {heading}", f"раздел {heading}"))
        return isinstance(table, dict)

    def _table(self, at: tuple[str, ...], table: Any, readers: dict[str, Reader]) -> dict[str, Any]:
        read = {}
        for key, value in table.items() if self._is_table(at, table) else ():
            try:
                if key not in readers:
                    raise _unknown_key(key, at, readers)
                read[key] = readers[key](value)
            except Mistake as mistake:
                self._add((*at, key), mistake)
        return read

    def _board(self, value: Any) -> str:
        if not options.text(value):
            return ""
        from larpbadge.boards import board_names

        return str(options.one_of(*board_names(self.path.parent))(value))

    def _presets(self, table: Any) -> Presets:
        presets = dict(PRESETS)
        ours = values.Words(STRENGTHS, {})
        readers: dict[str, Reader] = {
            "armed": lambda value: values.armed_mix(str(value)),
            "unarmed": lambda value: values.unarmed_mix(str(value)),
        }
        for name, preset in table.items() if self._is_table(("strength",), table) else ():
            key = ours.get(name) or name
            sides = self._table(("strength", name), preset, readers)
            if key not in PRESETS and isinstance(preset, dict) and readers.keys() - preset.keys():
                self._add(
                    ("strength", name),
                    _("give both armed and unarmed."),
                )
            presets[key] = presets.get(key, {}) | sides
        return presets

    def _one_meaning(self, section: str, table: dict[str, Any], keys: Iterable[str]) -> None:
        meanings: dict[str, str] = {}
        for key in keys:
            for word in filter(fold, table.get(key, ())):
                if (other := meanings.setdefault(fold(word), key)) != key:
                    self._add(
                        (section, key),
                        _("{word} is also given for {other}. Keep one.").format(
                            word=quote(word), other=other
                        ),
                    )


def _left_open(lines: list[str], start: int, end: int) -> bool:
    opens = re.match(r"[^#=]*=\s*\[", lines[start - 1])
    return bool(opens) and "]" not in "".join(lines[start - 1 : max(start, end - 1)])


def _unknown_key(key: str, at: tuple[str, ...], known: Iterable[str]) -> Mistake:
    if at and key in OPTIONS:
        return Mistake(
            _("this setting does not belong in a [section]. Move it above the first one.")
        )
    listed = ", ".join(known)
    if at:
        fix = _(" Left of = goes one of: {listed}.").format(listed=listed)
    else:
        fix = _(" Correct its name or delete it.")
    return Mistake(_("there is no such setting.") + (did_you_mean(key, known) or fix))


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
