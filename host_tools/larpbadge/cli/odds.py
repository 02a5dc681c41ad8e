"""`larpbadge odds`: what the cast's numbers mean, in tables and a chart."""

import argparse
import gc
import json
import sys
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.folder import open_game
from larpbadge.language import _
from larpbadge.odds import chart, tables
from larpbadge.odds.survey import survey

_FEWEST_DUELS, _MOST_DUELS = 100, 100_000
_OBJECTS_PER_COLLECTION = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    names = parser.add_argument(
        "names",
        nargs="+",
        default=[],
        metavar="NAME",
        help=_(
            "none: the whole cast and its outliers; one: that character against each of the "
            "others; two: one against the other, in full"
        ),
    )
    # With nargs="*", Python 3.11 rejects names that come after an option.
    names.required = False
    parser.usage = "%(prog)s GAME [NAME [NAME]] [--chart FILE.html] [--json] [...]"
    parser.add_argument(
        "--chart",
        type=Path,
        metavar="FILE.html",
        help=_("also save the charts and tables as a page that opens in any browser"),
    )
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=_("try this file in place of the game's roster"),
    )
    parser.add_argument(
        "--duels",
        type=int,
        metavar="N",
        help=_("dice duels to simulate for each figure: four times as many halve the error"),
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=1,
        metavar="N",
        help=_("throw other dice in the simulation"),
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))


def _check(args: argparse.Namespace) -> None:
    if len(args.names) > 2:
        raise Refusal(
            _('Name two characters at most. Put a name with spaces in quotes: "Old Tom".')
        )
    if args.duels is not None and not _FEWEST_DUELS <= args.duels <= _MOST_DUELS:
        raise Refusal(
            _("--duels takes a number from {fewest_duels} to {most_duels}.").format(
                fewest_duels=_FEWEST_DUELS, most_duels=_MOST_DUELS
            )
        )
    if args.chart and args.chart.suffix.lower() not in (".html", ".htm"):
        raise Refusal(_("The chart is a web page, so end its name in .html: --chart odds.html"))


def _text(cell: tables.Cell) -> str:
    return f"*{cell}" if isinstance(cell, tables.Chance) and cell.unusual else str(cell)


def _print(table: tables.Table, console: Console) -> None:
    console.print(table.title, style="bold")
    console.print(table.note)
    grid = Grid(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column, header in enumerate(table.header):
        chances = any(isinstance(row[column], tables.Chance) for row in table.rows)
        grid.add_column(header, justify="right" if chances else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_text, row))
    console.print(grid if table.rows else "")


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    _check(args)
    cast = game.cast(args.roster)
    chosen = [cast.find(name) for name in args.names]
    gc.set_threshold(_OBJECTS_PER_COLLECTION)  # or a fifth of the time goes on scanning caches
    found = survey(cast.characters, chosen, game.settings, args.duels, args.seed)
    if args.chart:
        names = _(" and ").join(who["name"] for who in chosen)
        title = f"{game.title}: {_('odds')}" + (f" — {names}" if names else "")
        write_atomically(args.chart, chart.render(title, found.tables).encode("utf-8"))
    if args.json:
        print(json.dumps(found.json))
    else:
        console = Console(markup=False, emoji=False, highlight=False)
        for table in found.tables:
            _print(table, console)
        print(
            _("The chart is in {chart}").format(chart=args.chart)
            if args.chart
            else _("For a chart, add --chart odds.html")
        )
    for warning in cast.warnings:
        print(_("Warning: ") + warning, file=sys.stderr)
