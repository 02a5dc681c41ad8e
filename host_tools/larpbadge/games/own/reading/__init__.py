"""From the text of rules.toml to compiled rules, or to its mistakes by line."""

import re

from larpbadge.game.options import Number
from larpbadge.game.toml_file import TomlFile
from larpbadge.games.own.checking import flow
from larpbadge.games.own.checking.loops import Loops
from larpbadge.games.own.checking.mistakes import Mistakes
from larpbadge.games.own.checking.warnings import Warnings
from larpbadge.games.own.reading import actions, chances, changes, conditions, counters
from larpbadge.games.own.reading.entries import SECTIONS, Entries
from larpbadge.games.own.reading.labels import Labels
from larpbadge.games.own.rules import Rules
from larpbadge.language import _
from larpbadge.tables.mistakes import did_you_mean, newer_format

FORMAT = 1
LONGEST_FILE = 100_000  # characters

_HEADING = re.compile(r"(\s*\[\[?)([^\"'\[\]#]+)(\].*)")
_KEY = re.compile(r"(\s*)([^\W\d][\w '’-]*?)(\s*=.*)")


def _quoted(name: str) -> str:
    name = name.strip()
    return name if re.fullmatch(r"[A-Za-z0-9_-]*", name) else f'"{name}"'


def _quote_names(text: str) -> str:
    """TOML wants quotes round a name with a space or a Cyrillic letter. Masters need not know."""
    lines, in_long_text = [], False
    for line in re.split(r"\r*\n|\r", text):
        if not in_long_text and (found := _HEADING.fullmatch(line)):
            line = found[1] + ".".join(map(_quoted, found[2].split("."))) + found[3]
        elif not in_long_text and (found := _KEY.fullmatch(line)):
            line = found[1] + _quoted(found[2]) + found[3]
        if not line.lstrip().startswith("#"):
            in_long_text ^= (line.count('"""') + line.count("'''")) % 2 == 1
        lines.append(line)
    return "\n".join(lines)


def read_rules(text: str, source: str, labels: Labels, beside: str = "") -> Rules:
    """`beside` is the game's `rules` setting if it plays other rule sets too. Raises Refusal."""
    file = TomlFile(_quote_names(text[:LONGEST_FILE]), source)
    if len(text) > LONGEST_FILE:
        too_long = _("the file has more than {most} characters. Shorten its comments.")
        file.wrong((), too_long.format(most=LONGEST_FILE))
        file.refuse_if_wrong()
    document = file.parse()
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise newer_format(source)
    file.top_level = changes.TOP_LEVEL
    read_below = dict.fromkeys((*SECTIONS, *changes.KEYS), lambda value: 0)
    for name in [name for name in document if name not in (*read_below, "format")]:
        known = ", ".join(read_below)
        hint = did_you_mean(name, read_below) or _(" Write one of: {listed}.").format(listed=known)
        file.wrong((name,), _("there is no such section.") + hint)
        del document[name]
    file.read((), document, {"format": Number(1, FORMAT).read, **read_below})
    entries = Entries(file, document, labels, has_wounds=bool(beside))
    counters.read(entries)
    warns = conditions.read(entries, document)
    chances.read(entries)
    actions.read(entries)
    rules = entries.rules
    rules.settings = changes.read(file, document, rules, labels, beside)
    if not (beside or rules.counters or rules.actions or file.found):
        file.wrong((), _("there are no rules yet. Add a [counter.hits] and an [action.hit]."))
    file.refuse_if_wrong()
    Mistakes(rules, file, entries.places).find()
    file.refuse_if_wrong()
    Loops(rules, file, entries.places).find()
    file.refuse_if_wrong()
    flow.mark_harm(rules, warns)
    flow.mark_chance(rules)
    Warnings(rules, file, entries.places).find()
    rules.warnings.sort()
    return rules
