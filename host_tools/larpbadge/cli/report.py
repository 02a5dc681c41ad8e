"""`larpbadge report`: the game's chronicle, from the reads in its folder."""

import argparse
import contextlib
import gc
import json
import sys
from pathlib import Path

from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.language import _
from larpbadge.printing.output import save_all
from larpbadge.report import making


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help=_("where to save; GAME/report by default"),
    )
    console.add_json(parser)


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    gc.disable()  # all that is made is needed to the end, so looking for garbage only costs time
    try:
        told = making.tell(game, args.language)
        printed = making.printed(game, told, args.language)
    finally:
        gc.enable()
    for warning in printed.warnings:
        print(_("Warning: ") + warning, file=sys.stderr)
    with contextlib.redirect_stdout(sys.stderr if args.json else sys.stdout):
        save_all(args.out or game.path / "report", printed.files)
    if args.json:
        print(json.dumps(making.as_json(told)))
