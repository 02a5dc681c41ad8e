"""The reads of badges in a game folder: each is a zip of the badge's files, saved atomically."""

from dataclasses import dataclass
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.record import register
from larpbadge.record.reading import Event, Reading
from larpbadge.record.register import Holding
from larpbadge.usb import wire
from larpbadge.usb.wire import Files

_TIME = "read_at"


@dataclass(frozen=True)
class Record:
    holding: Holding
    reading: Reading | None  # the last read
    earlier: list[Reading]  # reads that a later one did not simply extend, oldest first
    continued: bool  # a later record carries this journal on


def last_path(game: Game, holding: Holding) -> Path:
    name = f"badge{holding.number:03}-{holding.chip_id}-{holding.id}.zip"
    return register.folder(game) / "reads" / name


def _earlier_paths(game: Game, holding: Holding) -> list[Path]:
    last = last_path(game, holding)
    return sorted(last.parent.glob(f"{last.stem}.earlier*.zip"))


def _files(path: Path) -> Files:
    try:
        files = wire.unzip(read_file(path))
        int(files[_TIME])
    except (ValueError, KeyError):
        raise Refusal(
            _(
                "{path} is damaged. Restore it from a copy of the game folder, or move it away and "
                "read that badge again with `larpbadge pull`."
            ).format(path=path)
        ) from None
    return files


def _reading(path: Path) -> Reading:
    files = _files(path)
    return Reading(files, int(files[_TIME]))


def _write(path: Path, reading: Reading) -> Path:
    write_atomically(path, wire.zipped({**reading.files, _TIME: b"%d" % reading.read_at}))
    return path


def last_files(game: Game, holding: Holding | None) -> Files:
    if holding is None or not last_path(game, holding).exists():
        return {}
    return _files(last_path(game, holding))


def save(game: Game, holding: Holding, reading: Reading, keep_earlier: bool) -> Path:
    path = last_path(game, holding)
    if keep_earlier and path.exists():
        count = len(_earlier_paths(game, holding)) + 1
        write_atomically(path.with_suffix(f".earlier{count:03}.zip"), read_file(path))
    return _write(path, reading)


def save_stray(game: Game, chip_id: str, reading: Reading) -> Path:
    """Back up a game that the register cannot place, such as another game's."""
    name = f"{chip_id}-{wire.digest(reading.files.get('journal', b''))}.zip"
    return _write(register.folder(game) / "other" / name, reading)


def last_playable(game: Game, holding: Holding) -> Reading | None:
    """The latest read from which the character can carry on."""
    paths = [last_path(game, holding), *reversed(_earlier_paths(game, holding))]
    readings = (_reading(path) for path in paths if path.exists())
    return next((reading for reading in readings if reading.character), None)


def records(game: Game) -> list[Record]:
    """Every badge ever issued in this game, oldest first, wiped and replaced ones included."""
    holdings = [each for each in register.holdings(game) if each.status != "loading"]
    continued = {holding.continues for holding in holdings}
    return [
        Record(
            holding,
            _reading(path) if (path := last_path(game, holding)).exists() else None,
            [_reading(earlier) for earlier in _earlier_paths(game, holding)],
            holding.id in continued,
        )
        for holding in holdings
    ]


def by_character(game: Game) -> dict[str, Record]:
    """Each character's latest record. A spare has that of the badge on which it was played."""
    latest = {}
    for record in records(game):
        for name in (record.holding.name, record.holding.playing):
            if name is not None:
                latest[name] = record
    return latest


def own_events(found: list[Record]) -> list[tuple[Record, Event]]:
    """Each event once, with the badge on which it happened: a replacement repeats a journal."""
    by_id = {record.holding.id: record for record in found}
    events = []
    for record in found:
        if record.reading is None:
            continue
        source = by_id.get(record.holding.continues or 0)
        inherited = set(source.reading.checks) if source and source.reading else set()
        pairs = zip(record.reading.checks, record.reading.events, strict=True)
        events += [(record, event) for check, event in pairs if check not in inherited]
    return events
