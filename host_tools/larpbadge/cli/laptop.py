"""`larpbadge laptop`: which badge numbers this copy of the game folder gives out."""

import argparse

from larpbadge.game.folder import open_game
from larpbadge.gate import console, entries
from larpbadge.language import _
from larpbadge.record import laptops, register


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "--first",
        type=int,
        metavar="N",
        help=_("number badges from N, such as 1 on one laptop and 101 on another"),
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    if args.first is not None:
        entries.number_from(game, args.first)
    number = next(laptops.free_numbers(game, register.read(game)))
    print(_("The next new badge here gets number {number}.").format(number=number))
