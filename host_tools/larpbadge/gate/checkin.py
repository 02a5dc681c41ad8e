"""Check-in: read the badge, decide, install, write the game, read it back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from larpbadge.boards import load_board
from larpbadge.build import firmware
from larpbadge.field import cargo
from larpbadge.game.folder import Cast, Game
from larpbadge.gate import entries, readback
from larpbadge.gate.decide import Case, Decision
from larpbadge.gate.readback import RECEIPT, Visit
from larpbadge.gate.timers import kept_times
from larpbadge.record import casting, identity, loads, part, register
from larpbadge.record.identity import Mark
from larpbadge.record.model import Register
from larpbadge.record.reading import Reading
from larpbadge.record.register import Ledger
from larpbadge.record.tamper import Sign
from larpbadge.usb.detect import choose_board
from larpbadge.usb.device import STAGE, Battery, Device, attend
from larpbadge.usb.install import admit, install, install_notes, start
from larpbadge.usb.problems import Trouble
from larpbadge.usb.progress import Progress, quiet
from larpbadge.usb.wire import Files

# Given the register and what is on the badge: what is asked for, or None for the firmware alone.
Chooser = Callable[[Register, Visit], Case | None]


@dataclass(frozen=True)
class CheckedIn:
    chip_id: str
    number: int | None
    name: str | None
    board: str
    outcome: str  # new, same, updated or replaced; empty when nobody was waiting
    installed: bool  # the firmware was written
    battery: Battery | None
    verified: bool  # it read back as written, and the firmware started
    signs: list[Sign]
    notes: list[str]


def check_in(
    game: Game,
    name: str | None,
    port: str,
    *,
    cast: Cast | None = None,
    board: str | None = None,
    oled: str | None = None,
    allow: Collection[str] = (),
    progress: Progress = quiet,
    chip_id: str | None = None,
) -> CheckedIn:
    """Load the character `name`, or make a master's badge if it is None.

    With `chip_id`, any other badge is left alone.
    """
    roster = cast or game.cast()
    if name is not None:
        roster.find(name)  # a wrong name is refused before a badge is touched

    def choose(book: Register, found: Visit) -> Case:
        character = None if name is None else casting.meant(book, roster, name, found.chip_id)
        return Case(game, book, roster, found, character, allow)

    return _Job(game, roster, choose, board, oled, progress, named=True).run(port, chip_id)


def check_in_next(
    game: Game,
    port: str,
    *,
    cast: Cast,
    board: str | None = None,
    oled: str | None = None,
    allow: Collection[str] = (),
    progress: Progress = quiet,
    chip_id: str | None = None,
) -> CheckedIn:
    """Bring an issued badge up to date, or give a free one to the first who is waiting."""

    def choose(book: Register, found: Visit) -> Case | None:
        holding, doubts = book.on_chip(found.chip_id), casting.doubts(book, cast)
        if holding and holding.status == "held":
            new_names = (name for name, person in doubts.items() if person is holding.person)
            character = cast.find(next(new_names, holding.name)) if holding.name else None
        elif queue := [row for row in casting.waiting(book, cast) if row["name"] not in doubts]:
            character = queue[0]
        else:
            return None
        return Case(game, book, cast, found, character, allow)

    return _Job(game, cast, choose, board, oled, progress, named=False).run(port, chip_id)


@dataclass
class _Job:
    game: Game
    cast: Cast
    choose: Chooser
    board: str | None
    oled: str | None
    progress: Progress
    named: bool  # the master pointed at this very device

    def run(self, port: str, chip_id: str | None) -> CheckedIn:
        # Whatever can be refused without a badge is refused before one is touched.
        if chosen := self.board or self.game.board:
            load_board(chosen, self.game.path, self.oled)
        register.read(self.game)
        firmware.build()
        return attend(port, partial(self._work, chip_id), self.game.path, self.progress)

    def _work(self, chip_id: str | None, device: Device) -> CheckedIn:
        game, progress = self.game, self.progress
        readback.require_chip(device, chip_id)
        present = admit(device, self.named)
        profile = choose_board(device, game, self.board, self.oled)
        found = readback.visit(device, game, present.state, progress)
        with register.changing(game) as ledger:
            self._decide(ledger, found)  # a refusal comes before the first write
        installed = install(device, present, profile, progress)

        # Decided again under the lock: another tool may have taken the character meanwhile.
        with register.changing(game) as ledger:
            decision = self._decide(ledger, found)
            files = announce(ledger, self.cast, found.chip_id, decision) if decision else {}
        outcome, notes = "", install_notes(present) + found.collected.lines()
        if decision:
            outcome = {"checkin": "new", "replace": "replaced", "update": "updated"}[decision.event]
            if files["journal"] == found.reading.files.get("journal"):
                outcome = "same"
            notes += decision.notes
            if outcome != "same":
                notes += _what_stays(game, decision.source, files)
            found = self._write(device, found, decision, files)
            if found.reading.master:
                notes += cargo.pack(device, game, self.cast, found.reading, progress)
        battery = device.battery()
        doubts = start(device)
        holding = found.holding if decision else None
        return CheckedIn(
            chip_id=device.chip_id,
            number=holding.number if holding else None,
            name=holding.name if holding else None,
            board=profile["id"],
            outcome=outcome,
            installed=installed,
            battery=battery,
            verified=not doubts,
            signs=found.signs,
            notes=notes + doubts,
        )

    def _decide(self, ledger: Ledger, found: Visit) -> Decision | None:
        case = self.choose(ledger.book, found)
        if case and (renaming := case.renaming()):
            entries.note_rename(ledger, *renaming)
            case = self.choose(ledger.book, found)
        while case and (unrelated := case.unrelated()):
            entries.note_apart(ledger, *unrelated)
            case = self.choose(ledger.book, found)
        return case.decide() if case else None

    def _write(self, device: Device, found: Visit, decision: Decision, files: Files) -> Visit:
        def sent(fraction: float) -> None:
            self.progress("character", fraction)

        before = found.reading.files
        try:
            if decision.event == "update":
                _amend(device, before, files, sent)
            else:
                device.stage(files, sent)
                device.forget_clock()
                device.change(f"os.rename({STAGE!r},{device.next_folder('game')!r})")
        except Trouble as trouble:
            if trouble.kind == "full":  # nothing was written, and the register may know it
                readback.visit(device, self.game, "current", quiet)
            raise
        device.tidy()
        if RECEIPT[1:] in device.root:
            device.change(f"os.remove({RECEIPT!r})")
        if found.reading.master and decision.party:
            readback.scrub(device, self.progress)
        # The new event comes back over the wire. The chip hashes the rest from its flash.
        self.progress("verify", 0.0)
        carried = decision.source.files.get("journal", b"") if decision.source else b""
        reading = readback.fetch_game(
            device, {**files, "journal": carried}, self.progress, "verify"
        )
        if reading.files != files:
            raise Trouble("failed", device.port, "read-back")
        self.progress("verify", 1.0)
        return readback.record(device, self.game, "current", reading)


def announce(ledger: Ledger, roster: Cast, chip_id: str, decision: Decision) -> Files:
    """Make the game's files, and note in the record that they are about to be written."""
    game, book = ledger.game, ledger.book
    number = entries.number_for(ledger, chip_id, decision.notes)
    if decision.party:
        parcel = loads.parcel(game, number, decision.party)
    else:
        parcel = loads.master_parcel(game, number, roster, max({number} | book.numbers))
    at, roles = ledger.stamp(), decision.continues.roles if decision.continues else []
    ids = {role["slot"]: role["namings"][-1]["id"] for role in roles if role["present"]}
    cast = [
        entries.naming(book, row["name"], at, ids.get(slot))
        for slot, row in enumerate(decision.party)
    ]
    known = book.person(cast[0]["name"]) if cast else None
    mark = Mark(at=at, cast=cast, new=not (known and known.own))
    files = loads.written(
        decision.event,
        decision.source,
        parcel,
        book.code(chip_id),
        identity.event_keys(game, parcel.load, mark),
        other_spare=ids.get(1) != (cast[1]["id"] if cast[1:] else None),
    )
    if decision.event != "update":
        player = decision.party[0]["player"] if decision.party else ""
        start = Reading(files, 0).start
        ledger.note("issue", at, chip=chip_id, start=start, number=number, cast=cast, player=player)
    return files


