"""From the text of rules.toml to compiled rules, or to its mistakes by line."""

import re

from larpbadge.game.options import Number
from larpbadge.game.toml_file import TomlFile
from larpbadge.games.own.checking import flow
from larpbadge.games.own.checking.mistakes import Mistakes
from larpbadge.games.own.checking.warnings import Warnings
from larpbadge.games.own.reading import actions, chances, changes, conditions, counters
from larpbadge.games.own.reading.entries import SECTIONS, Entries
from larpbadge.games.own.reading.labels import Labels
from larpbadge.games.own.rules import Rules
from larpbadge.language import _
from larpbadge.tables.mistakes import newer_format

FORMAT = 1
LONGEST_FILE = 100_000  # characters

_BARE_HEADING = re.compile(
    rf"""(\s*\[\[?\s*(?:{"|".join(SECTIONS)})\s*\.\s*)([^"'\].#]+?)(\s*[.\]].*)"""
)
_BARE_KEY = re.compile(r"""(\s*)([^\s"'#=\[][^"#=]*?)(\s*=.*)""")


def _quote_names(text: str) -> str:
    """TOML wants quotes round a name with a space or a Cyrillic letter. Masters need not know."""
    lines, renaming = [], False
    for line in re.split(r"\r*\n|\r", text):
        if line.lstrip().startswith("["):
            renaming = bool(re.match(r"\s*\[\s*rename\s*\]", line))
        bare = _BARE_HEADING.fullmatch(line) or (renaming and _BARE_KEY.fullmatch(line))
        if bare and not re.fullmatch(r"[A-Za-z0-9_-]+", bare[2]):
            line = f'{bare[1]}"{bare[2]}"{bare[3]}'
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
    flow.mark_harm(rules, warns)
    flow.mark_chance(rules)
    Warnings(rules, file, entries.places).find()
    rules.warnings.sort()
    return rules
