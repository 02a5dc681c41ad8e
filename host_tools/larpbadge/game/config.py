"""Reading game.toml, with every mistake in it named at once."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from badge.rulesets import played
from badge.settings import defaults
from larpbadge import language, rulesets
from larpbadge.game import settings
from larpbadge.game.character import roster_columns
from larpbadge.game.options import Number, Section, Value, misfit, one_of
from larpbadge.game.part import Dialect, Part, load_parts, with_joined
from larpbadge.game.toml_file import Table, TomlFile, read_text
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean, newer_format
from larpbadge.tables.text import alike, quote
from larpbadge.tables.words import YES_NO, Names

FORMAT = 1
Spellings = dict[str, list[str]]  # our column or word -> the game's


@dataclass(frozen=True)
class Config:
    settings: dict[str, object]  # what reaches the badge
    host: dict[str, str]  # the other top-level keys; "" when not set
    columns: Spellings  # also "ignore" and "order"
    dialect: Dialect
    parts: list[Part]


def sections(rules: str, folder: Path = Path()) -> list[Section]:
    """Every setting of use in a game with these rules, in the order of its game.toml."""
    of_rule_sets = [part.section for part in load_parts(folder, rules) if part.section]
    wounds = [settings.WOUNDS] if any(each.wounds for each in played(rules)) else []
    return [settings.GAME, settings.ROSTER, settings.badges(folder), *of_rule_sets, *wounds]


def read_config(path: Path, text: str | None = None) -> Config:
    """`text` stands in for what the file holds."""
    text = read_text(path) if text is None else text
    file = TomlFile(text, str(path))
    _look_ahead(text, file, path)
    document = file.parse()
    rules = with_joined(path.parent, _rules(document))
    parts = load_parts(path.parent, rules)
    kinds = {
        setting.key: setting.kind
        for section in [*sections(rules, path.parent), settings.WOUNDS]
        for setting in section.settings
    }
    file.top_level = kinds
    readers: dict[str, Callable[[object], Value | None]] = {"format": Number(1, FORMAT).read}
    readers |= {key: kind.read for key, kind in kinds.items()}
    for name in ("columns", "words", *(name for part in parts for name in part.toml_sections)):
        readers[name] = lambda section: None  # read below
    given = {
        key: read for key, read in file.read((), document, readers).items() if read is not None
    }
    changes = {key: new for part in parts for key, new in part.changes(rules, document).items()}
    for part in parts:
        part.configure(file, document, changes)
    columns = _columns(file, document, roster_columns(parts))
    words = _words(file, document, [YES_NO, *(group for part in parts for group in part.words)])
    file.refuse_if_wrong()
    for_badge: dict[str, object] = {
        key: given.get(key, default) for key, default in defaults(rules).items()
    }
    for_badge |= changes | {"rules": rules}
    host = {key: str(given.get(key, "")) for key in kinds if key not in for_badge}
    dialect = Dialect(words, host["encoding"])
    for part in parts:
        part.dialect = dialect
    return Config(for_badge, host, columns, dialect, parts)


def _look_ahead(text: str, file: TomlFile, path: Path) -> None:
    """The language and the format matter even if the rest cannot be parsed."""
    spoken = re.search(r"""(?mi)^\s*language\s*=\s*["']?(\w+)""", text)
    if spoken and spoken[1].lower() in language.LANGUAGES:
        language.prefer(spoken[1].lower())
    version = re.search(r"""(?m)^\s*format\s*=\s*["']?([0-9]{1,9})""", text)
    if version and int(version[1]) > FORMAT:
        raise newer_format(str(path))
    if not text.strip():
        file.wrong(
            (), _("the file is empty. Restore it, or copy one from a game made by `larpbadge new`.")
        )


def _rules(document: Table) -> str:
    with suppress(Mistake):  # it is told with the others
        return one_of(*rulesets.choices()).read(document.get("rules", rulesets.ALL_LISTED))
    return rulesets.ALL_LISTED


def _texts(value: object) -> list[str]:
    items = value if isinstance(value, list) else [value]
    if not all(type(item) in (str, int) for item in items):
        raise misfit(value, _('"text" or ["text", "text"]'))
    return [str(item) for item in items]


def _order(value: object, ours: Names) -> list[str]:
    known = {alike(name): key for key, term in ours.items() for name in term.spellings()}
    order = [known.get(alike(item), item.strip()) for item in _texts(value)]
    for item in order:
        if item and item not in ours:
            raise Mistake(
                _('there is no column {item}. Write "" for a column to skip.').format(
                    item=quote(item)
                )
                + did_you_mean(item, ours)
            )
    used = [item for item in order if item]
    if order and ("name" not in used or len(set(used)) < len(used)):
        raise misfit(value, _('"name", and no column twice'))
    return order


def _columns(file: TomlFile, document: Table, ours: Names) -> Spellings:
    readers: dict[str, Callable[[object], list[str]]] = dict.fromkeys([*ours, "ignore"], _texts)
    readers["order"] = lambda value: _order(value, ours)
    columns = file.read(("columns",), document.get("columns", {}), readers)
    _one_meaning(file, "columns", columns, [*ours, "ignore"])
    return columns


def _words(file: TomlFile, document: Table, groups: list[Names]) -> Spellings:
    readers = {meaning: _texts for group in groups for meaning in group}
    words = file.read(("words",), document.get("words", {}), readers)
    for group in groups:
        _one_meaning(file, "words", words, group)
    return words


def _one_meaning(
    file: TomlFile, section: str, given: Mapping[str, list[str]], keys: Iterable[str]
) -> None:
    meanings: dict[str, str] = {}
    for key in keys:
        for word in filter(alike, given.get(key, ())):
            if (other := meanings.setdefault(alike(word), key)) != key:
                file.wrong(
                    (section, key),
                    _("{word} is also given for {other}. Keep one.").format(
                        word=quote(word), other=other
                    ),
                )
