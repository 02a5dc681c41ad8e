"""`larpbadge checkin`: load a character onto a badge, or prepare many at once."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.checkin import CheckedIn, check_in, check_in_next
from larpbadge.language import N_, _
from larpbadge.usb.install import Prepared, prepare
from larpbadge.usb.progress import Progress

_PERMISSIONS = {
    "overwrite": N_("load over a badge that has been played; it is backed up first"),
    "replace": N_("the character's badge is lost or broken: carry on from its last read"),
    "fresh": N_("start the character anew, with a whole card and no wounds"),
    "rename": N_("NAME is a character's new name; cells and wounds stay"),
    "unrelated": N_("NAME is not the character on record whom it resembles"),
    "keep": N_("a lost badge has been found: go on from its own game, not its replacement's"),
    "earlier": N_("the last read is lost: carry on from the one before"),
    "twice": N_("let a character be both on its own badge and a spare on another"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument("name", nargs="?", metavar="NAME", help=_("the character's name"))
    console.add_ports(
        parser,
        _(
            "every badge that is plugged in: update those issued, and give the others to the "
            "characters who are waiting"
        ),
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument(
        "--firmware-only",
        action="store_true",
        help=_("install the firmware and load nobody"),
    )
    kind.add_argument(
        "--master",
        action="store_true",
        help=_("make a master's badge, which shows every badge's codes"),
    )
    console.add_board(parser)
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=_("read this file in place of the game's roster"),
    )
    for permission, text in _PERMISSIONS.items():
        parser.add_argument(f"--{permission}", action="store_true", help=_(text))
    console.add_json(parser)


def _check_usage(args: argparse.Namespace) -> None:
    named, several = args.name is not None, args.all or len(args.port) > 1
    if named and (several or args.master or args.firmware_only):
        raise Refusal(
            _(
                "A character goes onto one badge. Leave out NAME, or else --all, --master, "
                "--firmware-only and any second --port."
            )
        )
    if not (named or several or args.master or args.firmware_only):
        raise Refusal(_("Name the character, or add --all, --master or --firmware-only."))
    if args.master and args.all:
        raise Refusal(_("A master's badge opens every other, so name each with --port, not --all."))
    if not named and (args.keep or args.earlier or args.unrelated):
        raise Refusal(_("--keep, --earlier and --unrelated are for one character. Give its name."))
    if not named and (args.rename or args.replace or args.fresh and not args.master):
        raise Refusal(_("--rename, --replace and --fresh are for one character. Give its name."))


def _text(done: CheckedIn | Prepared) -> str:
    if isinstance(done, CheckedIn) and done.outcome:
        outcome = {
            "new": _("loaded"),
            "same": _("already up to date"),
            "updated": _("updated; cells and wounds kept"),
            "replaced": _("restored"),
        }[done.outcome]
        badge = console.badge_name(done.number, done.chip_id)
        first = f"{badge}: {done.name or console.master_name()}, {outcome}."
        first += _(" Verified.") * done.verified
    else:
        first = console.badge_name(None, done.chip_id) + _(" is ready.")
        if isinstance(done, CheckedIn):
            first += _(" Nobody is waiting for one.")
    installed = _(" Firmware installed.") * done.installed
    return console.paragraph(
        first,
        _("Board: ") + f"{done.board}.{installed}",
        *console.battery_lines(done.battery),
        *console.sign_lines(done.signs if isinstance(done, CheckedIn) else []),
        *done.notes,
    )


def _json(done: CheckedIn | Prepared) -> dict[str, Any]:
    result = asdict(done)
    tampering = [sign["kind"] for sign in result.pop("signs", [])]
    return {"badge": result.pop("chip_id"), **result, "tampering": tampering}


def run(args: argparse.Namespace) -> int:
    game = open_game(args.game)
    _check_usage(args)
    cast = None if args.firmware_only else game.cast(args.roster)
    if cast and args.name is not None:
        cast.find(args.name)
    for warning in cast.warnings if cast else ():
        print(_("Warning: ") + warning, file=sys.stderr)
    allow = {permission for permission in _PERMISSIONS if getattr(args, permission)}

    def work(port: str, progress: Progress) -> CheckedIn | Prepared:
        common = {"board": args.board, "oled": args.oled, "progress": progress}
        if cast is None:
            return prepare(port, game, named=not args.all, **common)
        if args.name is None and not args.master:
            return check_in_next(game, port, cast=cast, allow=allow, **common)
        return check_in(game, args.name, port, cast=cast, allow=allow, **common)

    chosen = console.chosen_ports(args, game.path, args.all)
    return console.on_each(args, chosen, work, _json, _text)
