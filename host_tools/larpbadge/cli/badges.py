"""`larpbadge badges`: who holds which badge, who is waiting, and what is plugged in."""

import argparse
import json
import sys
from typing import Any

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.decide import when
from larpbadge.language import _
from larpbadge.record import register
from larpbadge.record.loads import outdated
from larpbadge.record.register import Holding
from larpbadge.usb import ports

_SHOWN = ("number", "name", "player", "spare", "board", "status", "since", "read_at", "state")


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "--history",
        action="store_true",
        help=_("also list replaced, wiped and reissued badges"),
    )
    console.add_json(parser)


def _row(holding: Holding, stale: bool) -> list[str]:
    status = {
        "held": "",
        "loading": _("check-in unfinished: repeat it"),
        "replaced": _("replaced"),
        "wiped": _("wiped"),
        "reissued": _("reissued"),
    }[holding.status]
    notes = [
        status,
        _("changed since: check in again") if stale else "",
        *(sign.text() for sign in holding.signs),
    ]
    name = holding.name or console.master_name()
    if holding.playing and not holding.is_of(holding.playing):
        name += f" > {holding.playing}"
    state, read = console.state_name(holding.state), when(holding.read_at)
    return [str(holding.number), name, holding.player, state, read, "; ".join(filter(None, notes))]


def _json(holding: Holding, stale: bool) -> dict[str, Any]:
    shown = {key: getattr(holding, key) for key in _SHOWN}
    tampering = [sign.kind for sign in holding.signs]
    return {"badge": holding.chip_id, **shown, "outdated": stale, "tampering": tampering}


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    book = register.read(game)
    shown = sorted((h for h in book.holdings if h.live or args.history), key=lambda h: h.number)
    try:
        cast = game.cast()
        waiting = [character["name"] for character in book.waiting(cast)]
        stale = {holding.id for holding in shown if outdated(game, cast, holding)}
    except Refusal as refusal:  # a mistake in the roster must not hide who holds what
        print(refusal, file=sys.stderr)
        waiting, stale = None, set()
    attached = ports.attached(game_folder=game.path)
    if args.json:
        badges = [_json(holding, holding.id in stale) for holding in shown]
        print(json.dumps({"badges": badges, "waiting": waiting, "attached": attached}))
        return
    if shown:
        headers = [_("No."), _("Character"), _("Player"), _("State"), _("Last read"), ""]
        print(console.table(headers, [_row(h, h.id in stale) for h in shown]))
    else:
        print(_("No badge has been checked in yet."))
    if waiting:
        print(_("Waiting") + f" ({len(waiting)}): " + ", ".join(waiting))
    if attached:
        print(_("Plugged in: ") + ", ".join(attached))
