"""Packs a master's badge: a load for every badge in play, with its files, and the time."""

import io
import time
from base64 import b64decode

from badge.details import fresh_state
from badge.field import blocks
from badge.field.master import lock, satchel
from badge.store import codes, records
from larpbadge.field import copies
from larpbadge.files import write_atomically
from larpbadge.game.folder import Cast, Game
from larpbadge.language import _
from larpbadge.record import archive, identity, loads, part, register
from larpbadge.record.loads import Parcel
from larpbadge.record.reading import GAME_FILE, Reading, load_digest
from larpbadge.usb.device import STAGE, Device
from larpbadge.usb.progress import Progress
from larpbadge.usb.wire import Files

_EVENT_KEYS = 200  # bytes that an `update` event adds to its parcel


def lock_code(game: Game, number: int) -> str:
    return codes.code(loads.badge_key(game, number), lock.CODE)


def lock_note(game: Game, number: int) -> str:
    code = lock_code(game, number)
    return _("Its lock opens with {code}. Tell only the master who carries it.").format(
        code=f"{code[:3]} {code[3:]}"
    )


def _sealed(game: Game, last: Reading, new: Parcel) -> bytes | None:
    """None for a change that depends on the play so far, which the desk may not have seen."""
    rules = new.load["settings"]["rules"]
    is_new = last.load is None or load_digest(last.load) != load_digest(new.load)
    if is_new and any(each.changes(last.saved, new.load) for each in part.played(rules)):
        return None
    fresh = {key: value for key, value in fresh_state(rules).items() if key not in last.fold}
    record = records.seal({"load": new.load, "seal": identity.seal(game, new.load), "fresh": fresh})
    return record if len(record) + _EVENT_KEYS <= records.LONGEST else None


def satchel_files(
    game: Game, badges: list[tuple[int, Reading, Parcel | None]]
) -> tuple[Files, list[int]]:
    """All but `issue`, and the numbers that only a cable can update.

    Each badge is given as its number, its last read and its next load.
    """
    files: Files = {}
    index, parcels, by_cable = bytearray(), bytearray(), []
    for number, last, new in badges:
        journal = last.files.get("journal", b"")
        entry: satchel.Entry = {
            "badge": copies.badge_name(number, journal),
            "end": len(journal),
            "tail": blocks.tail(io.BytesIO(journal), len(journal)),
        }
        if new and (record := _sealed(game, last, new)):
            entry["parcel"], entry["files"] = [len(parcels), len(record)], sorted(new.files)
            parcels += record
            files |= new.files
        else:
            by_cable.append(number)
        index += records.seal(entry)
    return files | {"index": bytes(index), "parcels": bytes(parcels)}, by_cable


def _for_those_in_play(device: Device, game: Game, cast: Cast) -> tuple[Files, list[str]]:
    book = register.read(game)
    held = [each for each in book.holdings if each.status == "held" and each.name]
    badges = []
    for each in held:
        device.keep_waiting()
        if last := archive.last_playable(game, each):
            badges.append((each.number, last, loads.next_parcel(game, cast, book, each)))
    files, by_cable = satchel_files(game, badges)
    for name in filter(GAME_FILE.fullmatch, files):
        if not (kept := copies.folder(game) / name).exists():
            write_atomically(kept, files[name])  # a copy may name it after the rules move on
    return files, [str(each.name) for each in held if each.number in by_cable]


def _issue(device: Device, own: Reading, made: int) -> "satchel.Issue":
    """Ties this laptop's time to the badge's clock, which runs on while the badge is stopped."""
    kept = device.ask("b2a_base64(machine.RTC().memory()).decode()")
    memory, mark = records.unseal(b64decode(kept)) or {}, records.unseal(own.files["mark"])
    clock = max(own.fold["t"], mark.get("t", 0))
    if memory.get("game") == f"{device.game_folder}/" and "clock" in memory:
        seconds, milliseconds, stopped_at, *_rest = memory["clock"]
        passed = device.ask(f"time.ticks_diff(time.ticks_ms(),{stopped_at})", "import time\n")
        clock = max(clock, seconds + (milliseconds + passed) // 1000)
    return {"made": made, "zero": int(time.time()) - clock, "boot": mark.get("boot", 0)}


def pack(device: Device, game: Game, cast: Cast, own: Reading, progress: Progress) -> list[str]:
    """Replace what the badge carries. Its copies must have been collected. Returns notes."""
    folder = f"{device.game_folder}/{satchel.FOLDER}"
    made = int(time.time())  # before the record is read: a later check-in outranks this
    files, by_cable = _for_those_in_play(device, game, cast)
    device.change(f"maybe(remove,{folder!r})")  # first, to make room
    device.stage(files, lambda fraction: progress("satchel", fraction))
    issue = records.seal(_issue(device, own, made))
    device.change(
        f"with open('{STAGE}/issue','wb') as file:file.write({issue!r})",
        f"os.rename({STAGE!r},{folder!r})",
    )
    assert own.number is not None
    notes = [_("It carries the present settings, rules and time."), lock_note(game, own.number)]
    if by_cable:
        text = _("These can be updated only by cable: {names}.")
        notes.append(text.format(names=", ".join(by_cable)))
    return notes
