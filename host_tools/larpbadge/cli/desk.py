"""larpbadge desk: the check-in page."""

import argparse
import threading
import time
import webbrowser
from contextlib import suppress

from larpbadge.desk.server import Desk
from larpbadge.gate import console
from larpbadge.language import tr


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "--port",
        action="append",
        default=[],
        help=tr(
            "one more port to use, such as a virtual badge's; may be repeated",
            "дополнительный порт, например виртуального бейджа; можно несколько раз",
        ),
    )
    console.add_board(parser)
    parser.add_argument(
        "--http-port",
        type=int,
        default=0,
        help=tr("the page's port (default: any free one)", "порт страницы (по умолчанию любой)"),
    )
    parser.add_argument(
        "--no-browser",
        action="store_true",
        help=tr("only print the page's address", "только показать адрес страницы"),
    )


def run(args: argparse.Namespace) -> None:
    with Desk(args.game, args.port, args.board, args.oled, args.http_port) as desk:
        url = desk.page.url
        with suppress(KeyboardInterrupt):
            print(
                tr(
                    f"The desk is at {url}\nKeep this window open. Ctrl-C closes the desk.",
                    f"Страница регистрации: {url}\nНе закрывайте это окно. Выход — Ctrl-C.",
                ),
                flush=True,
            )
            if not args.no_browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            while True:
                time.sleep(60)  # on Windows, Ctrl-C ends a sleep but not a wait on a lock
