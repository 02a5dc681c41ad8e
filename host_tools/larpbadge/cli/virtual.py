"""`larpbadge virtual`: one virtual badge, on a web page or driven by lines of text."""

import argparse
import io
import sys
from pathlib import Path

from larpbadge.boards import OLEDS, board_names
from larpbadge.language import tr


def add_board_options(parser: argparse.ArgumentParser) -> None:
    boards = ", ".join(board_names())
    parser.add_argument(
        "--board",
        help=tr(f"{boards}; t-display if not given", f"{boards}; по умолчанию t-display"),
    )
    parser.add_argument(
        "--oled", choices=OLEDS, help=tr("the mono panel's controller", "контроллер OLED-экрана")
    )
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help=tr("the same presses then give the same dice", "те же нажатия дадут те же кубики"),
    )
    parser.add_argument(
        "--no-browser",
        action="store_true",
        help=tr("only print the page's address", "только напечатать адрес страницы"),
    )


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        metavar=tr("FOLDER", "ПАПКА"),
        help=tr(
            "keeps the badge's flash; a new one holds MicroPython and nothing else",
            "хранит память бейджа; в новой есть только MicroPython",
        ),
    )
    add_board_options(parser)
    parser.add_argument(
        "--game",
        type=Path,
        help=tr("a game folder with boards of its own", "папка игры со своими платами"),
    )
    parser.add_argument(
        "--throttle",
        action="store_true",
        help=tr("hold the port to a true 115,200 baud", "настоящая скорость порта: 115 200 бод"),
    )
    parser.add_argument(
        "--headless",
        action="store_true",
        help=tr(
            "no page: answer lines such as `press a` on standard input with JSON",
            "без страницы: отвечать в JSON на строки вроде `press a` со стандартного ввода",
        ),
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
