"""A badge's game files, understood as far as they can be. Nothing in them is trusted."""

import contextlib
import json
import re
import tempfile
from binascii import crc32
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from badge.body.passing import dies_in, settle
from badge.body.state import state as worst_state
from badge.rulesets import ALL_LISTED
from badge.store import records
from badge.store.fresh import empty
from badge.store.journal import Journal
from badge.store.opening import NewerFormat, open_journal
from badge.store.state import character, fold
from badge.store.types import CharacterState, Load, State
from badge.store.types import Event as StoredEvent
from larpbadge.game.cast import Character
from larpbadge.record import image, part, past
from larpbadge.usb import wire
from larpbadge.usb.problems import NewerBadge
from larpbadge.usb.wire import Files

Event = dict[str, Any]  # as a badge stored it, so its keys may hold anything

GAME_FILE = re.compile(r"format|journal|snapshot|mark|[a-z]+-[0-9a-f]{8}")

# What a record with a good checksum and the wrong shape raises in the code that reads it.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError)
_BY_THE_DESK = {"checkin", "update", "replace", "carried", "visit"}
_NOT_PLAY = {*_BY_THE_DESK, "interrupt", "crash", "hang", "seen", "quiet", "rules"}
_PRIVATE = ("set", "was", "prev", "desk", "seal")


@dataclass(frozen=True)
class Loading:
    """An event that brought a load."""

    index: int  # among the readable events
    check: str
    event: Event
    load: Load
    bench: CharacterState | None  # the benched character just before it


def is_play(event: Event) -> bool:
    """False for what happens to a badge that lies in a box, such as the pause of quiet hours."""
    idle_pause = event["event"] in ("pause", "resume") and ("quiet" in event or "master" in event)
    return event["event"] not in _NOT_PLAY and not idle_pause


@contextlib.contextmanager
def local_copy(files: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="larpbadge-") as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        yield Path(folder)


def load_digest(load: Load) -> str:
    return wire.digest(json.dumps(load, sort_keys=True).encode())


def _event(line: bytes) -> Event | None:
    event = records.unseal(line)
    if not isinstance(event, dict) or not isinstance(event.get("set", {}), dict):
        return None
    numbered = isinstance(event.get("n"), int) and isinstance(event.get("t"), int)
    return event if numbered and isinstance(event.get("event"), str) else None


def _load_in(event: Event) -> Load | None:
    if not (load := event.get("set", {}).get("load")):
        return None
    with contextlib.suppress(*MISSHAPEN):
        names = [each["name"] for each in load["characters"]]
        if isinstance(load["number"], int) and all(isinstance(name, str) for name in names):
            return cast(Load, load)
    return None


def _same_state(folded: State, saved: object) -> bool:
    # The notice that an event could not be saved is the one thing that no event records.
    return isinstance(saved, dict) and {**folded, "notice": None} == {**saved, "notice": None}


def _facts(rules: str, saved: part.Saved | None) -> dict[str, object]:
    facts: dict[str, object] = {"counters": {}, "conditions": []}  # in every game's status
    for each in part.known(rules):
        facts |= each.facts(saved)
    return facts


