"""Adds the record of another copy of the game folder to this one. The other is only read."""

from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game.folder import Game, open_game
from larpbadge.language import _
from larpbadge.record import archive, register
from larpbadge.record.folder import index
from larpbadge.record.folder.reads import Label
from larpbadge.record.model import Holding, Read, Register
from larpbadge.record.register import Ledger


def _is_here(holding: Holding | None, read: Read) -> bool:
    here = [each.summary for each in holding.reads if not each.lost] if holding else []
    theirs = read.summary
    return any(each["digest"] == theirs["digest"] and each["at"] >= theirs["at"] for each in here)


def _take_reads(ledger: Ledger, other: Game) -> int:
    mine, count = ledger.book, 0
    for holding in register.holdings(other):
        here = mine.holding(holding.chip_id, holding.start)
        for read in holding.reads:
            if _is_here(here, read) or not (reading := archive.opened(other, read)):
                continue
            old = read.summary
            label = Label(
                chip=holding.chip_id,
                start=holding.start,
                at=old["at"],
                turn=old["turn"],
                board=old["board"],
                by=old["by"],
                cast=old["cast"],
            )
            ledger.save(reading, label, ())
            count += 1
    return count


def _take_backups(game: Game, other: Game) -> None:
    theirs = register.folder(other)
    for path in theirs.glob("*/*"):
        target = register.folder(game) / path.relative_to(theirs)
        if path.parent.name not in ("reads", "notes") and path.is_file() and not target.exists():
            write_atomically(target, read_file(path))


def _clashes(book: Register) -> list[str]:
    lines = []
    if book.shared_numbers:
        lines.append(
            _(
                "Two badges share each of these numbers, and so their codes: {numbers}. Check one "
                "of each pair in again, and it gets a new number."
            ).format(numbers=", ".join(map(str, sorted(book.shared_numbers))))
        )
    for holding in book.holdings:
        home = holding.person.home if holding.person else None
        if home and holding.status == "replaced" and holding.story != home.story:
            lines.append(
                _(
                    "{name} has a separate card on badge {other}. The one on badge {number} "
                    "counts, and the report shows the play of both."
                ).format(name=holding.name, number=home.number, other=holding.number)
            )
    return lines


def _differing(game: Game, other: Game) -> list[str]:
    files = (path for path in sorted(other.path.iterdir()) if path.is_file())
    pairs = ((game.path / path.name, path) for path in files)
    return [a.name for a, b in pairs if a.is_file() and a.read_bytes() != b.read_bytes()]


def merge(game: Game, other_folder: Path) -> list[str]:
    """Returns what to tell the master. Merging again, or the other way round, does no harm."""
    other = open_game(other_folder)
    if (other.id, other.secret) != (game.id, game.secret):
        raise Refusal(
            _("That is another game, “{title}”. Only copies of one game can be merged.").format(
                title=other.title
            )
        )
    theirs = index.refreshed(other, index.load(other), index.listing(other))
    with register.changing(game) as ledger:
        known = {(each.chip_id, each.start) for each in ledger.book.holdings}
        reads = _take_reads(ledger, other)
        _take_backups(game, other)
        ledger.adopt(theirs)
        book = ledger.book
    badges = sum((each.chip_id, each.start) not in known for each in book.holdings)
    lines = [
        _("Merged. Check-ins added: {badges}. Reads added: {reads}.").format(
            badges=badges, reads=reads
        ),
        *_clashes(book),
    ]
    if theirs.damaged:
        lines.append(_("Damaged there, and left out: ") + ", ".join(theirs.damaged))
    if names := _differing(game, other):
        lines.append(_("These files differ, and this folder keeps its own: ") + ", ".join(names))
    return lines