def _what_stays(game: Game, source: Reading | None, files: Files) -> list[str]:
    """What the master should know of a game in play that has got a new load."""
    before, after = source.saved if source else None, Reading(files, 0).saved if source else None
    if before is None or after is None:
        return []
    # Also those that it played until now, which tell of what ends.
    rules = (game.settings["rules"], before.load["settings"]["rules"])
    parts = {type(each): each for listed in rules for each in part.played(listed)}.values()
    return kept_times(before, after) + [
        note for each in parts for note in each.notes(before, after)
    ]


def _amend(device: Device, before: Files, after: Files, sent: Callable[[float], None]) -> None:
    """Change a game in place. The one append to the journal is what makes it the new one."""
    changed = {name: data for name, data in after.items() if data != before.get(name)}
    if not changed:
        return
    if "journal" in changed:
        changed["journal"] = after["journal"][len(before.get("journal", b"")) :]
    device.stage(changed, sent)
    # The moves must be there when the event names them; the snapshot and the mark count it.
    order = sorted(changed, key=lambda name: (not name.startswith("moves-"), name != "journal"))
    device.change(
        *(
            f"{'append' if name == 'journal' else 'os.rename'}"
            f"('{STAGE}/{name}','{device.game_folder}/{name}')"
            for name in order
        )
    )
