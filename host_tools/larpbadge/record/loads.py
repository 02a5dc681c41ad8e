"""What a check-in brings to a badge, and the game folder that results from it."""

import hashlib
import time
import typing
from dataclasses import dataclass

from badge.details import fresh_state
from badge.settings import for_load
from badge.store import codes
from badge.store.fresh import empty
from badge.store.opening import open_journal, repair
from badge.store.types import Load
from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, Character, Game
from larpbadge.language import _
from larpbadge.record import image, part, past
from larpbadge.record.model import Holding, Register
from larpbadge.record.reading import Reading, load_digest, local_copy
from larpbadge.usb.wire import Files

_SPARE_NUMBERS = 20  # a master's badge also knows the codes of badges that are issued later


@dataclass(frozen=True)
class Parcel:
    load: Load
    files: Files  # to lie beside the journal


def badge_key(game: Game, number: int) -> str:
    return codes.badge_key(game.secret.hex(), number)


def parcel(game: Game, number: int, characters: list[Character]) -> Parcel:
    cargo = game.cargo(characters)
    load = {
        "game": game.id,
        "title": game.title,
        "number": number,
        "key": badge_key(game, number),
        "radio": hashlib.sha256(b"radio/" + game.secret).hexdigest()[:32],
        "settings": for_load(game.settings),
        "characters": cargo.characters,
        **cargo.load,
    }
    return Parcel(typing.cast(Load, load), cargo.files)


def master_parcel(game: Game, number: int, cast: Cast, highest: int) -> Parcel:
    # Rounded up, so that each badge issued does not make every master's badge out of date.
    badges = (max(highest, len(cast.characters)) // _SPARE_NUMBERS + 2) * _SPARE_NUMBERS
    plain = parcel(game, number, [])
    return Parcel({**plain.load, "secret": game.secret.hex(), "badges": badges}, plain.files)


def party(cast: Cast, character: Character, playing: Character | None = None) -> list[Character]:
    """The character and the spare. A spare in play stays, whatever the roster now names."""
    if playing:
        return [character, cast.get(playing["name"]) or playing]
    return [character, cast.find(character["spare"])] if character.get("spare") else [character]


def _wanted(game: Game, cast: Cast, holding: Holding) -> Parcel | None:
    """What the roster now gives this badge. None if it lacks someone who is played there."""
    own, playing = (cast.get(name or "") for name in (holding.name, holding.playing))
    if own is None or playing is None:
        return None
    return parcel(game, holding.number, party(cast, own, None if playing is own else playing))


def next_parcel(game: Game, cast: Cast, book: Register, holding: Holding) -> Parcel | None:
    """The load of an update that changes neither who is on the badge nor its number."""
    new = _wanted(game, cast, holding)
    if new is None or holding.number in book.shared_numbers:
        return None
    people = [book.person(each["name"]) for each in new.load["characters"]]
    return new if people == [*filter(None, map(holding.in_slot, (0, 1)))] and all(people) else None


def outdated(game: Game, cast: Cast, holding: Holding) -> bool:
    """Has the roster or a setting changed since this character's badge was loaded?"""
    if holding.name is None or holding.status != "held" or holding.last is None:
        return False
    new = _wanted(game, cast, holding)
    return load_digest(new.load) != holding.load if new else not cast.get(holding.name)


def _changes(event: str, source: Reading | None, load: Load, first_code: int) -> image.Changes:
    rules = load["settings"]["rules"]
    held = source.fold if source else empty()
    changes: image.Changes = {"load": load}
    if event != "update":
        changes["code"] = first_code
    if event == "replace":
        changes |= {"wrong": 0, "locked": 0}
    changes |= {key: value for key, value in fresh_state(rules).items() if key not in held}
    for each in part.played(rules) if load["characters"] else ():
        changes |= each.changes(source.saved if source else None, load)
    return changes


def written(
    event: str,
    source: Reading | None,
    new: Parcel,
    first_code: int,
    keys: image.Changes | None = None,
    other_spare: bool = False,
) -> Files:
    """The game's files after a `checkin`, an `update` or a `replace` with these `keys`.

    An update that would change nothing adds no event.
    """
    files = {**(source.files if source else {}), **new.files}
    # A snapshot that contradicts a whole journal is made again from the journal.
    doubted = source is not None and "snapshot" in source.flaws
    if doubted:
        del files["snapshot"]
    changes = _changes(event, source, new.load, first_code)
    with local_copy(files) as folder:
        journal = open_journal(str(folder))
        if event == "replace" and len(files["journal"]) > past.LONG:
            journal = past.shelve(journal, files)
        if other_spare and journal.state["bench"] and not journal.state["who"]:
            changes["bench"] = None  # it does not inherit the card and the wounds of the last one
        same = event == "update" and load_digest(journal.state["load"]) == load_digest(new.load)
        try:
            if other_spare or not same:
                image.record(journal, event, int(time.time()), changes, keys or {})
            elif doubted:
                repair(journal)
        except ValueError:
            raise Refusal(
                _("The character does not fit a badge. Shorten the names and the game's title.")
            ) from None
        return {path.name: path.read_bytes() for path in folder.iterdir()}
