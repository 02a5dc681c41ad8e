"""[rename]: a game's own words for the badge's terms."""

from functools import cache

from badge.screen.terms import replaced, spellings
from larpbadge import bundle
from larpbadge.game.toml_file import TomlFile
from larpbadge.games.own.reading.labels import WIDE, Labels
from larpbadge.games.own.rules import Rules
from larpbadge.language import _
from larpbadge.tables.mistakes import did_you_mean
from larpbadge.tables.text import quote

MOST_RENAMES = 12


@cache
def _badge_words(code: str) -> list[tuple[str, str]]:
    """The key and the text of all that a badge says in this language."""
    files = sorted(bundle.FIRMWARE.rglob(f"words/{code}/*.txt"))
    lines = [line for path in files for line in path.read_text("utf-8").splitlines()]
    return [line.partition("=")[::2] for line in lines]


def read(file: TomlFile, section: object, rules: Rules, labels: Labels) -> list[list[str]]:
    table = file.section(("rename",), section)
    if len(table) > MOST_RENAMES:
        too_many = _("a badge holds {most} of these, and there are {count}. Remove some.")
        file.wrong(("rename",), too_many.format(most=MOST_RENAMES, count=len(table)))
        return []
    given = file.read(("rename",), table, dict.fromkeys(table, labels.label))
    pairs = [[old.strip(), str(new)] for old, new in given.items() if old.strip()]
    for pair in pairs:
        at = ("rename", pair[0])
        if warning := _warning(pair, labels.language):
            rules.warnings.append((file.row(at), f"{file.place(at)}: {warning}"))
    return pairs


def _warning(pair: list[str], code: str) -> str:
    words, spelt = _badge_words(code), spellings([pair])
    changed = [(key, new) for key, text in words if (new := replaced(text, spelt)) != text]
    if not changed:
        labels = [text for key, text in words if key[:1] in ("@", ">")]
        return _("the badge never shows {old}. Write the word as it stands there.").format(
            old=quote(pair[0])
        ) + did_you_mean(pair[0], labels)
    for key, new in changed:
        if key[:1] in ("@", ">") and len(new) > WIDE:
            return _("{label} will be cut short on the badge. Choose a shorter word.").format(
                label=quote(new)
            )
    return ""
