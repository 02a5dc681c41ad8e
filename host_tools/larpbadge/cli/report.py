"""`larpbadge report`: the game's chronicle, from the reads in its folder."""

import argparse
import sys
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.language import _, speaking
from larpbadge.printing.output import Made, save_all
from larpbadge.record import archive
from larpbadge.report.chronicle import chronicle
from larpbadge.report.page import page
from larpbadge.report.workbook import workbook


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help=_("where to save; GAME/report by default"),
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    records = archive.records(game)
    if not records:
        raise Refusal(
            _(
                "No badge has been read into {path}, so there is nothing to report. Plug the "
                "badges in and run `larpbadge pull`."
            ).format(path=game.path)
        )
    with speaking(args.language or game.settings["language"]):
        told = chronicle(game, records)
        html, xlsx = page(told), workbook(told)
    if told.stale:
        print(
            _("Warning: not read since check-in, so run `larpbadge pull` on them: ")
            + ", ".join(told.stale),
            file=sys.stderr,
        )
    made = [
        Made("report.html", html, _("open it in a browser")),
        Made("report.xlsx", xlsx, _("the same as a spreadsheet")),
    ]
    save_all(args.out or game.path / "report", made)
