"""larpbadge flash: a board from the shop gets MicroPython and the firmware."""

import argparse
import sys
from pathlib import Path
from typing import Any

from larpbadge.boards import load_board
from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.flashing import Flashed, Order, flash
from larpbadge.language import _
from larpbadge.usb.flash import images
from larpbadge.usb.progress import Progress


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_ports(parser, _("every board that is plugged in"))
    console.add_board(parser)
    parser.add_argument(
        "--image",
        type=Path,
        metavar="FILE",
        help=_("write this MicroPython image instead of the official one"),
    )
    parser.add_argument(
        "--game",
        type=Path,
        metavar="GAME",
        help=_("the game folder, for a backup and for the game's boards"),
    )
    parser.add_argument(
        "--erase",
        action="store_true",
        help=_("erase even a badge that holds a game"),
    )
    console.add_json(parser)


def _text(done: Flashed) -> str:
    prepared = done.prepared
    badge = console.badge_name(None, prepared.chip_id)
    saved = _("What it held is backed up in {path}").format(path=done.backup)
    return console.paragraph(
        _("{badge} is ready.").format(badge=badge),
        f"{_('Board')}: {prepared.board}. MicroPython {done.image.version or '?'}.",
        *console.battery_lines(prepared.battery),
        *([saved] if done.backup else []),
        *done.notes,
    )


def _json(done: Flashed) -> dict[str, Any]:
    return {
        "badge": done.prepared.chip_id,
        "board": done.prepared.board,
        "chip": done.image.chip,
        "micropython": done.image.version,
        "backup": done.backup and str(done.backup),
        "notes": done.notes,
    }


def run(args: argparse.Namespace) -> int:
    game = open_game(args.game) if args.game else None
    image = images.read(args.image) if args.image else None
    order = Order(game, image, args.board, args.oled, args.erase)
    if args.board:
        load_board(args.board, order.folder)

    def work(port: str, progress: Progress) -> Flashed:
        return flash(port, order, progress, lambda text: print(text, file=sys.stderr))

    chosen = console.chosen_ports(args, order.folder, args.all)
    return console.on_each(args, chosen, work, _json, _text)
