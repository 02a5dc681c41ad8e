"""What `larpbadge new` writes, in the language being spoken: game.toml and a roster."""

import textwrap
from pathlib import Path

from badge.settings import defaults
from larpbadge import language, rulesets
from larpbadge.game.character import roster_columns
from larpbadge.game.config import FORMAT, sections
from larpbadge.game.options import as_toml
from larpbadge.game.part import load_parts
from larpbadge.game.table_files import GameTable, SampleCell, sample_csv
from larpbadge.language import _, pgettext
from larpbadge.tables.words import Names, Term

_NAMES = (
    Term("sample", "Rook"),
    Term("sample", "Captain Valmont"),
    Term("sample", "Countess Zoë"),
    Term("sample", "Sparrow"),
    Term("sample", "The Miller"),
    Term("sample", "Firefly"),
)


def roster(rules: str) -> bytes:
    parts = [part for part in load_parts(Path(), rules) if part.played]
    rows: list[dict[str, SampleCell]] = [{"name": name} for name in _NAMES]
    for part in parts:
        for row, cells in zip(rows, part.sample_rows, strict=False):
            row.update(cells)
    keys = ["name", "player", *(key for part in parts for key in part.sample_columns), "spare"]
    columns = roster_columns(parts)
    header = [columns[key] for key in keys]
    return sample_csv([header, *([row.get(key, "") for key in keys] for row in rows)])


ROSTER = GameTable(
    Term("the name of a file", "roster"), lambda: [roster(rules) for rules in rulesets.choices()]
)


def comment(text: str) -> str:
    return textwrap.fill(text, 90, initial_indent="# ", subsequent_indent="# ")


def heading(title: str) -> str:
    return f"\n# ===== {title} ====="


def game_toml(folder: Path, title: str, rules: str) -> bytes:
    given = defaults(rules) | {"title": title, "language": language.current()}
    about = _(
        "The game's settings. Edit them in Notepad, then run `larpbadge check`. They reach a "
        'badge at its next check-in. Times are written as "15 min", "30 s", "1 h 30 min" or '
        '"off". OUR RULING marks what larpbadge decided where the rules are silent or unclear.'
    )
    paragraphs = [
        comment(about),
        comment(_("This folder's format. Do not change it.")) + f"\nformat = {FORMAT}",
    ]
    for section in sections(rules, folder):
        paragraphs.append(heading(_(section.title)))
        for setting in section.settings:
            value = setting.kind.show_default(given.get(setting.key, ""))
            ruling = _("OUR RULING. ") if setting.ruling else ""
            paragraphs.append(
                f"{comment(ruling + _(setting.about))}\n{setting.key} = {as_toml(value)}"
            )
    parts = load_parts(folder, rules)
    for part in parts:
        paragraphs += part.sample_toml()
    paragraphs.append(heading(pgettext("settings", "Your own headers and words")))
    has_words = any(part.words for part in parts)  # the examples are of the listed rule sets
    paragraphs += [_columns(roster_columns(parts)), _words()] if has_words else [_plain_columns()]
    return ("\n\n".join(paragraphs) + "\n").encode("utf-8")


def _columns(columns: Names) -> str:
    ours = ", ".join(
        key if key == term.label() else f"{key} ({term.label()})" for key, term in columns.items()
    )
    about = _(
        "Ours on the left; your header, or the column's letter, on the right. Ours: {ours}. "
        "Remove the # to use an example."
    )
    lines = [
        "[columns]",
        comment(about.format(ours=ours)),
        _('# level = "Fencing"'),
        comment(_("Columns to skip, though they look like ours:")),
        _('# ignore = ["Line"]'),
        comment(
            _('For a file with no header row (classic NIMS), its columns in order; "" skips one:')
        ),
        '# order = ["name", "", "player", "strength"]',
    ]
    return "\n".join(lines)


def _plain_columns() -> str:
    about = _(
        "On the left, name, player, or a name from rules.toml; on the right, your header or the "
        "column's letter. Remove the # to use the example."
    )
    return "\n".join(["[columns]", comment(about), _('# name = "Hero"')])


def _words() -> str:
    lines = [
        "[words]",
        comment(_("Your words for yes, no, steel, silver, gold, or any strength above.")),
        _('# yes = ["x"]'),
        _('# gold = ["master", "maestro"]'),
    ]
    return "\n".join(lines)
