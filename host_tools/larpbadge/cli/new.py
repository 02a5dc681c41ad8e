"""`larpbadge new`: make a game folder."""

import argparse
from pathlib import Path

from larpbadge import language
from larpbadge.game.folder import create_game
from larpbadge.game.options import RULES
from larpbadge.language import tr


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", type=Path, metavar="GAME", help=tr("the folder to make", "какую папку создать")
    )
    parser.add_argument(
        "--rules",
        choices=RULES,
        default="both",
        help=tr(
            "house: fights with the card; sword: duels, the Line and shots; both (the default)",
            "house — драки по карточке; sword — дуэли, Линия и стрельба; both — всё (по умолчанию)",
        ),
    )


def run(args: argparse.Namespace) -> None:
    game = create_game(args.game, args.rules, language.current())
    print(
        tr(
            f"Made the game in {game.path}. Next:\n"
            "  1. Put your characters in roster.csv, or save your own table there as roster.xlsx.\n"
            "  2. Look through the settings in game.toml.\n"
            f'  3. Run: larpbadge check "{game.path}"\n'
            "Keep game.key from the players: the masters' codes come from it.",
            f"Игра создана в папке {game.path}. Дальше:\n"
            "  1. Впишите персонажей в roster.csv или положите рядом свою таблицу roster.xlsx.\n"
            "  2. Просмотрите настройки в game.toml.\n"
            f'  3. Выполните: larpbadge check "{game.path}"\n'
            "Не показывайте игрокам game.key: из него получаются коды мастеров.",
        )
    )
    if game.moves_path:
        print(
            tr(
                f"For spoken fencing, put your game's moves in {game.moves_path.name}.",
                f"Для палочковой модели впишите приёмы своей игры в {game.moves_path.name}.",
            )
        )
