"""Who a journal is of. The desk's events carry each character's lasting id, under its seal.

A seal is made with the game's secret, so any copy of the game folder can tell the desk's own work
from a player's edit without having seen it done.
"""

import hmac
import json
from dataclasses import dataclass, field
from typing import TypedDict

from badge.store.types import CharacterState, Load
from larpbadge.game.folder import Game
from larpbadge.record.reading import Loading, Reading, load_digest

UNSEALED = "v1-"  # begins the ids of characters from version 1.0, whose journals carry none


class Naming(TypedDict):
    """A character's name as of a stamp. The latest naming of an id gives its present name."""

    id: str
    name: str
    at: int


class Mark(TypedDict):
    """What the desk adds to its event, under "desk"."""

    at: int  # a stamp; see `Ledger.stamp`
    cast: list[Naming]  # the character, then the spare
    new: bool  # the desk knew of no earlier badge of the character


@dataclass
class Role:
    """One character's time in one journal."""

    slot: int  # 0 for the character, 1 for a spare
    first: int  # the index of its first event
    namings: list[Naming] = field(default_factory=list)
    player: str = ""
    dropped: Loading | None = None  # the load that put another spare in its place

    @property
    def id(self) -> str:
        return self.namings[-1]["id"]

    def indexes(self, reading: Reading) -> list[int]:
        """Those of its own events."""
        end = self.dropped.index if self.dropped else len(reading.events)
        span = range(self.first, end)
        return [index for index in span if (reading.events[index].get("who") == 1) == self.slot]

    def part(self, reading: Reading) -> CharacterState | None:
        """Its card and wounds. A spare has none until it is played."""
        if self.dropped:
            return self.dropped.bench
        return reading.fold if reading.fold["who"] == self.slot else reading.fold["bench"]


def _signed(game: Game, text: str) -> str:
    return hmac.new(game.secret, text.encode(), "sha256").hexdigest()[:16]


def seal(game: Game, load: Load) -> str:
    """Stands beside a load that the desk made, be it brought by cable or by air."""
    return _signed(game, load_digest(load))


def _mark_seal(game: Game, mark: object, load: Load) -> str:
    return _signed(game, json.dumps(mark, sort_keys=True) + load_digest(load))


def event_keys(game: Game, load: Load, mark: Mark) -> dict[str, object]:
    return {"seal": seal(game, load), "desk": [mark, _mark_seal(game, mark, load)]}


def mark_of(game: Game, loading: Loading) -> Mark | None:
    match loading.event.get("desk"):
        case [dict() as mark, signed] if signed == _mark_seal(game, mark, loading.load):
            return Mark(at=mark["at"], cast=mark["cast"], new=mark["new"])
    return None


def is_sealed(game: Game, loading: Loading) -> bool:
    return bool(loading.event.get("seal") == seal(game, loading.load))


def trusted(game: Game, reading: Reading) -> list[Loading]:
    """The loads that bear the seal, and those from before the journal's first seal."""
    found, sealing = [], False
    for loading in reading.loadings:
        sealing = sealing or "seal" in loading.event or "desk" in loading.event
        if not sealing or is_sealed(game, loading):
            found.append(loading)
    return found


def stamp_of(game: Game, loading: Loading) -> int:
    if mark := mark_of(game, loading):
        return mark["at"]
    wall = loading.event.get("wall")
    return wall * 1000 if isinstance(wall, int) else 0


def receipt(game: Game, chip_id: str, at: int) -> str:
    """What a wipe leaves on the badge, to show every laptop that it was the desk's doing."""
    return f"{at} {_signed(game, f'wiped/{chip_id}/{at}')}"


def wiped_at(game: Game, chip_id: str, found: bytes) -> int:
    """The stamp on a true receipt, or else 0."""
    stamp = found.partition(b" ")[0]
    true = stamp.isdigit() and found == receipt(game, chip_id, int(stamp)).encode()
    return int(stamp) if true else 0


def _guessed_cast(game: Game, loading: Loading, now: dict[int, Role]) -> list[Naming]:
    """With no mark, a new name in the first place is a rename, and in the second another spare."""
    cast = []
    for slot, character in enumerate(loading.load["characters"]):
        last = now[slot].namings[-1] if slot in now else None
        if last and last["name"] == character["name"]:
            cast.append(last)
        else:
            lasting = last["id"] if last and not slot else f"{UNSEALED}{loading.check}-{slot}"
            cast.append(Naming(id=lasting, name=character["name"], at=stamp_of(game, loading)))
    return cast


def roles(game: Game, reading: Reading, known: list[Naming]) -> list[Role]:
    """Everyone whom the journal has held. `known` serves if damage has taken every load."""
    found: list[Role] = []
    now: dict[int, Role] = {}
    for loading in trusted(game, reading):
        mark = mark_of(game, loading)
        if not mark and "seal" in loading.event:
            continue  # it came by air, which changes nobody's identity
        cast = mark["cast"] if mark else _guessed_cast(game, loading, now)
        if 1 in now and [each["id"] for each in cast[1:]] != [now[1].id]:
            now.pop(1).dropped = loading
        for slot, (naming, row) in enumerate(zip(cast, loading.load["characters"], strict=False)):
            if slot not in now:
                follows = any(role.slot == slot for role in found)
                now[slot] = Role(slot, loading.index if follows else 0)
                found.append(now[slot])
            if naming not in now[slot].namings:
                now[slot].namings.append(naming)
            now[slot].player = str(row.get("player", ""))
    if found:
        return found
    by_name = [
        Naming(id=f"name-{each['name']}", name=each["name"], at=0) for each in reading.characters
    ]
    return [Role(slot, 0, [naming]) for slot, naming in enumerate(known or by_name)]
