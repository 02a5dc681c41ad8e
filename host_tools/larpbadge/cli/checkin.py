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
from larpbadge.language import tr
from larpbadge.usb.install import Prepared, prepare
from larpbadge.usb.progress import Progress

_PERMISSIONS = {
    "overwrite": (
        "load over a badge that has been played; it is backed up first",
        "загрузить поверх бейджа, на котором играли; сначала он будет сохранён",
    ),
    "replace": (
        "the character's badge is lost or broken: carry on from its last read",
        "бейдж персонажа потерян или сломан: продолжить с последнего считывания",
    ),
    "fresh": (
        "start the character anew, with a whole card and no wounds",
        "начать персонажа заново: целая карточка, без ранений",
    ),
    "rename": (
        "NAME is the new name of the character on this badge; cells and wounds stay",
        "NAME — новое имя персонажа на этом бейдже; клетки и ранения сохранятся",
    ),
    "twice": (
        "let a character be both on its own badge and a spare on another",
        "разрешить персонажу быть и на своём бейдже, и запасным на другом",
    ),
}


def configure(parser: argparse.ArgumentParser) -> None:
    console.add_game(parser)
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help=tr("the character's name", "имя персонажа")
    )
    console.add_ports(
        parser,
        tr(
            "every badge that is plugged in: update those issued, and give the others to the "
            "characters who are waiting",
            "все подключённые бейджи: выданные обновить, на остальные загрузить ожидающих "
            "персонажей",
        ),
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument(
        "--firmware-only",
        action="store_true",
        help=tr("install the firmware and load nobody", "только установить прошивку"),
    )
    kind.add_argument(
        "--master",
        action="store_true",
        help=tr(
            "make a master's badge, which shows every badge's codes",
            "сделать мастерский бейдж, который показывает коды всех бейджей",
        ),
    )
    console.add_board(parser)
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=tr("read this file in place of the game's roster", "взять сетку ролей из этого файла"),
    )
    for permission, text in _PERMISSIONS.items():
        parser.add_argument(f"--{permission}", action="store_true", help=tr(*text))
    console.add_json(parser)


def _check_usage(args: argparse.Namespace) -> None:
    named, several = args.name is not None, args.all or len(args.port) > 1
    if named and (several or args.master or args.firmware_only):
        raise Refusal(
            tr(
                "A character goes onto one badge. Leave out NAME, or else --all, --master, "
                "--firmware-only and any second --port.",
                "Персонаж загружается на один бейдж. Уберите либо имя, либо --all, --master, "
                "--firmware-only и второй --port.",
            )
        )
    if not (named or several or args.master or args.firmware_only):
        raise Refusal(
            tr(
                "Name the character, or add --all, --master or --firmware-only.",
                "Укажите имя персонажа или добавьте --all, --master или --firmware-only.",
            )
        )
    if args.master and args.all:
        raise Refusal(
            tr(
                "A master's badge opens every other, so name each with --port, not --all.",
                "Мастерский бейдж открывает все остальные: укажите каждый в --port, без --all.",
            )
        )
    if not named and (args.rename or args.replace or args.fresh and not args.master):
        raise Refusal(
            tr(
                "--rename, --replace and --fresh are for one character. Give its name.",
                "--rename, --replace и --fresh относятся к одному персонажу. Укажите его имя.",
            )
        )


def _text(done: CheckedIn | Prepared) -> str:
    if isinstance(done, CheckedIn) and done.outcome:
        outcome = {
            "new": tr("loaded", "загружен"),
            "same": tr("already up to date", "уже загружен, изменений нет"),
            "updated": tr("updated; cells and wounds kept", "обновлён, клетки и ранения сохранены"),
            "replaced": tr("restored", "восстановлен"),
        }[done.outcome]
        badge = console.badge_name(done.number, done.chip_id)
        first = f"{badge}: {done.name or console.master_name()}, {outcome}."
        first += tr(" Verified.", " Проверено.") * done.verified
    else:
        first = console.badge_name(None, done.chip_id) + tr(" is ready.", " готов.")
        if isinstance(done, CheckedIn):
            first += tr(" Nobody is waiting for one.", " Ожидающих персонажей нет.")
    installed = tr(" Firmware installed.", " Прошивка установлена.") * done.installed
    return console.paragraph(
        first,
        tr("Board: ", "Плата: ") + f"{done.board}.{installed}",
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
        print(tr("Warning: ", "Внимание: ") + warning, file=sys.stderr)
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
