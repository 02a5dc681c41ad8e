"""What a check-in does to this badge, or why it must not without the master's word."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, Character, Game
from larpbadge.gate.readback import Visit
from larpbadge.language import _
from larpbadge.record import archive
from larpbadge.record.reading import Reading
from larpbadge.record.register import Holding, Register, same_name
from larpbadge.usb.problems import NeedsPermission


@dataclass
class Decision:
    event: str  # checkin, update or replace
    character: Character | None  # None for a master's badge
    source: Reading | None = None  # the game that is carried on
    continues: Holding | None = None
    notes: list[str] = field(default_factory=list)


def when(unix: int | None) -> str:
    return time.strftime("%d.%m %H:%M", time.localtime(unix)) if unix else "-"


def decide(
    game: Game,
    book: Register,
    found: Visit,
    cast: Cast,
    character: Character | None,
    allow: Collection[str],
) -> Decision:
    here = found.holding if found.intact and found.reading.load else None
    if here and character and same_name(here.playing, character["name"]):
        # The spare in play is asked for by its own name: that is this badge's game.
        owners = (each for each in cast.characters if here.is_of(each["name"]))
        character = next(owners, character)
    name = character["name"] if character else None
    if "rename" in allow:
        return _rename(book, found, here, character)
    if here and here.status == "held" and here.is_of(name) and "fresh" not in allow:
        _guard_spares(book, found, character, allow, here)
        return Decision("update", character, found.reading)
    decision = Decision("checkin", character)
    if not (here and here.is_of(name) and "fresh" in allow):
        _guard_game(found, name, allow, decision)
    if character:
        _guard_spares(book, found, character, allow, None)
        _carry_on(game, book, found, character["name"], allow, decision)
    return decision


def _rename(
    book: Register, found: Visit, here: Holding | None, character: Character | None
) -> Decision:
    if not (here and here.name and character and here.status == "held"):
        raise Refusal(
            _("This badge holds no character of this game to rename. Leave out --rename.")
        )
    name = character["name"]
    for other in book.holdings:
        if other.live and other.is_of(name) and other.chip_id != found.chip_id:
            raise Refusal(
                _("{name} is already on badge {number}. Choose another name.").format(
                    name=name, number=other.number
                )
            )
    return Decision("update", character, found.reading)


def _guard_game(found: Visit, name: str | None, allow: Collection[str], made: Decision) -> None:
    """The game on this badge is about to go."""
    reading = found.reading
    if reading.character:
        what = _("{name} of the game “{title}”").format(
            name=reading.character["name"], title=reading.title
        )
    elif reading.master:
        what = _("a master's codes")
    else:
        what = _("a damaged game")
    if (reading.played and not reading.master) and "overwrite" not in allow:
        raise NeedsPermission(
            "overwrite",
            _("This badge has been played: it holds {what}. It is backed up in {backup}.").format(
                what=what, backup=found.backup
            ),
        )
    if reading.files and not (found.intact and found.holding and found.holding.is_of(name)):
        made.notes.append(_("Before, it held {what}.").format(what=what))


def _guard_spares(
    book: Register,
    found: Visit,
    character: Character | None,
    allow: Collection[str],
    here: Holding | None,
) -> None:
    """A character is not both on its own badge and a spare on another. A spare may be shared."""
    if character is None or "twice" in allow:
        return
    name, spare = character["name"], character.get("spare")
    for other in book.holdings:
        if not other.live or other.chip_id == found.chip_id:
            continue
        if here is None and same_name(other.spare, name):
            reason = _("{name} is the spare character on badge {number}.").format(
                name=name, number=other.number
            )
            raise NeedsPermission("twice", reason)
        if spare and other.is_of(spare) and not (here and same_name(here.spare, spare)):
            reason = _("{name}'s spare, {spare}, is already on badge {number}.").format(
                name=name, spare=spare, number=other.number
            )
            raise NeedsPermission("twice", reason)


def _elsewhere(name: str, other: Holding) -> str:
    if other.status == "loading":
        return _(
            "The check-in of {name} to badge {number} did not finish, and may have loaded it. "
            "Repeat it on that badge, or put that badge aside and use this one."
        ).format(name=name, number=other.number)
    return _(
        "{name} is already on badge {number}. If that one is lost or broken, this one can carry on "
        "from its last read ({time})."
    ).format(name=name, number=other.number, time=when(other.read_at))


def _carry_on(
    game: Game, book: Register, found: Visit, name: str, allow: Collection[str], made: Decision
) -> None:
    """A character who has been on a badge goes on from its last read, unless it was wiped."""
    past = [holding for holding in book.holdings if holding.is_of(name)]
    live = [holding for holding in past if holding.live]
    for other in live:
        if other.chip_id != found.chip_id and "replace" not in allow:
            raise NeedsPermission("replace", _elsewhere(name, other))
    read = [holding for holding in past if holding.read_at]
    last = next(reversed([holding for holding in read if holding.live] or read), None)
    if last is None or "fresh" in allow:
        return
    if last.status == "wiped" and "replace" not in allow:
        if last.played:
            made.notes.append(
                _("The card is new: the character's badge {number} was wiped.").format(
                    number=last.number
                )
            )
        return
    source = archive.last_playable(game, last)
    if source and (last.live or source.played):
        made.event, made.source, made.continues = "replace", source, last
        made.notes.append(
            _(
                "Carried on from the read of badge {number} at {time}. Whatever happened after "
                "that is not on this badge."
            ).format(number=last.number, time=when(source.read_at))
        )
