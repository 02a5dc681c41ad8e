"""larpbadge practice: a badge for players' phones, as files to publish."""

import argparse
import sys
from pathlib import Path

from larpbadge.browser import badges, site
from larpbadge.game.folder import open_game
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "--out",
        type=Path,
        metavar=_("FOLDER"),
        help=_("where to write it (default: GAME/practice)"),
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    folder = args.out or game.path / "practice"
    site.save(badges.practice(game), folder)
    print(
        _(
            "The practice badge is at {page}\nOpen it to try it. For the players, put that whole "
            "folder on any web site. It holds no key, no code and nothing from the roster."
        ).format(page=folder / site.FIRST_PAGE)
    )
    for warning in badges.spoilers(game):
        print(_("WARNING:"), warning, file=sys.stderr)
