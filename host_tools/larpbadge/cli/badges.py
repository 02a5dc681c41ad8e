"""`larpbadge badges`: who holds which badge, who is waiting, and what is plugged in."""

import argparse
import json
import sys
from typing import Any

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import console
from larpbadge.gate.console import when
from larpbadge.language import _
from larpbadge.record import casting, register
from larpbadge.record.loads import outdated
from larpbadge.record.model import Holding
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
        "erased": _("wiped"),
        "reissued": _("reissued"),
    }[holding.status]
    notes = [
        status,
        _("handed back") if holding.on_chip and holding.back_at else "",
        _("holds play that its replacement lacks") if holding.stranded else "",
        _("changed since: check in again") if stale else "",
        *(sign.text() for sign in holding.signs),
    ]
    name = holding.name or console.master_name()
    if holding.in_play is not holding.person:
        name += f" > {holding.playing}"
    state, read = console.how_they_are(holding.state, holding.conditions), when(holding.read_at)
    return [str(holding.number), name, holding.player, state, read, "; ".join(filter(None, notes))]


def _json(holding: Holding, stale: bool) -> dict[str, Any]:
    shown = {key: getattr(holding, key) for key in _SHOWN}
    tampering = [sign.kind for sign in holding.signs]
    return {
        "badge": holding.chip_id,
        **shown,
        "handed_back": holding.back_at,
        "outdated": stale,
        "tampering": tampering,
    }


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    book = register.read(game)
    shown = sorted((h for h in book.holdings if h.live or args.history), key=lambda h: h.number)
    try:
        cast = game.cast()
        waiting = [character["name"] for character in casting.waiting(book, cast)]
        doubts = casting.doubts(book, cast) | casting.twins(book, cast)
        stale = {holding for holding in shown if outdated(game, cast, holding)}
    except Refusal as refusal:  # a mistake in the roster must not hide who holds what
        print(refusal, file=sys.stderr)
        waiting, stale, doubts = None, set(), {}
    stale |= {holding for holding in shown if holding.number in book.shared_numbers}
    attached = ports.attached(game_folder=game.path)
    if args.json:
        badges = [_json(holding, holding in stale) for holding in shown]
        print(json.dumps({"badges": badges, "waiting": waiting, "attached": attached}))
        return
    if shown:
        headers = [_("No."), _("Character"), _("Player"), _("State"), _("Last read"), ""]
        print(console.table(headers, [_row(h, h in stale) for h in shown]))
        out = sum(holding.status == "held" and not holding.back_at for holding in shown)
        print(_("Still out: {count}.").format(count=out))
    else:
        print(_("No badge has been checked in yet."))
    if waiting:
        print(_("Waiting") + f" ({len(waiting)}): " + ", ".join(waiting))
    for name, person in doubts.items():
        question = _("Is {name} the new name of {old}? If so, say it with `larpbadge rename`.")
        print(question.format(name=name, old=person.name))
    if attached:
        print(_("Plugged in: ") + ", ".join(attached))
