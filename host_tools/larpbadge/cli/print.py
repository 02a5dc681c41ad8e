"""`larpbadge print`: PDFs for playing on when a badge dies, and for the masters."""

import argparse
import sys
from pathlib import Path

from larpbadge.game.folder import open_game
from larpbadge.language import _
from larpbadge.printing.documents import documents, make
from larpbadge.printing.output import save_all


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=_("print only these characters' cards"),
    )
    parser.add_argument(
        "--only",
        action="append",
        metavar="{" + ",".join(document.name for document in documents()) + "}",
        help=_("make only this PDF; may be repeated"),
    )
    parser.add_argument(
        "--duplex",
        action="store_true",
        help=_("cards for two-sided printing, in place of folding"),
    )
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=_("read this file in place of the game's roster"),
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help=_("where to save; GAME/print by default"),
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    printed = make(
        game,
        args.names,
        args.only or (),
        duplex=args.duplex,
        roster=args.roster,
        written_in=args.language,
    )
    for warning in printed.warnings:
        print(_("Warning: ") + warning, file=sys.stderr)
    save_all(args.out or game.path / "print", printed.files)
    print(_("Print on A4, at actual size."))
