"""`larpbadge new`: make a game folder."""

import argparse
from pathlib import Path

from larpbadge import language, rulesets
from larpbadge.errors import Refusal
from larpbadge.game.folder import create_game
from larpbadge.game.part import Start, load_parts
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the folder to make"))
    parser.add_argument(
        "--rules",
        choices=rulesets.choices(),
        default=rulesets.ALL_LISTED,
        help=_(
            "house: fights with the card; sword: duels, the Line and shots; both (the default); "
            "own: your rules, in rules.toml"
        ),
    )
    starts = [each for rules in rulesets.choices() for each in _starts(rules)]
    parser.add_argument(
        "--start",
        choices=[each.key for each in starts],
        help=_("with --rules own, the sample to begin with. ")
        + "; ".join(f"{each.key} — {each.title}" for each in starts),
    )


def _starts(rules: str) -> list[Start]:
    return [each for part in load_parts(Path(), rules) for each in part.starts()]


def run(args: argparse.Namespace) -> None:
    if args.start and args.start not in [each.key for each in _starts(args.rules)]:
        raise Refusal(_("--start is a sample of your own rules. Add --rules own."))
    game = create_game(args.game, args.rules, language.current(), start=args.start or "")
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
