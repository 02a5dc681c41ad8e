"""`larpbadge wipe`: back a badge up and blank it for the next game."""

import argparse

from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.readback import Visit, wipe
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    console.add_ports(parser, _("every badge that is plugged in"))
    console.add_json(parser)


def _text(found: Visit) -> str:
    badge = console.badge_name(found.number, found.chip_id)
    if found.backup is None:
        return _("{badge} is blank: it held no game.").format(badge=badge)
    return console.paragraph(
        _("{badge} is blank.").format(badge=badge),
        _("Its game is backed up in {path}").format(path=found.backup),
        *console.sign_lines(found.signs),
    )


def run(args: argparse.Namespace) -> int:
    game = open_game(args.game)
    return console.on_each(
        args,
        console.chosen_ports(args, game.path, args.all),
        lambda port, progress: wipe(game, port, progress),
        lambda found: {**found.as_json(), "backup": found.backup and str(found.backup)},
        _text,
    )
