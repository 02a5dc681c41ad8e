"""`larpbadge pull`: read badges into the game folder."""

import argparse

from larpbadge.game.folder import open_game
from larpbadge.gate import console, entries
from larpbadge.gate.describe import describe
from larpbadge.gate.readback import Visit, pull
from larpbadge.language import _
from larpbadge.usb.progress import Progress


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    console.add_ports(
        parser,
        _("every badge that is plugged in; the default without --port"),
    )
    parser.add_argument("--back", action="store_true", help=_("mark them as handed back"))
    console.add_json(parser)


def run(args: argparse.Namespace) -> int:
    game = open_game(args.game)
    args.all = args.all or not args.port

    def work(port: str, progress: Progress) -> Visit:
        found = pull(game, port, progress)
        if args.back and found.holding:
            entries.hand_back(game, found.holding)
        return found

    return console.on_each(
        args,
        console.chosen_ports(args, game.path, args.all),
        work,
        Visit.as_json,
        describe,
    )
