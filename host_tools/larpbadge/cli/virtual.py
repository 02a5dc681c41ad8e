"""`larpbadge virtual`: one virtual badge, on a web page or driven by lines of text."""

import argparse
import io
import sys
from pathlib import Path

from larpbadge.boards import OLEDS, board_names
from larpbadge.language import _


def add_board_options(parser: argparse.ArgumentParser) -> None:
    boards = ", ".join(board_names())
    parser.add_argument(
        "--board",
        help=_("{boards}; t-display if not given").format(boards=boards),
    )
    parser.add_argument("--oled", choices=OLEDS, help=_("the mono panel's controller"))
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help=_("the same presses then give the same dice"),
    )
    parser.add_argument(
        "--no-browser",
        action="store_true",
        help=_("only print the page's address"),
    )


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        metavar=_("FOLDER"),
        help=_("keeps the badge's flash; a new one holds MicroPython and nothing else"),
    )
    add_board_options(parser)
    parser.add_argument(
        "--game",
        type=Path,
        help=_("a game folder with boards of its own"),
    )
    parser.add_argument(
        "--throttle",
        action="store_true",
        help=_("hold the port to a true 115,200 baud"),
    )
    parser.add_argument(
        "--headless",
        action="store_true",
        help=_("no page: answer lines such as `press a` on standard input with JSON"),
    )


def run(args: argparse.Namespace) -> None:
    from larpbadge.virtual.interpreter import require_unix

    require_unix()
    from larpbadge.virtual import headless
    from larpbadge.virtual.device import VirtualBadge

    with VirtualBadge(
        args.folder, args.board, args.seed, oled=args.oled, game=args.game, throttle=args.throttle
    ) as badge:
        if args.headless:
            if isinstance(sys.stdin, io.TextIOWrapper):
                sys.stdin.reconfigure(encoding="utf-8", errors="replace")
            headless.serve(badge, sys.stdin, sys.stdout)
        else:
            from larpbadge.virtual.page import show

            show({args.folder.resolve().name: badge}, browser=not args.no_browser)
