"""`larpbadge pull`: read badges into the game folder."""

import argparse

from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.describe import describe
from larpbadge.gate.readback import Visit, pull
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    console.add_ports(
        parser,
        _("every badge that is plugged in; the default without --port"),
    )
    console.add_json(parser)


def run(args: argparse.Namespace) -> int:
    game = open_game(args.game)
    args.all = args.all or not args.port
    return console.on_each(
        args,
        console.chosen_ports(args, game.path, args.all),
        lambda port, progress: pull(game, port, progress),
        Visit.as_json,
        describe,
    )
