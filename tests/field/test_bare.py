"""The storm and the crowd on badges with no chip, whose games are real folders."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from badge.field import door
from badge.field.master import satchel
from badge.session import Session
from badge.store import codes, journal
from badge.store.opening import open_journal
from larpbadge.record.reading import Reading
from tests.play.bare import Air, Bare
from tests.play.player import mount, newest


class PowerCut(BaseException):
    pass


class Stored(Bare):
    def __init__(self, air, folder):
        self.folder = folder
        super().__init__(air)

    def power_cut(self):
        self.session = Session(open_journal(str(self.folder)), self.air.luck.randrange)
        self._build()

    def work(self):
        try:
            super().work()
        except PowerCut:
            self.power_cut()

    def open(self, route, *args):
        self.session.link = None
        self.session.jump(route, *args)
        self._build()

    def take(self):
        option = self.view.options[0]
        option.target(self.session, *option.args)
        self._build()

    def reading(self):
        return Reading({p.name: p.read_bytes() for p in self.folder.iterdir() if p.is_file()}, 0)


@pytest.fixture(scope="module")
def folders(ready, tmp_path_factory):
    """Anna's game and the master's, out of their flash."""
    made = []
    for image in ready.images:
        system, target = mount(image), tmp_path_factory.mktemp("flash")
        game = newest(system, "game")
        for folder, _, names in system.walk(game):
            for name in names:
                path = target / Path(folder, name).relative_to(game)
                path.parent.mkdir(exist_ok=True)
                with system.open(f"{folder}/{name}", "rb") as file:
                    path.write_bytes(file.read())
        made.append(target)
    return made


class Storm:
    def __init__(self, folders, place, seed, monkeypatch):
        self.air = air = Air(seed, loss=0.3, repeats=0.2, delay_ms=(0, 50, 400)[seed % 3])
        self.anna, self.master = (
            Stored(air, shutil.copytree(folder, place / folder.name)) for folder in folders
        )
        self.tally = Counter()
        for module in (door, satchel, journal):
            monkeypatch.setattr(module, "open", self.open, raising=False)

    def strikes(self, trouble, chance):
        if self.tally[trouble] >= 3 or self.air.luck.random() >= chance:
            return False
        self.tally[trouble] += 1
        return True

    def open(self, path, mode):
        """littlefs commits a file when it is closed, so a cut inside a write is one before it."""
        if mode != "rb" and self.strikes("cut at a write", 0.04):
            raise PowerCut
        return open(path, mode)

    def blow(self):
        air = self.air
        assert air.now < 600_000, (self.anna.text, self.master.text)
        if self.strikes("power cut", 0.01):
            air.luck.choice(air.badges).power_cut()
        elif self.strikes("parting", 0.01):
            self.anna.in_range = False
            air.wait(air.luck.choice((1, 3, 8)))
            self.anna.in_range = True
        air.wait(0.25)

    def visit(self):
        anna, master = self.anna, self.master
        while (master.view.name, anna.view.name) != ("visited", "master"):
            if anna.view.name not in ("code", "visited") and master.view.name != "busy":
                anna.open("shell.codes.enter", "")
            if master.view.name == "found":
                master.take()
                self.tally["visits begun"] += 1
            elif master.view.name not in ("search", "busy") and anna.view.name != "visited":
                master.open("field.master.visit.find", True)
            self.blow()

    def pause(self):
        anna, master = self.anna, self.master
        while "Answered: 1" not in master.text:
            if anna.view.name != "code":
                anna.open("shell.codes.enter", "")
            if master.view.name != "pausing":
                master.open("field.master.everyone.count", "pause")
            self.blow()


@pytest.mark.parametrize("seeds", [10, pytest.param(1000, marks=pytest.mark.soak)])
def test_visits_and_pauses_in_a_storm_happen_whole_and_once(
    ready, folders, tmp_path, monkeypatch, seeds
):
    tally = Counter()
    for seed in range(seeds):
        storm = Storm(folders, tmp_path / "storm", seed, monkeypatch)
        storm.visit()
        storm.pause()
        copy = (storm.master.folder / ready.copy_name).read_bytes()
        ready.judge(storm.anna.reading(), storm.master.reading(), copy, storm.tally["visits begun"])
        tally += storm.tally
        shutil.rmtree(tmp_path / "storm")
    print(">>", dict(tally))
    assert tally["cut at a write"] and tally["visits begun"] > seeds


def test_sixty_badges_on_bad_air_are_all_paused_and_counted(folders):
    air = Air(loss=0.3, repeats=0.2, delay_ms=50)
    master = Stored(air, folders[1])
    players = [Bare(air) for _ in range(60)]
    for player in players:
        load = player.session.load
        load["radio"] = master.session.load["radio"]
        load["key"] = codes.badge_key(master.session.load["secret"], load["number"])
        Stored.open(player, "shell.codes.enter", "")
    master.open("field.master.everyone.count", "pause")
    air.wait(2)
    assert "Answered: 60" in master.text
    assert all("paused" in player.session.body for player in players)
