"""A saved read: a zip of a badge's game files, written once under a name of its own."""

import json
import re
from pathlib import Path
from typing import NamedTuple, TypedDict

from badge.body.state import state as worst_state
from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game.folder import Game
from larpbadge.record import identity
from larpbadge.record.identity import Naming, Role
from larpbadge.record.reading import MISSHAPEN, Reading, is_play, load_digest
from larpbadge.usb import wire

NO_START = "00000000"  # stands for the first event of a game, if damage has taken it

_TIME, _LABEL = "read_at", "label.json"
_FORMAT_1 = re.compile(r"badge\d+-(?P<chip>\w+)-(?P<issue>\d+)(\.earlier(?P<earlier>\d+))?\.zip")
_NAME = re.compile(r"badge\d+-(?P<chip>\w+)-(?P<start>\w{8})-(?P<at>\d+)(-\w+)?\.zip")
_STRAY = re.compile(r"(?P<chip>\w+)-[0-9a-f]{16}\.zip")


class Label(TypedDict):
    """What the desk knew of a read, beyond its files."""

    chip: str
    start: str  # the checksum of the event that put this game on this chip
    at: int  # a stamp
    turn: int  # one more than the last read's, if it did not simply extend that one
    board: str | None
    by: int | None  # the master's badge that brought it; None for the cable
    cast: list[Naming]


class RoleSummary(TypedDict):
    slot: int
    namings: list[Naming]
    player: str
    present: bool  # no other spare has taken its place
    played: bool
    state: str | None
    conditions: list[str]
    changed: int  # the Unix time at which the body last changed


class Summary(Label):
    """All that the register needs of a read."""

    issue: int | None  # the number in a file name of format 1
    read_at: int
    length: int  # of the journal, in bytes
    digest: str  # of the journal
    load: str | None  # the load's digest; None if the badge cannot be played
    sealed: bool
    number: int | None
    code: int
    since: int  # the stamp of `start`
    new: bool  # the desk knew of no earlier badge of the character
    plays: int  # how many of its events are play
    lineage: dict[str, int]  # the start on each earlier badge, and `plays` when it was left
    roles: list[RoleSummary]
    slot: int  # who is in play


class Unreadable(Exception):
    """The file is missing or damaged."""


class Named(NamedTuple):
    """What a read's file name says, which is all that a damaged one can."""

    chip: str
    start: str | None
    issue: int | None  # in place of the start, in format 1
    at: int  # 0 in format 1


def file_name(summary: Summary) -> str:
    """It ends in the journal's digest, since two laptops can give two reads the same stamp."""
    number, chip_id, start = summary["number"] or 0, summary["chip"], summary["start"]
    return f"reads/badge{number:03}-{chip_id}-{start}-{summary['at']}-{summary['digest'][:8]}.zip"


def named(file: str) -> Named | None:
    """None for any other file, and for a read of format 1 that was not the last."""
    name = file.removeprefix("reads/")
    if found := _NAME.fullmatch(name):
        return Named(found["chip"], found["start"], None, int(found["at"]))
    if (found := _FORMAT_1.fullmatch(name)) and not found["earlier"]:
        return Named(found["chip"], None, int(found["issue"]), 0)
    return None


def write(path: Path, reading: Reading, label: Label | None = None) -> None:
    labelled = {_LABEL: json.dumps(label).encode()} if label else {}
    files = {**reading.files, **labelled, _TIME: b"%d" % reading.read_at}
    write_atomically(path, wire.zipped(files))


def files_in(path: Path) -> wire.Files:
    try:
        return wire.unzip(read_file(path))
    except (Refusal, ValueError, OSError) as error:
        raise Unreadable from error


def _reading(files: wire.Files) -> Reading:
    try:
        return Reading(files, int(files[_TIME]))
    except (Refusal, ValueError, KeyError) as error:
        raise Unreadable from error


def reading_in(path: Path) -> Reading:
    return _reading(files_in(path))


def _role(role: Role, reading: Reading) -> RoleSummary:
    events = [reading.events[index] for index in role.indexes(reading)]
    part, in_play = role.part(reading), not role.dropped and reading.fold["who"] == role.slot
    state = None
    if part and reading.load:
        state = reading.state if in_play else worst_state(part["body"])
    return {
        "slot": role.slot,
        "namings": role.namings,
        "player": role.player,
        "present": not role.dropped,
        "played": bool(part) if role.slot else reading.played,
        "state": state,
        "conditions": reading.conditions if in_play else [],
        "changed": max((each["unix"] or 0 for each in events if "ops" in each), default=0),
    }


def summarise(game: Game, reading: Reading, label: Label, issue: int | None = None) -> Summary:
    loadings = identity.trusted(game, reading)
    first = next((each for each in loadings if each.check == label["start"]), None)
    mark = first and identity.mark_of(game, first)
    lineage, plays, start = {}, 0, None
    for check, event in zip(reading.checks, reading.events, strict=True):
        plays += is_play(event)
        if event["event"] in ("checkin", "replace"):
            if start and start != label["start"]:
                lineage[start] = plays
            start = check
    journal = reading.files.get("journal", b"")
    return {
        **label,
        "issue": issue,
        "read_at": reading.read_at,
        "length": len(journal),
        "digest": wire.digest(journal),
        "load": load_digest(reading.load) if reading.load else None,
        "sealed": any("seal" in each.event for each in reading.loadings),
        "number": loadings[-1].load["number"] if loadings else reading.number,
        "code": reading.fold["code"] if reading.load else 1,
        "since": identity.stamp_of(game, first) + (issue or 0) if first else label["at"],
        "new": bool(mark and mark["new"]),
        "plays": plays,
        "lineage": lineage,
        "roles": [_role(role, reading) for role in identity.roles(game, reading, label["cast"])],
        "slot": 1 if reading.load and reading.fold["who"] else 0,
    }


def _unlabelled(chip_id: str, reading: Reading, turn: int) -> Label:
    start, at = reading.start or NO_START, reading.read_at * 1000
    return Label(chip=chip_id, start=start, at=at, turn=turn, board=None, by=None, cast=[])


def summary_of(game: Game, path: Path) -> Summary | None:
    """None for a backup of something else, such as another game."""
    files = files_in(path)
    reading = _reading(files)
    try:
        if _LABEL in files:
            return summarise(game, reading, json.loads(files[_LABEL]))
        if found := _FORMAT_1.fullmatch(path.name):
            # Earlier reads were numbered from 1, and the last one had no number.
            turn = int(found["earlier"]) - 1000 if found["earlier"] else 0
            label = _unlabelled(found["chip"], reading, turn)
            return summarise(game, reading, label, int(found["issue"]))
        # Version 1.0 put some reads of its own badges aside, after a check-in that was cut off.
        found = _STRAY.fullmatch(path.name)
        if found and reading.game_id == game.id and not reading.flaws:
            return summarise(game, reading, _unlabelled(found["chip"], reading, 0))
    except MISSHAPEN as error:
        raise Unreadable from error
    return None


def extends(reading: Reading, earlier: Summary) -> bool:
    return wire.digest(reading.files.get("journal", b"")[: earlier["length"]]) == earlier["digest"]


def rank(summary: Summary) -> tuple[int, int, int]:
    """Orders the reads of one badge. A journal only grows, so its length outranks any clock."""
    return summary["turn"], summary["length"], summary["at"]
