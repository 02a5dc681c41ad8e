"""Who holds which badge: `badges/register.json` in the game folder.

It is changed under a lock and saved atomically. What is about to be written to a badge is noted
first, and confirmed by the next read of that chip, so a killed tool leaves nothing unexplained.
"""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

import filelock

from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game.cast import name_key
from larpbadge.game.folder import Cast, Character, Game
from larpbadge.language import _
from larpbadge.record.tamper import Sign
from larpbadge.tables.mistakes import newer_format

FORMAT = 1
_LOCK_WAIT = 60  # seconds


@dataclass
class Chip:
    number: int
    code: int = 1  # the first one-time code that no read has shown as used


@dataclass
class Holding:
    """One character's time on one badge."""

    id: int
    chip_id: str
    number: int
    name: str | None  # None on a master's badge
    player: str = ""
    spare: str | None = None
    board: str | None = None
    status: str = "loading"  # then held, and in the end replaced, wiped or reissued
    since: int = 0
    start: str | None = None  # the checksum of the event that began it
    continues: int | None = None  # the holding whose journal it carries on
    loads: list[str] = field(default_factory=list)  # the digest of each load written to it
    load: str | None = None  # that of the load on the badge at the last read
    wiping: bool = False
    read_at: int | None = None
    playing: str | None = None  # the character or the spare
    state: str | None = None
    played: bool = False
    signs: list[Sign] = field(default_factory=list)

    @property
    def live(self) -> bool:
        return self.status in ("loading", "held")

    def is_of(self, name: str | None) -> bool:
        return same_name(self.name, name)

    def note(self, kinds: set[str], at: int) -> None:
        """A sign once seen stays on record."""
        self.signs += [Sign(kind, at) for kind in sorted(kinds - {s.kind for s in self.signs})]


@dataclass
class Register:
    chips: dict[str, Chip] = field(default_factory=dict)
    holdings: list[Holding] = field(default_factory=list)

    def chip(self, chip_id: str) -> Chip:
        """A chip keeps its number for the whole game, and no other is ever given it."""
        if chip_id not in self.chips:
            self.chips[chip_id] = Chip(self.highest() + 1)
        return self.chips[chip_id]

    def highest(self) -> int:
        numbers = [chip.number for chip in self.chips.values()]
        return max(numbers + [holding.number for holding in self.holdings], default=0)

    def add(self, chip_id: str, number: int, name: str | None, since: int) -> Holding:
        last = max((holding.id for holding in self.holdings), default=0)
        self.holdings.append(Holding(last + 1, chip_id, number, name, since=since))
        return self.holdings[-1]

    def on_chip(self, chip_id: str) -> Holding | None:
        """What the chip was last known to hold, be it a badge that was replaced as lost."""
        for holding in reversed(self.holdings):
            if holding.chip_id == chip_id and holding.status in ("held", "replaced"):
                return holding
        return None

    def confirm(self, holding: Holding) -> None:
        """The badge does hold it. That ends the chip's earlier use, and the character's."""
        for other in self.holdings:
            if other.chip_id == holding.chip_id and other.status in ("held", "replaced"):
                other.status = "reissued"
            elif other.live and holding.name is not None and other.is_of(holding.name):
                other.status = "replaced"
        holding.status = "held"

    def waiting(self, cast: Cast) -> list[Character]:
        """Those with no badge. A spare travels on its owner's, and so is not waiting."""
        taken = [holding.name for holding in self.holdings if holding.live]
        taken += [holding.playing for holding in self.holdings if holding.live]
        taken += [character.get("spare") for character in cast.characters]
        keys = {name_key(name) for name in taken if name}
        return [each for each in cast.characters if name_key(each["name"]) not in keys]


def same_name(one: str | None, other: str | None) -> bool:
    return one is other if one is None or other is None else name_key(one) == name_key(other)


def folder(game: Game) -> Path:
    return game.path / "badges"


def read(game: Game) -> Register:
    path = folder(game) / "register.json"
    if not path.exists():
        return Register()
    try:
        stored = json.loads(read_file(path))
        if stored["format"] > FORMAT:
            raise newer_format(str(path))
        return Register(
            {chip_id: Chip(**chip) for chip_id, chip in stored["chips"].items()},
            [
                Holding(**{**each, "signs": [Sign(**sign) for sign in each["signs"]]})
                for each in stored["holdings"]
            ],
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Refusal(
            _(
                "{path} is damaged. Restore it from a copy of the game folder. Failing that, "
                "rename the folder it is in, and read every badge again with `larpbadge pull`."
            ).format(path=path)
        ) from None


@contextlib.contextmanager
def changing(game: Game) -> Iterator[Register]:
    """The register, locked against other threads and tools, and saved unless the block fails."""
    folder(game).mkdir(exist_ok=True)
    # The system releases this lock when its process dies.
    lock = filelock.FileLock(folder(game) / "register.lock")
    try:
        lock.acquire(_LOCK_WAIT, poll_interval=0.005)
    except filelock.Timeout:
        raise Refusal(
            _("Another larpbadge is holding {folder}. Close it and try again.").format(
                folder=folder(game)
            )
        ) from None
    try:
        register = read(game)
        before = _encode(register)
        yield register
        if (after := _encode(register)) != before:
            write_atomically(folder(game) / "register.json", after)
    finally:
        lock.release()


def _encode(register: Register) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(register)}, ensure_ascii=False).encode()


def holdings(game: Game) -> list[Holding]:
    """Every issue of a badge, ended ones included, oldest first."""
    return read(game).holdings


def waiting(game: Game, cast: Cast) -> list[Character]:
    return read(game).waiting(cast)
