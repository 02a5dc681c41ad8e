"""`larpbadge status`: read one badge and leave it running."""

import argparse
import json
import sys
from pathlib import Path

from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.describe import describe
from larpbadge.gate.readback import look
from larpbadge.language import _
from larpbadge.usb.progress import quiet


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", default="auto", metavar="PORT", help=console.port_help())
    parser.add_argument(
        "--game",
        type=Path,
        metavar="GAME",
        help=_("also compare with this game folder's last read, and save this read there"),
    )
    console.add_json(parser)


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game) if args.game else None
    with console.progress_display() as for_port:
        found = look(args.port, game, for_port(args.port) if sys.stderr.isatty() else quiet)
    print(json.dumps(found.as_json()) if args.json else describe(found))
