"""`larpbadge demo`: a sample game on two virtual badges, played on one page."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from larpbadge import language
from larpbadge.cli.virtual import add_board_options
from larpbadge.errors import Refusal
from larpbadge.game.folder import CONFIG, create_game, open_game
from larpbadge.gate.checkin import check_in
from larpbadge.gate.console import progress_display
from larpbadge.language import _

_MARK = "virtual-badges"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        metavar=_("FOLDER"),
        help=_("keep the game and the badges here, to go on later; otherwise nothing is kept"),
    )
    add_board_options(parser)


def run(args: argparse.Namespace) -> None:
    from larpbadge.virtual.interpreter import require_unix

    require_unix()
    from larpbadge.virtual.device import VirtualBadge
    from larpbadge.virtual.page import show
    from larpbadge.virtual.world import World

    with ExitStack() as stack:
        folder = args.folder or Path(stack.enter_context(tempfile.TemporaryDirectory())) / "Demo"
        if not (folder / CONFIG).exists():
            create_game(folder, "both", language.current())
            (folder / _MARK).mkdir(exist_ok=True)
        elif not (folder / _MARK).is_dir():
            raise Refusal(
                _(
                    "{folder} holds a real game, and the demo would issue badges in it. Name a new "
                    "folder."
                ).format(folder=folder)
            )
        game, world, badges = open_game(folder), World(args.seed), {}
        # Two fencers, if there are any, so that every activity can be tried.
        cast = sorted(game.cast().characters, key=lambda character: not character.get("level"))
        with progress_display() as progress:
            for number, character in enumerate(cast[:2], 1):
                seed = None if args.seed is None else args.seed + number
                home, name = folder / _MARK / str(number), character["name"]
                badge = VirtualBadge(
                    home, args.board, seed, oled=args.oled, game=folder, world=world
                )
                badges[name] = stack.enter_context(badge)
                board, oled = badge.board["id"], badge.flash.oled
                check_in(game, name, badge.port, board=board, oled=oled, progress=progress(name))
        for badge in badges.values():
            if not badge.lit:  # it dozed off during the other's check-in
                badge.press("a")
        print(_("The game's folder is {folder}").format(folder=folder))
        show(badges, browser=not args.no_browser)
