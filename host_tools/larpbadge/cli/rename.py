"""`larpbadge rename`: say that a row of the roster is a character on record under another name."""

import argparse

from larpbadge.game.folder import open_game
from larpbadge.gate import console, entries
from larpbadge.language import _
from larpbadge.record import register


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument("old", metavar="OLD", help=_("the name on the badge"))
    parser.add_argument("new", metavar="NEW", help=_("the name in the roster"))
    parser.add_argument(
        "--join", action="store_true", help=_("NEW has had a badge too: make one record of the two")
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    old = entries.on_record(register.read(game), args.old).name
    person = entries.rename(game, old, game.cast().find(args.new), args.join)
    print(_("{old} is now {name}, with all that was played.").format(old=old, name=person.name))
    if person.out:
        print(
            _("Badge {number} takes the name at its next check-in.").format(
                number=person.out.number
            )
        )
