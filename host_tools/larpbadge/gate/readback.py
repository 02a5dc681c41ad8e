"""Reading a badge, recording the read in the game folder, and blanking a badge."""

import functools
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

from badge.store.types import Load
from larpbadge.build import firmware
from larpbadge.game.folder import Game
from larpbadge.record import archive, register, tamper
from larpbadge.record.reading import GAME_FILE, Reading, load_digest
from larpbadge.record.register import Chip, Holding, Register
from larpbadge.record.tamper import Sign
from larpbadge.usb import wire
from larpbadge.usb.device import STAGE, Battery, Device, attend
from larpbadge.usb.install import examine
from larpbadge.usb.problems import Trouble
from larpbadge.usb.progress import Progress, quiet
from larpbadge.usb.wire import Files


@dataclass
class Visit:
    """What one connection found."""

    chip_id: str
    board: str | None
    firmware: str  # missing, current, old, newer or changed
    reading: Reading
    battery: Battery | None = None
    signs: list[Sign] = field(default_factory=list)
    holding: Holding | None = None  # what the register has on this chip
    intact: bool = False  # the badge still holds that holding's game
    backup: Path | None = None

    @property
    def number(self) -> int | None:
        return self.holding.number if self.holding else self.reading.number

    def as_json(self) -> dict[str, object]:
        reading = self.reading
        return {
            "badge": self.chip_id,
            "character": reading.character,
            **reading.facts,
            "state": reading.state,
            "dies_in": reading.dies_in,
            "journal": reading.journal,
            "number": self.number,
            "game": reading.title,
            "master": reading.master,
            "board": self.board,
            "firmware": self.firmware,
            "battery": asdict(self.battery) if self.battery else None,
            "damage": reading.damage,
            "tampering": [sign.kind for sign in self.signs],
        }


def fetch_game(device: Device, known: Files, progress: Progress, stage: str = "read") -> Reading:
    """The badge's game. What its hashes prove to be as in `known` is not sent again."""
    folder = device.game_folder
    listing = device.ask(f"maybe(listing,{folder!r})") if folder else None
    shown = functools.partial(progress, stage)
    files = {}
    for name, (size, digest) in (listing or {}).items():
        if not GAME_FILE.fullmatch(name):
            continue
        had = known.get(name, b"")
        if wire.digest(had) == digest:
            files[name] = had
            continue
        grown = name == "journal" and 0 < len(had) < size
        for head in (had, b"") if grown else (b"",):
            data = head + device.fetch(f"{folder}/{name}", len(head), size, shown)
            if wire.digest(data) == digest:
                files[name] = data
                break
        else:
            raise Trouble("failed", device.port, f"checksum of {name}")
    return Reading(files, int(time.time()))


def visit(device: Device, game: Game | None, state: str, progress: Progress) -> Visit:
    """Read the badge, and record the read if there is a game folder. `state` is the firmware's."""
    known = archive.last_files(game, register.read(game).on_chip(device.chip_id)) if game else {}
    return record(device, game, state, fetch_game(device, known, progress))


def record(device: Device, game: Game | None, state: str, reading: Reading) -> Visit:
    found = Visit(device.chip_id, device.board["id"] if device.board else None, state, reading)
    kinds = tamper.in_itself(reading, state)
    found.signs = [Sign(kind, reading.read_at) for kind in sorted(kinds)]
    if game is None:
        return found
    with register.changing(game) as book:
        holding = found.holding = _place(book, game, found)
        if holding:
            last = archive.last_files(game, holding).get("journal", b"")
            holding.note(kinds | tamper.since(reading, last, holding.loads), reading.read_at)
            found.signs = holding.signs
            found.intact = _belongs(game, holding, reading)
            if found.intact:
                extends = reading.files.get("journal", b"").startswith(last)
                # A read with no character must not bury the last one that had one.
                buries = reading.load is None and holding.load is not None
                found.backup = archive.save(game, holding, reading, buries or not extends)
                _summarise(book, holding, found)
        if reading.files and not found.intact:
            found.backup = archive.save_stray(game, device.chip_id, reading)
    return found


