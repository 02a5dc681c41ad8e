"""What a check-in brings to a badge, and the game folder that results from it."""

import hashlib
import time
import typing
from dataclasses import dataclass

from badge.rulesets import fresh_state
from badge.settings import for_load
from badge.store import codes
from badge.store.journal import Journal
from badge.store.state import empty
from badge.store.types import Load
from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, Character, Game
from larpbadge.language import _
from larpbadge.record import image, part
from larpbadge.record.reading import Reading, load_digest, local_copy
from larpbadge.record.register import Holding, same_name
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
    return Parcel(
        {**parcel(game, number, []).load, "secret": game.secret.hex(), "badges": badges}, {}
    )


def _row(cast: Cast, name: str) -> Character | None:
    return next((each for each in cast.characters if same_name(each["name"], name)), None)


def party(cast: Cast, character: Character, playing: Character | None = None) -> list[Character]:
    """The character and the spare. A spare in play stays, whatever the roster now names."""
    if playing:
        return [character, _row(cast, playing["name"]) or playing]
    return [character, cast.find(character["spare"])] if character.get("spare") else [character]


def outdated(game: Game, cast: Cast, holding: Holding) -> bool:
    """Has the roster or a setting changed since this character's badge was loaded?"""
    if holding.name is None or holding.status != "held":
        return False
    own, playing = (_row(cast, name) for name in (holding.name, holding.playing or holding.name))
    if own is None or playing is None:
        return own is None
    characters = party(cast, own, None if playing is own else playing)
    return load_digest(parcel(game, holding.number, characters).load) != holding.load


def written(event: str, source: Reading | None, new: Parcel, first_code: int) -> Files:
    """The game's files after a `checkin`, an `update` or a `replace`.

    An update that would change nothing adds no event.
    """
    files = {**(source.files if source else {}), **new.files}
    # A snapshot that contradicts a whole journal is made again from the journal.
    doubted = source is not None and "snapshot" in source.flaws
    if doubted:
        del files["snapshot"]
    wall = int(time.time())
    held = source.fold if source else empty()
    fresh = fresh_state(new.load["settings"]["rules"])
    more = {key: value for key, value in fresh.items() if key not in held}
    for each in part.played(new.load["settings"]["rules"]) if new.load["characters"] else ():
        more |= each.changes(source.saved if source else None, new.load)
    with local_copy(files) as folder:
        journal = Journal(str(folder))
        try:
            if event == "checkin":
                image.create(journal, new.load, wall, first_code, more)
            elif event == "replace":
                image.replace(journal, new.load, wall, first_code, more)
            elif load_digest(journal.state["load"]) != load_digest(new.load):
                image.update(journal, new.load, wall, more)
            elif doubted:
                journal.repair()
        except ValueError:
            raise Refusal(
                _("The character does not fit a badge. Shorten the names and the game's title.")
            ) from None
        return {path.name: path.read_bytes() for path in folder.iterdir()}
