"""`larpbadge print`: PDFs for playing on when a badge dies, and for the masters."""

import argparse
import re
import sys
from pathlib import Path

from larpbadge import bundle, language
from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, Game, open_game
from larpbadge.games.house.cards import cards
from larpbadge.games.sword.cards import sword_cards
from larpbadge.language import _
from larpbadge.printing.codes import code_sheet
from larpbadge.printing.guide import guide
from larpbadge.printing.output import save_all, written_in
from larpbadge.printing.people import Person, people
from larpbadge.printing.rulings import rulings
from larpbadge.printing.sheet import Sheet

PERSONAL = ("cards", "sword")
KINDS = (*PERSONAL, "guide", "rulings", "codes")
_UNUSED = {"house": "sword", "sword": "cards"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=_("print only these characters' cards"),
    )
    parser.add_argument(
        "--only",
        action="append",
        choices=KINDS,
        help=_("make only this PDF; may be repeated"),
    )
    parser.add_argument(
        "--duplex",
        action="store_true",
        help=_("cards for two-sided printing, in place of folding"),
    )
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help=_("read this file in place of the game's roster"),
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help=_("where to save; GAME/print by default"),
    )


def _kinds(args: argparse.Namespace, rules: str) -> list[str]:
    unused = _UNUSED.get(rules)
    if unused in (args.only or ()):
        raise Refusal(
            _('This game has rules = "{rules}", which has no use for --only {unused}.').format(
                rules=rules, unused=unused
            )
        )
    asked = args.only or (PERSONAL if args.names else KINDS)
    return [kind for kind in KINDS if kind in asked and kind != unused]


def _make(kind: str, game: Game, cast: Cast, chosen: list[Person], duplex: bool) -> Sheet:
    if kind == "cards":
        return cards(game.title, chosen, game.secret, duplex)
    if kind == "sword":
        return sword_cards(game.title, chosen, game.settings)
    if kind == "guide":
        source = bundle.DOCS / f"player-guide.{language.current()}.md"
        return guide(game.title, source, game.settings["rules"])
    if kind == "rulings":
        return rulings(game.title, bundle.DOCS / _("rules.md"), game.settings)
    return code_sheet(game, cast)


def _suffix(chosen: list[Person]) -> str:
    """Part of a file's name, so that one character's card never replaces the whole cast's."""
    words = re.findall(r"\w+", " ".join(person.name for person in chosen))
    return "-" + ("-".join(words)[:50] or "chosen")


def run(args: argparse.Namespace) -> None:
    game = open_game(args.game)
    kinds = _kinds(args, game.settings["rules"])
    needs_cast = any(kind not in ("guide", "rulings") for kind in kinds)
    cast = game.cast(args.roster) if needs_cast else Cast([])
    named = {found["name"]: found for found in map(cast.find, args.names if needs_cast else ())}
    chosen = people(game, list(named.values()) or cast.characters) if needs_cast else []
    with written_in(args.language or game.settings["language"]):
        sheets = {kind: _make(kind, game, cast, chosen, args.duplex) for kind in kinds}
    warnings = list(cast.warnings)
    if missing := sorted({letter for sheet in sheets.values() for letter in sheet.missing}):
        warnings.append(
            _("The font lacks {missing}. Each is printed as its code, such as ").format(
                missing=" ".join(missing)
            )
            + f"[U+{ord(missing[0]):04X}]."
        )
    for warning in warnings:
        print(_("Warning: ") + warning, file=sys.stderr)
    folder = args.out or game.path / "print"
    save_all(
        (
            folder / f"{kind}{_suffix(chosen) if named and kind in PERSONAL else ''}.pdf",
            sheet.data(),
            f"{sheet.title} ({sheet.pdf.pages_count} {_('p.')})",
        )
        for kind, sheet in sheets.items()
    )
    print(_("Print on A4, at actual size."))
