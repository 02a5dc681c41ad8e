"""`larpbadge merge`: add what another laptop's copy of the game folder has on record."""

import argparse
from pathlib import Path

from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.merge import merge
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "other", type=Path, metavar="OTHER", help=_("a copy of the folder; it is only read")
    )


def run(args: argparse.Namespace) -> None:
    print("\n".join(merge(open_game(args.game), args.other)))
