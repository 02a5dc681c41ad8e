"""`larpbadge virtual`: virtual badges, on a web page or driven by lines of text."""

import argparse
import io
import sys
from contextlib import ExitStack
from pathlib import Path

from larpbadge.boards import OLEDS, board_names
from larpbadge.errors import Refusal
from larpbadge.language import _

_MOST_BADGES = 64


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
    parser.add_argument(
        "--badges",
        type=int,
        metavar="N",
        help=_("so many badges, which share time and the air, in FOLDER/1, FOLDER/2 and so on"),
    )


def seed_of(number: int, seed: int | None) -> int | None:
    """Each of several badges has dice of its own."""
    return None if seed is None else seed + number


def run(args: argparse.Namespace) -> None:
    if args.badges is not None and not 1 <= args.badges <= _MOST_BADGES:
        raise Refusal(_("--badges takes a number from 1 to {most}.").format(most=_MOST_BADGES))
    from larpbadge.virtual.interpreter import require_unix

    require_unix()
    from larpbadge.virtual import headless
    from larpbadge.virtual.device import VirtualBadge
    from larpbadge.virtual.world import World

    if args.badges:
        numbers = range(1, args.badges + 1)
        seeds = {args.folder / str(number): seed_of(number, args.seed) for number in numbers}
    else:
        seeds = {args.folder: args.seed}
    world, badges = World(args.seed), {}
    with ExitStack() as stack:
        for folder, seed in seeds.items():
            badge = VirtualBadge(
                folder,
                args.board,
                seed,
                oled=args.oled,
                game=args.game,
                world=world,
                throttle=args.throttle,
                powered=False,
            )
            badges[folder.resolve().name] = stack.enter_context(badge)
        for badge in badges.values():  # together, or the first would be dark before the last is up
            badge.power(True, settle=False)
        badge.wait(0)
        if not args.headless:
            from larpbadge.virtual.page import show

            return show(badges, browser=not args.no_browser)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace")
        if args.badges:
            headless.serve_crowd(list(badges.values()), sys.stdin, sys.stdout)
        else:
            headless.serve(badge, sys.stdin, sys.stdout)
