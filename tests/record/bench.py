"""Badges that are only a folder, so that a test can check hundreds in each second.

Check-in, reading and wiping run unchanged. The wire and the firmware are left out: `tests/gate`
has those, on virtual badges.
"""

import os
import shutil
import types
from contextlib import suppress

from badge.body import wounds
from badge.body.passing import settle
from badge.body.state import state as worst_state
from badge.store.fresh import fresh_character
from badge.store.opening import open_journal
from larpbadge.gate import checkin, readback
from larpbadge.record.reading import Reading
from larpbadge.usb import wire
from larpbadge.usb.device import STAGE, Device
from larpbadge.usb.problems import Trouble


class Chip(Device):
    def __init__(self, folder, chip_id):
        folder.mkdir(parents=True)
        self.folder, self.chip_id, self.port = folder, chip_id, chip_id
        self.board = {"id": "t-display"}
        self.cut = 0  # the power fails before this many more writes

    def _path(self, path):
        return self.folder / path.lstrip("/")

    def _wear(self):
        self.cut -= 1
        if self.cut == 0:
            raise Trouble("lost", self.port)

    @property
    def root(self):
        return os.listdir(self.folder)

    def _listing(self, folder):
        files = {
            path.name: path.read_bytes() for path in self._path(folder).glob("*") if path.is_file()
        }
        return {name: (len(data), wire.digest(data)) for name, data in files.items()}

    def _remove(self, path):
        path = self._path(path)
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    def _append(self, source, target):
        with open(self._path(target), "ab") as file:
            file.write(self._path(source).read_bytes())

    def _agent(self):
        def maybe(function, argument):
            with suppress(OSError):
                return function(argument)

        def rename(old, new):
            os.replace(self._path(old), self._path(new))

        return {
            "os": types.SimpleNamespace(rename=rename, remove=self._remove),
            "open": lambda path, mode: self._path(path).open(mode),
            "listing": self._listing,
            "remove": self._remove,
            "append": self._append,
            "maybe": maybe,
        }

    def ask(self, expression):
        return eval(expression, self._agent())

    def change(self, *steps):
        agent = self._agent()
        for step in steps:
            self._wear()
            exec(step, agent)

    def stage(self, files, sent):
        self.tidy()
        self._wear()
        for name, data in files.items():
            self._path(f"{STAGE}/{name}").parent.mkdir(parents=True, exist_ok=True)
            self._path(f"{STAGE}/{name}").write_bytes(data)

    def head(self, path):
        return self._path(path).read_bytes()

    def fetch(self, path, start, end, done):
        return self._path(path).read_bytes()[start:end]

    def forget_clock(self):
        self._wear()

    def battery(self):
        return None

    def probe(self, *_):
        pass

    # What a player does.

    @property
    def reading(self):
        folder = self.game_folder
        paths = self._path(folder).iterdir() if folder else ()
        return Reading({path.name: path.read_bytes() for path in paths if path.is_file()}, 0)

    def add(self, event, *ops, after=10, changes=None, **keys):
        """Append an event, with its changes to the body. Returns its number."""
        journal = open_journal(str(self._path(self.game_folder)))
        state, now = journal.state, journal.state["t"] + after
        if ops:
            body = state["body"]
            for op in ops:
                op, detail = (op, None) if isinstance(op, str) else op
                body = wounds.apply(body, now, op, detail, state["load"]["settings"])
                keys.setdefault("ops", []).append([op, detail])
            changes, keys["state"] = {"body": body}, worst_state(body)
        journal.append(
            {"event": event, "t": now, "who": state["who"], "set": changes or {}, **keys}
        )
        return journal.state["n"]

    def fight(self, *ops, **keys):
        shared = {key: keys[key] for key in ("pair", "opponent") if key in keys}
        act = self.add("reveal", side="armed", cell=0, value=1, **shared)
        return self.add("fight", *ops, act=act, **{"mode": "single", "dealt": 1, "told": 0, **keys})

    def wound(self):
        return self.add("wound", ("light", "left_arm"))

    def die(self):
        """Let the running clock kill, or else be finished off."""
        if self.reading.dies_in is None:
            self.add("wound", "finish")
        state = self.reading.fold
        body = settle(state["body"], 10**6)
        keys = {"state": "dead", "at": body["dead"], "cause": body["cause"]}
        self.add("deadline", after=body["dead"] - state["t"], changes={"body": body}, **keys)

    def switch(self):
        """A master puts the other character in play."""
        state = self.reading.fold
        leaving = {key: state[key] for key in fresh_character() if key in state}
        coming = state["bench"] or fresh_character()
        changes = {**coming, "who": 1 - state["who"], "bench": leaving}
        self.add("master", changes=changes, action="spare", value="")


class Bench:
    def __init__(self, folder, monkeypatch):
        self._folder, self.chips = folder, {}
        installed = types.SimpleNamespace(state="current", foreign=False)
        for module in (checkin, readback):
            monkeypatch.setattr(module, "attend", lambda port, work, *_: work(self.chips[port]))
            monkeypatch.setattr(module, "firmware", types.SimpleNamespace(build=list))
        monkeypatch.setattr(readback, "examine", lambda _: installed)
        monkeypatch.setattr(checkin, "admit", lambda *_: installed)
        monkeypatch.setattr(checkin, "choose_board", lambda chip, *_: chip.board)
        monkeypatch.setattr(checkin, "install", lambda *_: False)
        monkeypatch.setattr(checkin, "start", lambda _: [])
        monkeypatch.setattr(os, "fsync", lambda _: None)

    def blank(self):
        chip_id = f"{len(self.chips) + 1:012x}"
        self.chips[chip_id] = Chip(self._folder / chip_id, chip_id)
        return self.chips[chip_id]

    def issue(self, game, name, *allow):
        """A new badge, with this character on it."""
        chip = self.blank()
        check_in(game, name, chip, *allow)
        return chip


def check_in(game, name, chip, *allow):
    return checkin.check_in(game, name, chip.port, allow=allow)


def pull(game, *chips):
    return [readback.pull(game, chip.port) for chip in chips][-1]


def wipe(game, chip):
    return readback.wipe(game, chip.port)
