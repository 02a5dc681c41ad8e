"""Files a read under the game that it is of, and notes what it shows."""

from dataclasses import dataclass
from pathlib import Path

from larpbadge.game.folder import Game
from larpbadge.record import identity, register, tamper
from larpbadge.record.folder import reads
from larpbadge.record.folder.reads import NO_START, Label
from larpbadge.record.model import Holding, Register
from larpbadge.record.reading import Reading
from larpbadge.record.register import Ledger
from larpbadge.usb import wire


@dataclass(frozen=True)
class Found:
    """What a cable found on a chip."""

    chip_id: str
    reading: Reading
    board: str | None
    signs: set[str]  # those that need nothing to compare with
    receipt: bytes  # of a wipe


@dataclass(frozen=True)
class Filed:
    holding: Holding | None  # the game on the chip, or else the one that should be there
    intact: bool  # the read is of that holding
    backup: Path | None


def _is_of(holding: Holding, reading: Reading) -> bool:
    """By name, for a journal whose beginning is damaged."""
    if not (holding.roles and reading.characters):
        return not holding.roles and not reading.characters
    names = [naming["name"] for naming in holding.roles[0]["namings"]]
    return reading.characters[0]["name"] in names


def _start_of(game: Game, book: Register, chip_id: str, reading: Reading) -> str | None:
    """The start of the holding that the read is of. None if it is of no game of ours."""
    was, known = book.on_chip(chip_id), book.holding(chip_id, reading.start)
    whole = "edited" not in reading.flaws
    if known and (whole or was is None or known.status == "loading"):
        return known.start
    if reading.load is None:
        return was.start if was and reading.files else None
    if reading.game_id != game.id and not (known and known is was):
        return None
    if was is None:
        return reading.start or NO_START
    first = [each for each in identity.trusted(game, reading) if each.check == reading.start]
    sealed_before = bool(was.last and was.last.summary["sealed"])
    by_the_desk = first and (identity.is_sealed(game, first[0]) or not sealed_before)
    if whole and any(each.start == reading.start for each in book.holdings):
        return None  # a copy of another badge's game
    if whole and by_the_desk:
        return reading.start  # another laptop's check-in
    return was.start if known is was or _is_of(was, reading) else None


def _sign(ledger: Ledger, key: dict[str, str], holding: Holding | None, kinds: set[str]) -> None:
    for kind in sorted(kinds - {sign.kind for sign in (holding.signs if holding else ())}):
        ledger.note("sign", None, **key, sign=kind)


def _keep(ledger: Ledger, holding: Holding | None, reading: Reading, label: Label) -> Path:
    """Save the read. An earlier one stays if it holds anything that this one lacks."""
    earlier = holding.reads if holding else []
    covered = [
        read
        for read in earlier
        if reads.extends(reading, read.summary) and (reading.load or not read.summary["load"])
    ]
    if holding:
        label["cast"] = [role["namings"][-1] for role in holding.roles if role["present"]]
    if earlier:
        label["turn"] = earlier[-1].summary["turn"] + (earlier[-1] not in covered)
    return ledger.save(reading, label, [read.file for read in covered])


def _file(ledger: Ledger, found: Found, start: str, holding: Holding | None) -> Path:
    game, reading, key = ledger.game, found.reading, {"chip": found.chip_id, "start": start}
    at = ledger.stamp(*(identity.stamp_of(game, each) for each in identity.trusted(game, reading)))
    known = list(holding.loads) if holding else []
    kinds = set(found.signs)
    if holding and holding.last:
        kinds |= tamper.since(reading, holding.last.summary)
        known += [holding.load] if holding.load else []
    _sign(ledger, key, holding, kinds | tamper.of_load(game, reading, known))
    label = Label(
        chip=found.chip_id, start=start, at=at, turn=0, board=found.board, by=None, cast=[]
    )
    path = _keep(ledger, holding, reading, label)
    if holding is None or holding.status == "loading":
        # With this, the loss of the read cannot pass for a check-in that never finished.
        saved = ledger.book.holding(found.chip_id, start)
        if saved and holding is None:
            cast = [role["namings"][-1] for role in saved.roles if role["present"]]
            facts = {"number": saved.number, "cast": cast, "player": saved.player}
            ledger.note("issue", saved.stamp or at, **key, **facts)
        ledger.note("seen", None, **key)
    return path


def _ending(game: Game, was: Holding, found: Found, succeeded: bool) -> str | None:
    """How the desk ended a game that its badge no longer holds. None if the desk did not."""
    reading = found.reading
    if succeeded or (reading.load and reading.game_id != game.id and not reading.flaws):
        return "reissued"
    if reading.files:
        return None
    wiped = identity.wiped_at(game, found.chip_id, found.receipt) > was.stamp
    return "wiped" if wiped else was.erasing


def take(game: Game, found: Found) -> Filed:
    chip_id, reading = found.chip_id, found.reading
    with register.changing(game) as ledger:
        book, backup = ledger.book, None
        ledger.stamp(identity.wiped_at(game, chip_id, found.receipt))
        was, start = book.on_chip(chip_id), _start_of(game, book, chip_id, reading)
        known = book.holding(chip_id, start)
        if start:
            backup = _file(ledger, found, start, known)
        elif reading.files:
            name = f"{chip_id}-{wire.digest(reading.files.get('journal', b''))}.zip"
            backup = register.folder(game) / "other" / name
            reads.write(backup, reading)
        for holding in book.holdings:
            if (holding.chip_id, holding.status) == (chip_id, "loading") and holding is not known:
                ledger.note("missed", None, **holding.key)
        if was and was is not known:
            is_later = known is None or known.status == "loading" or known.stamp > was.stamp
            succeeded = bool(start) and is_later
            if how := _ending(game, was, found, succeeded):
                ledger.note("ended", None, **was.key, how=how)
            else:
                gone = "character" if reading.load else "shorter"
                _sign(ledger, was.key, was, found.signs | {gone})
        holding_now = ledger.book.on_chip(chip_id) or ledger.book.holding(chip_id, start)
    return Filed(holding_now, bool(holding_now and holding_now.start == start), backup)


def copied(game: Game, reading: Reading, by: int) -> Holding | None:
    """File the copy of a journal that master's badge `by` took in the field.

    None if the folder knows no such badge. A copy that adds nothing to the last read is dropped.
    """
    with register.changing(game) as ledger:
        known = (each for each in ledger.book.holdings if each.start == reading.start)
        if (holding := next(known, None)) is None:
            return None
        last = holding.last.summary if holding.last else None
        length = len(reading.files.get("journal", b""))
        if last is None or (length > last["length"] and reads.extends(reading, last)):
            loads = [*holding.loads, *filter(None, [holding.load])]
            _sign(
                ledger, holding.key, holding, reading.flaws | tamper.of_load(game, reading, loads)
            )
            chip_id, start, at = holding.chip_id, holding.start, ledger.stamp()
            label = Label(chip=chip_id, start=start, at=at, turn=0, board=None, by=by, cast=[])
            label["board"] = holding.board
            _keep(ledger, holding, reading, label)
        return ledger.book.holding(holding.chip_id, holding.start)
