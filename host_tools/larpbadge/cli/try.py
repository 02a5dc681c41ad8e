"""`larpbadge try`: play a timeline through the badge's own rules."""

import argparse
import json
import sys
from pathlib import Path

from larpbadge import rulesets
from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE
from larpbadge.game.folder import open_game
from larpbadge.language import _
from larpbadge.tables.encoding import decode


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _(
        "The timeline comes from standard input. A line is MM:SS and an action's label, or MM:SS "
        "alone to look."
    )
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help=_("play this character of the roster, and not one with the defaults"),
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))
    parser.add_argument(
        "--seed", type=int, metavar="N", help=_("the same number gives the same dice")
    )


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    players = rulesets.parts(game.rules, "trying")
    if not players:
        raise Refusal(
            _("{folder} has no rules.toml, so there is nothing to try. Add one.").format(
                folder=game.path
            )
        )
    character = game.cast().find(args.name) if args.name else None
    if sys.stdin.isatty():
        print(_("Type lines like 0:00 I am hit, and an empty line to end."), file=sys.stderr)
        text = "".join(iter(lambda: sys.stdin.readline().strip("\r\n") + "\n", "\n"))
    else:
        data = sys.stdin.buffer.read(MEGABYTE + 1)
        if len(data) > MEGABYTE:
            raise Refusal(_("The timeline is longer than 1 MB. Split it."))
        text = decode(data)
    answers = players[0].play(game, character, text, args.seed)
    if args.json:
        print(json.dumps([entry for entry, said in answers]))
    else:
        print("\n".join(said for entry, said in answers))
