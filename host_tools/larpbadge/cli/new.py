"""`larpbadge new`: make a game folder."""

import argparse
from pathlib import Path

from larpbadge import language, rulesets
from larpbadge.game.folder import create_game
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the folder to make"))
    parser.add_argument(
        "--rules",
        choices=rulesets.choices(),
        default=rulesets.ALL_LISTED,
        help=_("house: fights with the card; sword: duels, the Line and shots; both (the default)"),
    )


def run(args: argparse.Namespace) -> None:
    game = create_game(args.game, args.rules, language.current())
    print(
        _(
            "Made the game in {path}. Next:\n  1. Put your characters in roster.csv, or save your "
            "own table there as roster.xlsx.\n  2. Look through the settings in game.toml.\n  3. "
            'Run: larpbadge check "{path}"\nKeep game.key from the players: the masters\' codes '
            "come from it."
        ).format(path=game.path)
    )
    for part in game.parts:
        for step in part.next_steps():
            print(step)