class Reading:
    """One read of one badge. With no files, it is a badge that holds no game."""

    def __init__(self, files: Files, read_at: int) -> None:
        self.files = {name: data for name, data in files.items() if GAME_FILE.fullmatch(name)}
        self.read_at = read_at
        self.journal: list[Event] = []  # as `status` reports them
        self.events: list[Event] = []  # the same, with "unix", "character", a pause's "to_live"
        self.checks: list[str] = []  # each event's checksum
        self.loadings: list[Loading] = []
        self.start: str | None = None  # the checksum of the event that put the game on this badge
        self.damage: list[str] = []  # the files that are broken or missing
        self.flaws: set[str] = set()  # signs of tampering that need no earlier read
        self.fold: State = empty()
        self.load: Load | None = None
        self.characters: list[Character] = []
        self.character: dict[str, object] | None = None
        self.saved: part.Saved | None = None  # if it holds a character
        self.facts = _facts(ALL_LISTED, None)  # the rule sets' keys in `status --json`
        self.state: str | None = None
        self.dies_in: int | None = None
        if self.files:
            self._walk()
            self._open()

    def _walk(self) -> None:
        """Fold the whole journal, which the badge never does, and check every link of it."""
        history = past.history(self.files)
        data = history + self.files.get("journal", b"")
        snapshot = records.unseal(self.files.get("snapshot", b""))
        saved, size = snapshot if isinstance(snapshot, list) and len(snapshot) == 2 else (None, 0)
        state, offset, zero = self.fold, -len(history), None
        agrees = saved is None
        for line in re.findall(rb"[^\n]*\n|[^\n]+", data):
            offset += len(line)
            event = _event(line)
            if event is None or (event["n"], event.get("prev")) != (state["n"] + 1, state["crc"]):
                self.flaws.add("edited")
            if event is None:
                continue
            if load := _load_in(event):
                check = line[:8].decode()
                self.loadings.append(Loading(len(self.events), check, event, load, state["bench"]))
            with contextlib.suppress(*MISSHAPEN):
                fold(state, cast(StoredEvent, event))
            state["crc"] = line[:8].decode()
            agrees = agrees or (offset == size and _same_state(state, saved))
            if isinstance(event.get("wall"), int):
                zero = event["wall"] - event["t"]
            self._list(event, None if zero is None else zero + event["t"])
        if isinstance(size, int) and size > offset:
            self.flaws.add("shorter")
        elif not agrees and not self.flaws:
            self.flaws.add("snapshot")

    def _list(self, event: Event, unix: int | None) -> None:
        public = {key: value for key, value in event.items() if key not in _PRIVATE}
        told = {**public, "unix": unix, "character": None}
        with contextlib.suppress(*MISSHAPEN):
            told["character"] = self.fold["load"]["characters"][event.get("who", 0)]["name"]
            if event["event"] == "pause":
                told["to_live"] = dies_in(self.fold["body"], event["t"])
        self.journal.append(public)
        self.events.append(told)
        self.checks.append(self.fold["crc"])
        if event["event"] in ("checkin", "replace"):
            self.start = self.fold["crc"]

    def _open(self) -> None:
        """Take the state that the badge itself would play from."""
        last = self.fold["n"]
        try:
            with local_copy(self.files) as folder:
                journal = open_journal(str(folder))
            self.damage = list(journal.damage)
            if journal.mark.get("n", 0) > last and "edited" not in self.flaws:
                self.flaws.add("shorter")
            if journal.state["load"] is not None:
                self._describe(journal)
        except NewerFormat:
            raise NewerBadge from None
        except (*MISSHAPEN, ModuleNotFoundError):  # the last is a rule set that does not exist
            self.flaws.add("edited")
        if self.flaws & {"edited", "shorter"} and "journal" not in self.damage:
            self.damage.append("journal")

    def _describe(self, journal: Journal) -> None:
        load = journal.state["load"]
        if not isinstance(load["number"], int) or not isinstance(journal.state["code"], int):
            raise TypeError
        if not all(isinstance(each["name"], str) for each in load["characters"]):
            raise TypeError
        rules = load["settings"]["rules"]
        if load["characters"]:
            saved = part.Saved(journal.state, load, image.badge_time(journal), self.files)
            body = settle(journal.state["body"], saved.now)
            playing: dict[str, object] = {**character(journal.state)}
            for each in part.known(rules):
                playing |= each.character(saved)
            self.facts = _facts(rules, saved)
            # A rule set with timers of its own knows better.
            self.state = cast(str, self.facts.pop("state", worst_state(body)))
            self.dies_in = cast(int | None, self.facts.pop("dies_in", dies_in(body, saved.now)))
            self.character, self.saved = playing, saved
        for name in (name for each in part.known(rules) for name in each.files(load)):
            if not name.endswith(f"-{crc32(self.files.get(name, b'')):08x}"):
                self.damage.append(name)
                self.flaws.add("character")
        self.fold, self.load = journal.state, load
        self.characters = cast(list[Character], load["characters"])

    @property
    def left(self) -> object:
        return self.facts.get("left")

    @property
    def conditions(self) -> list[str]:
        """Those of a game's own rules that hold, in its own words."""
        return cast(list[str], self.facts.get("shown", self.facts["conditions"]))

    @property
    def master(self) -> bool:
        return self.load is not None and "secret" in self.load

    @property
    def game_id(self) -> str | None:
        return self.load.get("game") if self.load else None

    @property
    def title(self) -> str | None:
        return self.load.get("title") if self.load else None

    @property
    def number(self) -> int | None:
        return self.load["number"] if self.load else None

    @property
    def played(self) -> bool:
        """True also when damage may hide play."""
        hidden = bool(self.files) and (self.load is None or "journal" in self.damage)
        return hidden or any(map(is_play, self.journal))