def _place(book: Register, game: Game, found: Visit) -> Holding | None:
    """Settle what a killed tool left open on this chip, and return the chip's holding."""
    reading = found.reading
    for holding in [h for h in book.holdings if h.chip_id == found.chip_id]:
        if holding.status == "loading":
            if holding.start == reading.start:
                book.confirm(holding)
            else:
                book.holdings.remove(holding)
        elif holding.wiping:
            holding.wiping = False
            if not reading.files:
                holding.status = "wiped"
    known = book.on_chip(found.chip_id)
    if known is None and reading.load is not None and reading.game_id == game.id:
        return _adopt(book, found, reading.load)
    return known


def _adopt(book: Register, found: Visit, load: Load) -> Holding:
    """Enter a badge of this game that was loaded from another copy of the folder."""
    reading = found.reading
    if all(chip.number != load["number"] for chip in book.chips.values()):
        book.chips.setdefault(found.chip_id, Chip(load["number"]))
    name = reading.characters[0]["name"] if reading.characters else None
    doubled = name is not None and any(h.live and h.is_of(name) for h in book.holdings)
    holding = book.add(found.chip_id, load["number"], name, reading.read_at)
    holding.start, holding.loads = reading.start, [load_digest(load)]
    holding.status = "replaced" if doubled else "held"
    return holding


def _belongs(game: Game, holding: Holding, reading: Reading) -> bool:
    if reading.load is None:
        return bool(reading.files)
    name = reading.characters[0]["name"] if reading.characters else None
    same = reading.game_id == game.id and holding.is_of(name)
    return same or load_digest(reading.load) in holding.loads


def _summarise(book: Register, holding: Holding, found: Visit) -> None:
    reading = found.reading
    holding.read_at, holding.played, holding.board = reading.read_at, reading.played, found.board
    holding.load = load_digest(reading.load) if reading.load else None
    if reading.load is None:
        return
    chip = book.chip(found.chip_id)
    chip.code = max(chip.code, reading.fold["code"])
    if reading.character:
        holding.state, holding.playing = reading.state, str(reading.character["name"])
    if reading.characters and holding.load in holding.loads:
        main, *spare = reading.characters
        holding.name, holding.player = main["name"], main.get("player", "")
        holding.spare = spare[0]["name"] if spare else None


def look(port: str, game: Game | None = None, progress: Progress = quiet) -> Visit:
    """Read a badge and leave it running. Nothing is written to it."""
    firmware.build()

    def work(device: Device) -> Visit:
        found = visit(device, game, examine(device).state, progress)
        found.battery = device.battery()
        return found

    return attend(port, work, game.path if game else None, progress)


def pull(game: Game, port: str, progress: Progress = quiet) -> Visit:
    return look(port, game, progress)


def scrub(device: Device, progress: Progress) -> None:
    """Overwrite the free flash, where a master's deleted secret would otherwise stay readable."""
    progress("erase", 0.0)
    device.probe("scrub", STAGE)


def wipe(game: Game, port: str, progress: Progress = quiet) -> Visit:
    """Back the badge's game up and remove it. The firmware stays. Returns what was there."""
    firmware.build()
    first: list[Visit] = []

    def work(device: Device) -> Visit:
        state = examine(device).state
        first.append(visit(device, game, state, progress))
        with register.changing(game) as book:
            if holding := book.on_chip(device.chip_id):
                holding.wiping = True
        # Older games go first, or one of them would become the current one.
        device.tidy()
        if device.game_folder:
            device.change(f"os.rename({device.game_folder!r},{STAGE!r})", f"remove({STAGE!r})")
        device.forget_clock()
        if first[0].reading.master:
            scrub(device, progress)
        record(device, game, state, fetch_game(device, {}, progress))
        first[0].battery = device.battery()
        return first[0]

    return attend(port, work, game.path, progress)
