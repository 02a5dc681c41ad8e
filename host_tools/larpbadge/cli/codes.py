"""`larpbadge codes`: list the one-time codes that open each badge's master's menu."""

import argparse
import json

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.language import _
from larpbadge.record.codes import sheets
from larpbadge.record.register import same_name

_MOST = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "badge",
        nargs="?",
        metavar="BADGE",
        help=_("a badge's number or its character's name; by default every badge"),
    )
    parser.add_argument(
        "--count",
        type=int,
        default=10,
        metavar="N",
        help=_("how many codes for each badge (10)"),
    )
    parser.add_argument(
        "--first",
        type=int,
        metavar="N",
        help=_("start at this code; by default at the first that was unused at the last read"),
    )
    console.add_json(parser)


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    if not 1 <= args.count <= _MOST or (args.first is not None and args.first < 1):
        raise Refusal(
            _("--count must be from 1 to {most}, and --first 1 or more.").format(most=_MOST)
        )
    found = sheets(game, args.count, args.first)
    if args.badge is not None:
        numbered = [sheet for sheet in found if str(sheet.number) == args.badge.lstrip("0")]
        found = numbered or [sheet for sheet in found if same_name(sheet.name, args.badge)]
        if not found:
            raise Refusal(
                _("No badge in play is “{badge}”. `larpbadge badges` lists them.").format(
                    badge=args.badge
                )
            )
    if args.json:
        badges = [
            {**vars(sheet), "codes": [{"index": i, "code": code} for i, code in sheet.codes]}
            for sheet in found
        ]
        print(json.dumps({"badges": badges}))
        return
    for sheet in found:
        codes = [f"{index:>3}: {code}" for index, code in sheet.codes]
        rows = ("  ".join(codes[start : start + 5]) for start in range(0, len(codes), 5))
        print(console.paragraph(f"{console.badge_name(sheet.number, '')}: {sheet.name}", *rows))
    if not found:
        print(_("No badge has been checked in yet."))
