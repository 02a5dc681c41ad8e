"""Check-in: read the badge, decide, install, write the game, read it back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from larpbadge.boards import load_board
from larpbadge.build import firmware
from larpbadge.game.folder import Cast, Game
from larpbadge.gate import readback
from larpbadge.gate.decide import Decision, decide
from larpbadge.gate.readback import Visit
from larpbadge.record import loads, part, register
from larpbadge.record.loads import outdated
from larpbadge.record.reading import Reading, load_digest
from larpbadge.record.register import Register
from larpbadge.record.tamper import Sign
from larpbadge.usb.detect import choose_board
from larpbadge.usb.device import STAGE, Battery, Device, attend
from larpbadge.usb.install import admit, install, install_notes, start
from larpbadge.usb.problems import Trouble
from larpbadge.usb.progress import Progress, quiet
from larpbadge.usb.wire import Files

__all__ = ["CheckedIn", "check_in", "check_in_next", "outdated"]

# Given the register and what is on the badge: what to load, or None for the firmware alone.
Chooser = Callable[[Register, Visit], Decision | None]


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
) -> CheckedIn:
    """Load the character `name`, or make a master's badge if it is None."""
    roster = cast or game.cast()
    character = None if name is None else roster.find(name)

    def choose(book: Register, found: Visit) -> Decision:
        return decide(game, book, found, roster, character, allow)

    return _Job(game, roster, choose, board, oled, progress, named=True).run(port)


def check_in_next(
    game: Game,
    port: str,
    *,
    cast: Cast,
    board: str | None = None,
    oled: str | None = None,
    allow: Collection[str] = (),
    progress: Progress = quiet,
) -> CheckedIn:
    """Bring an issued badge up to date, or give a free one to the first who is waiting."""

    def choose(book: Register, found: Visit) -> Decision | None:
        holding = found.holding
        if holding and holding.status == "held":
            character = None if holding.name is None else cast.find(holding.name)
        elif queue := book.waiting(cast):
            character = queue[0]
        else:
            return None
        return decide(game, book, found, cast, character, allow)

    return _Job(game, cast, choose, board, oled, progress, named=False).run(port)


@dataclass
class _Job:
    game: Game
    cast: Cast
    choose: Chooser
    board: str | None
    oled: str | None
    progress: Progress
    named: bool  # the master pointed at this very device

    def run(self, port: str) -> CheckedIn:
        # Whatever can be refused without a badge is refused before one is touched.
        if chosen := self.board or self.game.board:
            load_board(chosen, self.game.path, self.oled)
        register.read(self.game)
        firmware.build()
        return attend(port, self._work, self.game.path, self.progress)

    def _work(self, device: Device) -> CheckedIn:
        game, progress = self.game, self.progress
        present = admit(device, self.named)
        profile = choose_board(device, game, self.board, self.oled)
        found = readback.visit(device, game, present.state, progress)
        self.choose(register.read(game), found)  # a refusal comes before the first write
        installed = install(device, present, profile, progress)

        # Decided again under the lock: another tool may have taken the character meanwhile.
        with register.changing(game) as book:
            decision = self.choose(book, found)
            files = self._announce(book, found, decision) if decision else {}
        outcome, notes = "", install_notes(present)
        if decision:
            outcome = {"checkin": "new", "replace": "replaced", "update": "updated"}[decision.event]
            if files["journal"] == found.reading.files.get("journal"):
                outcome = "same"
            notes += decision.notes
            if decision.source and decision.source.saved and outcome != "same":
                after = Reading(files, 0).saved
                for each in part.played(game.settings["rules"]):
                    notes += each.notes(decision.source.saved, after) if after else []
            found = self._write(device, found, decision, files)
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

    def _announce(self, book: Register, found: Visit, decision: Decision) -> Files:
        """Make the game's files, and note in the register that they are about to be written."""
        chip, source = book.chip(found.chip_id), decision.source
        if decision.character is None:
            parcel = loads.master_parcel(self.game, chip.number, self.cast, book.highest())
        else:
            playing = source.characters[1] if source and source.fold["who"] else None
            party = loads.party(self.cast, decision.character, playing)
            parcel = loads.parcel(self.game, chip.number, party)
        files = loads.written(decision.event, source, parcel, chip.code)
        holding = book.on_chip(found.chip_id)
        if holding is None or decision.event != "update":
            names = [each["name"] for each in parcel.load["characters"]] + [None, None]
            holding = book.add(found.chip_id, chip.number, names[0], found.reading.read_at)
            holding.spare, holding.start = names[1], Reading(files, 0).start
            if decision.continues:
                holding.continues = decision.continues.id
                holding.signs = list(decision.continues.signs)
        holding.number = chip.number
        if load_digest(parcel.load) not in holding.loads:
            holding.loads.append(load_digest(parcel.load))
        return files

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
        if found.reading.master and decision.character:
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
