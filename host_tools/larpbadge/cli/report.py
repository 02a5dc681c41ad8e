"""`larpbadge report`: the game's chronicle, from the reads in its folder."""

import argparse
import sys
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.language import tr
from larpbadge.printing.output import save_all, written_in
from larpbadge.record import archive
from larpbadge.report.chronicle import chronicle
from larpbadge.report.page import page
from larpbadge.report.workbook import workbook


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=tr("the game folder", "папка игры"))
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help=tr("where to save; GAME/report by default", "куда сохранить; обычно GAME/report"),
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    records = archive.records(game)
    if not records:
        raise Refusal(
            tr(
                f"No badge has been read into {game.path}, so there is nothing to report. "
                "Plug the badges in and run `larpbadge pull`.",
                f"В папку {game.path} не считан ни один бейдж, и хронику составить не из чего. "
                "Подключите бейджи и запустите `larpbadge pull`.",
            )
        )
    with written_in(args.language or game.settings["language"]):
        told = chronicle(game.title, records)
        html, xlsx = page(told), workbook(told)
    if told.stale:
        print(
            tr(
                "Warning: not read since check-in, so run `larpbadge pull` on them: ",
                "Внимание: не считаны после регистрации, запустите для них `larpbadge pull`: ",
            )
            + ", ".join(told.stale),
            file=sys.stderr,
        )
    folder = args.out or game.path / "report"
    save_all(
        [
            (folder / "report.html", html, tr("open it in a browser", "откройте в браузере")),
            (folder / "report.xlsx", xlsx, tr("the same as a spreadsheet", "то же в виде таблицы")),
        ]
    )
