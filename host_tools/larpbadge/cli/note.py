"""`larpbadge note`: write down a wound, a death or a note for a character who is on paper."""

import argparse

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import console, entries
from larpbadge.language import _
from larpbadge.record import register


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument("name", metavar="NAME", help=_("the character's name"))
    parser.add_argument("text", nargs="?", default="", metavar="TEXT", help=_("what happened"))
    parser.add_argument(
        "--state", choices=entries.PAPER_STATES, help=_("the character's state from then on")
    )
    parser.add_argument(
        "--at", metavar="HH:MM", help=_("when, within the last day; by default now")
    )
    parser.add_argument(
        "--strike", type=int, metavar="N", help=_("take back the character's note number N")
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    if args.text or args.state:
        unix = entries.last_time(args.at) if args.at else None
        entries.write_down(game, game.cast(), args.name, args.state, args.text, unix)
    person = register.read(game).person(args.name)
    name = person.name if person else game.cast().find(args.name)["name"]
    notes = list(person.paper) if person else []
    if args.strike is not None:
        if not 1 <= args.strike <= len(notes):
            raise Refusal(
                _("{name} has no note number {number}.").format(name=name, number=args.strike)
            )
        entries.strike(game, notes.pop(args.strike - 1)["entry"])
    lines = [f"{number}. {console.paper_line(note)}" for number, note in enumerate(notes, 1)]
    print(console.paragraph(f"{name}:", *lines or [_("Nothing is written down.")]))
