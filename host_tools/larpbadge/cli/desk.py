"""larpbadge desk: the masters' page."""

import argparse
import os
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from larpbadge import language
from larpbadge.desk import library
from larpbadge.desk.server import USUAL_PORT, Desk
from larpbadge.gate import console
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        type=Path,
        metavar="GAME",
        help=_("the game folder; without it, a game is made or opened on the page"),
    )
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
        help=_("the page's port (default: {port}, or else any free one)").format(port=USUAL_PORT),
    )
    parser.add_argument(
        "--no-browser",
        action="store_true",
        help=_("only print the page's address"),
    )


def _is_first(stack: ExitStack) -> bool:
    """A second double click must not start a second desk, which would compete for the ports."""
    try:
        library.folder().mkdir(parents=True, exist_ok=True)
        stack.enter_context(FileLock(library.folder() / ".desk.lock", timeout=0))
    except Timeout:
        return False
    except OSError:
        pass  # a folder that cannot be written is reported when a game is made in it
    return True


def run(args: argparse.Namespace) -> None:
    notes = library.notes()
    if not (args.game or args.language or os.environ.get("LARPBADGE_LANGUAGE")):
        language.use(notes.get("language"))
    double_click = not (args.game or args.port or args.no_browser) and args.http_port is None
    with ExitStack() as stack:
        if double_click and not _is_first(stack) and (url := notes.get("url")):
            print(_("The desk is already running at {url}").format(url=url))
            webbrowser.open(url)
            return
        desk = Desk(args.game, args.port, args.board, args.oled, args.http_port)
        url = stack.enter_context(desk).page.url
        if double_click:
            library.remember({"url": url})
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
