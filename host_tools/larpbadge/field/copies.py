"""The journals that a master's badge copied in the field, filed as reads of their badges.

Each copy is first saved as it is in `badges/field`, and waits there until it can be placed: a badge
that another laptop checked in is unknown until the two folders are merged.
"""

import contextlib
import io
import re
from binascii import crc32
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from badge.field import blocks
from badge.field.master import satchel
from badge.store import records
from badge.store.backwards import newest_first
from badge.store.opening import open_journal, repair
from larpbadge.files import read_file, write_atomically
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.record import archive, intake, register
from larpbadge.record.model import Holding
from larpbadge.record.reading import GAME_FILE, MISSHAPEN, Reading, local_copy
from larpbadge.usb import wire
from larpbadge.usb.device import Device
from larpbadge.usb.problems import Trouble
from larpbadge.usb.progress import Progress
from larpbadge.usb.wire import Files

_ON_BADGE = re.compile(r"copy-\d+-[0-9a-f]{8}")
_SAVED = re.compile(r"copy-(?P<badge>(?P<number>\d+)-\w+)-by(?P<by>\d+)-\w+")
_WAITING, _FILED = ".waiting", ".filed"

Header = dict[str, Any]


@dataclass
class Collected:
    filed: dict[int, str] = field(default_factory=dict)  # the characters, by badge number
    waiting: list[int] = field(default_factory=list)  # the numbers of badges that are unknown here

    def lines(self) -> list[str]:
        lines = []
        if self.filed:
            text = _("Journals brought from the field: {names}.")
            lines.append(text.format(names=", ".join(self.filed.values())))
        if self.waiting:
            text = _(
                "It copied badges that this folder does not know: {numbers}. The copies are kept. "
                "Merge the other laptop's folder, then read a master's badge again."
            )
            lines.append(text.format(numbers=", ".join(map(str, self.waiting))))
        return lines


def advice() -> str:
    """For a master's badge that was only read: waking it by cable may have cost it the time."""
    return _("Update it before it goes back to the field: that sets its clock and makes room.")


def folder(game: Game) -> Path:
    return register.folder(game) / "field"


def badge_name(number: int, journal: bytes) -> str:
    """How a master's badge knows a game on a badge: by its number and its first checksum."""
    return f"{number}-{journal[:8].decode(errors='replace')}"


def _blocks(copy: bytes) -> Iterator[tuple[Header, bytes]]:
    """Up to the first that is damaged, which is the master's badge's fault and not the player's."""
    file = io.BytesIO(copy)
    while header := records.unseal(file.readline()):
        block = file.read(header["size"])
        if crc32(block) != header["crc"]:
            return
        yield header, blocks.unpack(block)


def joined(known: bytes, copy: bytes) -> tuple[bytes, Header] | None:
    """The journal and its last block's header. None unless the copy goes on from `known`."""
    journal, last = io.BytesIO(known), None
    for header, data in _blocks(copy):
        offset = header["offset"]
        if offset and blocks.tail(journal, offset) != header["after"]:
            continue  # a later block may begin again from the start
        journal.truncate(journal.seek(offset))
        journal.write(data)
        last = header
    data = journal.getvalue()
    return (data[: data.rfind(b"\n") + 1], last) if last else None  # a visit may end in mid-line


def _as_read(beside: Files, journal: bytes, header: Header) -> Reading:
    """A read like that of a cable: the snapshot and the mark are made again from the journal."""
    files = {name: data for name, data in beside.items() if name not in ("snapshot", "mark")}
    files["journal"] = journal
    with contextlib.suppress(*MISSHAPEN), local_copy(files) as path:
        local = open_journal(str(path))
        boot = next((event.get("boot", 0) for event in newest_first(local)), 0)
        local.mark = {"t": header["t"], "boot": boot}
        repair(local)
        files = {each.name: each.read_bytes() for each in path.iterdir()}
    reading = Reading(files, header["wall"] or 0)
    if not reading.read_at and reading.events:  # the master's badge had lost the time
        reading.read_at = reading.events[-1]["unix"] or 0
    return reading


def _with_its_files(game: Game, reading: Reading) -> Reading | None:
    """Add the rules and moves that came by air. None if this folder never had them."""
    lacking = [name for name in reading.damage if "-" in name and GAME_FILE.fullmatch(name)]
    if not lacking:
        return reading
    if not all((folder(game) / name).exists() for name in lacking):
        return None
    files = {name: read_file(folder(game) / name) for name in lacking}
    return Reading(reading.files | files, reading.read_at)


def _file(game: Game, holdings: list[Holding], path: Path, name: re.Match[str]) -> Holding | None:
    number, copy = int(name["number"]), read_file(path)
    for holding in reversed([each for each in holdings if each.number == number]):
        beside = archive.last_files(game, holding)
        known = beside.get("journal", b"")
        if badge_name(number, known) != name["badge"] or not (whole := joined(known, copy)):
            continue
        if known.startswith(whole[0]):
            return holding  # a cable has read more since
        reading = _with_its_files(game, _as_read(beside, *whole))
        if reading and reading.start == holding.start:
            return intake.copied(game, reading, int(name["by"]))
    return None


def _fetch(device: Device, game: Game, master: int, progress: Progress) -> None:
    source = f"{device.game_folder}/{satchel.FOLDER}"
    listing = device.ask(f"maybe(listing,{source!r})") or {}
    names = sorted(filter(_ON_BADGE.fullmatch, listing))
    for done, name in enumerate(names):
        size, digest = listing[name]
        path = folder(game) / f"{name}-by{master}-{digest}{_WAITING}"
        if size and not (path.exists() or path.with_suffix(_FILED).exists()):
            progress("copies", done / len(names))
            data = device.fetch(f"{source}/{name}", 0, size, lambda _fraction: None)
            if wire.digest(data) != digest:
                raise Trouble("failed", device.port, f"checksum of {name}")
            write_atomically(path, data)


def collect(device: Device, game: Game, master: int, progress: Progress) -> Collected:
    """Take the copies off master's badge number `master`, which is left as it is."""
    _fetch(device, game, master, progress)
    collected, holdings = Collected(), register.read(game).holdings
    for path in sorted(folder(game).glob("*" + _WAITING)):
        if not (name := _SAVED.fullmatch(path.stem)):
            continue
        device.keep_waiting()
        with contextlib.suppress(FileNotFoundError):  # another tool has filed it meanwhile
            if holding := _file(game, holdings, path, name):
                collected.filed[holding.number] = holding.playing or holding.name or ""
                path.replace(path.with_suffix(_FILED))
                holdings = register.read(game).holdings
            else:
                collected.waiting.append(int(name["number"]))
    return collected
