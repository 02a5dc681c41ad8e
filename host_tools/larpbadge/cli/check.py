"""`larpbadge check`: read the game folder and show what was understood."""

import argparse
import json
import sys
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from larpbadge.game.cast import Cast
from larpbadge.game.folder import Game, open_game
from larpbadge.game.table_files import sample_note
from larpbadge.language import _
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
        _print_cast(game, cast)
        print("\n".join(_summary(game, cast)))
    sys.stdout.flush()
    for aside in cast.asides:
        print(_("Note: ") + aside, file=sys.stderr)
    for warning in cast.warnings:
        print(_("Warning: ") + warning, file=sys.stderr)


def _print_cast(game: Game, cast: Cast) -> None:
    rows = game.listing(cast)
    widths = {header: max(len(row[header]) for row in rows) for header in rows[0]}
    headers = list(widths)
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
        elif fold(column.header) in map(fold, game.columns[column.key].labels()):
            used.append(shown)
        else:
            used.append(f"{shown} = {game.columns[column.key].label()}")
    sheet = f", {_('sheet')} {quote(cast.sheet)}" if cast.sheet else ""
    lines = [
        _("Roster: ") + f"{cast.path}{sheet}" + sample_note() * cast.is_sample,
        _("Columns used: ") + ", ".join(used),
        _("Columns ignored: ") + (", ".join(ignored) or _("none")),
    ]
    for part in game.parts:
        lines += part.summary()
    count = len(cast.characters)
    return [*lines, _("Characters: {count}. No mistakes.").format(count=count)]
