"""`larpbadge odds`: what the cast's numbers mean, in tables and a chart."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.folder import open_game
from larpbadge.language import tr
from larpbadge.odds import chart, tables
from larpbadge.odds.pair_tables import pair_tables
from larpbadge.odds.survey import survey

_FEWEST_DUELS, _MOST_DUELS = 100, 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=tr("the game folder", "папка игры"))
    names = parser.add_argument(
        "names",
        nargs="+",
        default=[],
        metavar="NAME",
        help=tr(
            "none: the whole cast and its outliers; one: that character against each of the "
            "others; two: one against the other, in full",
            "без имени — все персонажи и кто из них выбивается; одно имя — этот персонаж против "
            "каждого; два — один против другого, подробно",
        ),
    )
    # With nargs="*", Python 3.11 rejects names that come after an option.
    names.required = False
    parser.usage = "%(prog)s GAME [NAME [NAME]] [--chart FILE.html] [--json] [...]"
    parser.add_argument(
        "--chart",
        type=Path,
        metavar="FILE.html",
        help=tr(
            "also save the charts and tables as a page that opens in any browser",
            "сохранить диаграммы и таблицы в страницу, которая откроется в любом браузере",
        ),
    )
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=tr("try this file in place of the game's roster", "взять этот файл вместо сетки игры"),
    )
    parser.add_argument(
        "--duels",
        type=int,
        metavar="N",
        help=tr(
            "dice duels to simulate for each figure: four times as many halve the error",
            "сколько дуэлей моделировать на каждое число: вчетверо больше — вдвое точнее",
        ),
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=1,
        metavar="N",
        help=tr("throw other dice in the simulation", "моделировать с другими бросками"),
    )
    parser.add_argument(
        "--json", action="store_true", help=tr("print JSON, for scripts", "вывести JSON")
    )


def _check(args: argparse.Namespace) -> None:
    if len(args.names) > 2:
        raise Refusal(
            tr(
                'Name two characters at most. Put a name with spaces in quotes: "Old Tom".',
                'Укажите не больше двух персонажей. Имя с пробелом берите в кавычки: "Старый Том".',
            )
        )
    if args.duels is not None and not _FEWEST_DUELS <= args.duels <= _MOST_DUELS:
        raise Refusal(
            tr(
                f"--duels takes a number from {_FEWEST_DUELS} to {_MOST_DUELS}.",
                f"Для --duels нужно число от {_FEWEST_DUELS} до {_MOST_DUELS}.",
            )
        )
    if args.chart and args.chart.suffix.lower() not in (".html", ".htm"):
        raise Refusal(
            tr(
                "The chart is a web page, so end its name in .html: --chart odds.html",
                "Диаграмма — это веб-страница, её имя кончается на .html: --chart шансы.html",
            )
        )


def _tables(found: dict[str, Any]) -> list[tables.Table]:
    if "pair" in found:
        shown = pair_tables(found["pair"])
    else:
        shown = tables.cast_tables(found) if "cast" in found else tables.character_tables(found)
    if "three_throws" in found:
        shown.append(tables.throws_table(found["three_throws"]))
    return shown


def _print(table: tables.Table, console: Console) -> None:
    console.print(table.title, style="bold")
    console.print(table.note)
    grid = Grid(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column, header in enumerate(table.header):
        chances = any(isinstance(row[column], tables.Chance) for row in table.rows)
        grid.add_column(header, justify="right" if chances else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*("*" * getattr(cell, "unusual", False) + str(cell) for cell in row))
    console.print(grid if table.rows else "")


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    _check(args)
    cast = game.cast(args.roster)
    chosen = [cast.find(name) for name in args.names]
    found = survey(cast.characters, chosen, game.settings, args.duels, args.seed)
    shown = _tables(found)
    if args.chart:
        names = tr(" and ", " и ").join(who["name"] for who in chosen)
        title = f"{game.title}: {tr('odds', 'шансы')}" + f" — {names}" * bool(names)
        write_atomically(args.chart, chart.render(title, shown).encode("utf-8"))
    if args.json:
        print(json.dumps(found))
    else:
        console = Console(markup=False, emoji=False, highlight=False)
        for table in shown:
            _print(table, console)
        print(
            tr(f"The chart is in {args.chart}", f"Диаграмма сохранена в {args.chart}")
            if args.chart
            else tr(
                "For a chart, add --chart odds.html", "Для диаграммы добавьте --chart шансы.html"
            )
        )
    for warning in cast.warnings:
        print(tr("Warning: ", "Внимание: ") + warning, file=sys.stderr)
