"""Which PDFs a game has, and making those that were asked for."""

import re
from binascii import crc32
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from badge.rulesets import ALL_LISTED, played
from larpbadge import language, rulesets
from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, Game
from larpbadge.language import _
from larpbadge.printing.codes import code_sheet
from larpbadge.printing.guide import guide
from larpbadge.printing.output import Made
from larpbadge.printing.output import Printed as Printed
from larpbadge.printing.part import Document, Order
from larpbadge.printing.people import Person, people
from larpbadge.printing.rulings import rulings

_LONGEST = 50  # letters of names in a file's name
_IN_EVERY_GAME = (
    Document("guide", guide, needs_cast=False),
    Document("rulings", rulings, needs_cast=False),
    Document("codes", code_sheet),
)


def documents(rules: str = ALL_LISTED) -> list[Document]:
    own = [each for module in rulesets.parts(rules, "paper") for each in module.Paper.documents]
    has_wounds = any(each.wounds for each in played(rules))  # without them there are no rulings
    return [*own, *(each for each in _IN_EVERY_GAME if has_wounds or each.name != "rulings")]


def _asked_for(rules: str, only: Collection[str], personal: bool) -> list[Document]:
    offered = documents(rules)
    for name in only:
        if name not in [each.name for each in offered]:
            refusal = _('This game has rules = "{rules}", which has no use for --only {unused}.')
            choices = _("Choose from: {names}.").format(
                names=", ".join(each.name for each in offered)
            )
            raise Refusal(f"{refusal.format(rules=rules, unused=name)} {choices}")
    if only:
        return [each for each in offered if each.name in only]
    return [each for each in offered if each.personal or not personal]


def _in_a_file_name(names: list[str]) -> str:
    return "-".join(re.findall(r"\w+", " ".join(names)))


def _suffix(chosen: list[Person], cast: Cast) -> str:
    """Part of a file's name, so that one character's card never replaces another's."""
    names = [person.name for person in chosen]
    short = _in_a_file_name(names)
    spelled = Counter(_in_a_file_name([row["name"]]).casefold() for row in cast.characters)
    alike = any(spelled[_in_a_file_name([name]).casefold()] > 1 for name in names)
    if short and len(short) <= _LONGEST and not alike:
        return f"-{short}"
    return f"-{short[:_LONGEST] or 'chosen'}-{crc32(repr(names).encode()):08x}"


def make(
    game: Game,
    names: Sequence[str] = (),
    only: Collection[str] = (),
    *,
    duplex: bool = False,
    roster: Path | None = None,
    written_in: str | None = None,
) -> Printed:
    """The game's PDFs, or `only` some; with `names`, those characters' cards. Nothing is saved."""
    asked = _asked_for(game.settings["rules"], only, personal=bool(names))
    cast, chosen = Cast([]), []
    warnings: list[str] = []
    if any(document.needs_cast for document in asked):
        cast = game.cast(roster)
        named = {found["name"]: found for found in map(cast.find, names)}
        warnings += cast.warnings
        chosen = people(game, cast, list(named.values()) or cast.characters, warnings)
    with language.speaking(written_in or game.settings["language"]):
        sheets = [document.make(Order(game, cast, chosen, duplex)) for document in asked]
    if missing := sorted({letter for sheet in sheets for letter in sheet.missing}):
        warnings.append(
            _("The font lacks {missing}. Each is printed as its code, such as ").format(
                missing=" ".join(missing)
            )
            + f"[U+{ord(missing[0]):04X}]."
        )
    files = [
        Made(
            f"{document.name}{_suffix(chosen, cast) if names and document.personal else ''}.pdf",
            sheet.data(),
            f"{sheet.title} ({sheet.pdf.pages_count} {_('p.')})",
        )
        for document, sheet in zip(asked, sheets, strict=True)
    ]
    return Printed(files, warnings)
