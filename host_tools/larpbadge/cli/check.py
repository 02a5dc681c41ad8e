"""`larpbadge check`: read the game folder and show what was understood."""

import argparse
import json
import sys
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from larpbadge.game.cast import Cast, Character
from larpbadge.game.folder import Game, is_sample, open_game
from larpbadge.game.vocabulary import LEVELS, ROSTER_COLUMNS, label
from larpbadge.language import _, pgettext
from larpbadge.tables.text import fold, quote

_BOXED_UP_TO = 200  # characters; laying out a longer table takes longer than reading the roster


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=_(
            "read this file in place of the game's roster: CSV, TSV, xlsx, xls, ods, or an export "
            "of JoinRPG, LarpManager or NIMS"
        ),
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    cast = game.cast(args.roster)
    if args.json:
        print(json.dumps({"characters": cast.characters}))
    else:
        _print_cast(cast, game.settings["rules"])
        print("\n".join(_summary(game, cast)))
    sys.stdout.flush()
    for warning in cast.warnings:
        print(_("Warning: ") + warning, file=sys.stderr)


def _cells(character: Character, rules: str) -> dict[str, str]:
    """A character's row, by its headers."""

    def name(key: str) -> str:
        return label(ROSTER_COLUMNS, key)

    cells = {name("name"): character["name"], name("player"): character["player"]}
    flags: list[str] = []
    counted: list[tuple[str, int]] = []
    if rules != "sword":
        cells[pgettext("a column heading", "armed")] = "/".join(map(str, character["armed"]))
        cells[pgettext("a column heading", "unarmed")] = str(character["unarmed"][1])
        flags += [key for key in ("fighter", "adult") if character[key]]
        flags += [f"{side}_grid" for side in character.get("grid", ())]
    if rules != "house":
        cells[name("level")] = label(LEVELS, character["level"] or "")
        cells[name("line")] = f"{character['line']:+}" if character["line"] else ""
        flags += ["military"] * character["military"]
        counted += [(name(key).lower(), count) for key, count in character["feints"].items()]
        counted += character.get("moves", {}).items()
    rest = [name(key).lower() for key in flags] + [f"{what} {count}" for what, count in counted]
    if "spare" in character:
        rest.append(_("spare: ") + character["spare"])
    return cells | {_("also"): ", ".join(rest)}


def _print_cast(cast: Cast, rules: str) -> None:
    rows = [_cells(character, rules) for character in cast.characters]
    widths = {header: max(len(row[header]) for row in rows) for header in rows[0]}
    headers = [header for header, width in widths.items() if width]
    if len(rows) > _BOXED_UP_TO or not sys.stdout.isatty():
        for row in [{header: header for header in headers}, *rows]:
            line = (row[header].ljust(max(widths[header], len(header))) for header in headers)
            print("  ".join(line).rstrip())
        print()
        return
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for header in headers:
        table.add_column(header, overflow="fold", no_wrap=widths[header] <= 14)
    for row in rows:
        table.add_row(*(row[header] for header in headers))
    Console(markup=False, emoji=False, highlight=False).print(table)


def _summary(game: Game, cast: Cast) -> list[str]:
    used, ignored = [], []
    for column in cast.columns:
        shown = f"{column.letter} {quote(column.header)}" if column.header else column.letter
        if column.key is None:
            ignored.append(shown)
        elif fold(column.header) in map(fold, ROSTER_COLUMNS[column.key][:2]):
            used.append(shown)
        else:
            used.append(f"{shown} = {label(ROSTER_COLUMNS, column.key)}")
    sheet = f", {_('sheet')} {quote(cast.sheet)}" if cast.sheet else ""
    sample = _(" (the sample: replace it with your own)")
    lines = [
        _("Roster: ") + f"{cast.path}{sheet}" + sample * cast.is_sample,
        _("Columns used: ") + ", ".join(used),
        _("Columns ignored: ") + (", ".join(ignored) or _("none")),
    ]
    if game.moves_path:
        lines.append(
            _("Fencing moves: ")
            + f"{len(game.moves)}, {game.moves_path}"
            + sample * is_sample(game.moves_path)
        )
    count = len(cast.characters)
    return [*lines, _("Characters: {count}. No mistakes.").format(count=count)]
