"""larpbadge desk: the check-in page."""

import argparse
import threading
import time
import webbrowser
from contextlib import suppress

from larpbadge.desk.server import Desk
from larpbadge.gate import console
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "--port",
        action="append",
        default=[],
        help=_("one more port to use, such as a virtual badge's; may be repeated"),
    )
    console.add_board(parser)
    parser.add_argument(
        "--http-port",
        type=int,
        default=0,
        help=_("the page's port (default: any free one)"),
    )
    parser.add_argument(
        "--no-browser",
        action="store_true",
        help=_("only print the page's address"),
    )


def run(args: argparse.Namespace) -> None:
    with Desk(args.game, args.port, args.board, args.oled, args.http_port) as desk:
        url = desk.page.url
        with suppress(KeyboardInterrupt):
            print(
                _("The desk is at {url}\nKeep this window open. Ctrl-C closes the desk.").format(
                    url=url
                ),
                flush=True,
            )
            if not args.no_browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            while True:
                time.sleep(60)  # on Windows, Ctrl-C ends a sleep but not a wait on a lock
