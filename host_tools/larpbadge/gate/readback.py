"""Reading a badge, recording the read in the game folder, and blanking a badge."""

import functools
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path

from larpbadge.build import firmware
from larpbadge.errors import Refusal
from larpbadge.field import copies
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.record import archive, identity, intake, register, tamper
from larpbadge.record.model import Holding
from larpbadge.record.reading import GAME_FILE, Reading
from larpbadge.record.tamper import Sign
from larpbadge.usb import wire
from larpbadge.usb.device import STAGE, Battery, Device, attend
from larpbadge.usb.install import examine
from larpbadge.usb.problems import Trouble
from larpbadge.usb.progress import Progress, quiet
from larpbadge.usb.wire import Files

RECEIPT = "/wiped"


class OtherBadge(Refusal):
    """The master's word was about one badge, and another has taken its port."""


def require_chip(device: Device, chip_id: str | None) -> None:
    if chip_id and device.chip_id != chip_id:
        raise OtherBadge(_("Another badge has been plugged in here, so nothing was written."))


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
    notes: list[str] = field(default_factory=list)
    collected: copies.Collected = field(default_factory=copies.Collected)  # from a master's badge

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
            "copies": list(self.collected.filed),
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
    found = record(device, game, state, fetch_game(device, known, progress))
    if game and found.reading.master:
        found.collected = copies.collect(device, game, found.reading.number or 0, progress)
        found.notes += found.collected.lines()
        if found.intact:
            found.notes.append(copies.advice())
    return found


def record(device: Device, game: Game | None, state: str, reading: Reading) -> Visit:
    found = Visit(device.chip_id, device.board["id"] if device.board else None, state, reading)
    kinds = tamper.in_itself(reading, state)
    found.signs = [Sign(kind, reading.read_at) for kind in sorted(kinds)]
    if game:
        receipt = device.head(RECEIPT) if RECEIPT[1:] in device.root else b""
        filed = intake.take(
            game, intake.Found(device.chip_id, reading, found.board, kinds, receipt)
        )
        found.holding, found.intact, found.backup = filed.holding, filed.intact, filed.backup
        found.signs = filed.holding.signs if filed.holding else found.signs
    return found


def announce_erasing(game: Game, chip_id: str, how: str) -> int:
    """Note that the chip is about to be blank by the desk's doing. Returns the note's stamp."""
    with register.changing(game) as ledger:
        at = ledger.stamp()
        if holding := ledger.book.on_chip(chip_id):
            ledger.note("erasing", at, **holding.key, how=how)
    return at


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


def wipe(game: Game, port: str, progress: Progress = quiet, chip_id: str | None = None) -> Visit:
    """Back the badge's game up and remove it. The firmware stays. Returns what was there."""
    firmware.build()
    first: list[Visit] = []

    def work(device: Device) -> Visit:
        require_chip(device, chip_id)
        state = examine(device).state
        first.append(visit(device, game, state, progress))
        at = announce_erasing(game, device.chip_id, "wiped")
        # Older games go first, or one of them would become the current one.
        device.tidy()
        if device.game_folder:
            receipt = identity.receipt(game, device.chip_id, at)
            sign = f"maybe(sign,{receipt!r})"  # on a full flash only the second one succeeds
            device.change(
                f"def sign(text):\n with open({RECEIPT!r},'w') as file:file.write(text)",
                sign,
                f"os.rename({device.game_folder!r},{STAGE!r})",
                f"remove({STAGE!r})",
                sign,
            )
        device.forget_clock()
        if first[0].reading.master:
            scrub(device, progress)
        record(device, game, state, fetch_game(device, {}, progress))
        first[0].battery = device.battery()
        return first[0]

    return attend(port, work, game.path, progress)
