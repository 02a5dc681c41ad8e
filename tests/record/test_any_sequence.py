"""A seeded day at two desks, with all that can go wrong there, against a model of the truth.

Each character has a player of its own, by which the model knows it under any name. The master
answers every question truthfully, and at random where the choice is free.
"""

import itertools
import random
import shutil
import time
from collections import Counter
from contextlib import suppress

import pytest

from larpbadge import files
from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import checkin, entries, readback
from larpbadge.gate.merge import merge
from larpbadge.gate.questions import Question
from larpbadge.record import casting, register
from larpbadge.report import making
from larpbadge.usb.problems import Trouble
from tests.gate.games import write_roster
from tests.record.bench import pull, wipe

NAMES = ("Rook", "Miller", "Ghost", "Owl", "Heron")
STEPS = {
    "check_in": 8,
    "prepare": 1,
    "play": 8,
    "switch": 2,
    "read": 3,
    "wipe": 1,
    "rename": 1,
    "newcomer": 1,
    "edit": 1,
    "delete_register": 1,
    "merge": 1,
}


class Killed(BaseException):
    pass


class Laptop:
    def __init__(self, game, clock_error):
        self.game, self.clock_error = game, clock_error
        self.read = set()  # the tags of the events that it has read
        self.cast = None


class Day:
    def __init__(self, game, bench, monkeypatch, seed):
        self.chance = chance = random.Random(seed)
        self.chips = [bench.blank() for _ in range(5)]
        self.rows = {f"player {n}": {"name": name} for n, name in enumerate(NAMES)}
        self.spares = {"player 1": "player 2"}
        self.given_up = []  # names
        self.truth = {}  # by an event's tag, the player
        self.serial, self.kill_in, self.seen = itertools.count(), 0, Counter()
        copy = open_game(shutil.copytree(game.path, game.path.with_name("second laptop")))
        self.laptops = [Laptop(game, 0), Laptop(copy, chance.choice((0, -3600, 3600)))]
        if seed % 2:  # they give the same numbers
            entries.number_from(copy, 1)
        self.at = self.laptops[0]
        self._save_roster()
        self._watch(monkeypatch)

    def _watch(self, monkeypatch):
        record, replace = readback.record, files._replace
        clock = itertools.count(1_800_000_000, 0.002)  # so that a seed gives the same day again

        def recorded(device, game, state, reading):
            found = record(device, game, state, reading)
            self.at.read |= {event["tag"] for event in reading.events if "tag" in event}
            assert not found.signs and found.intact == bool(reading.files)
            return found

        def saved(draft, path):
            self.kill_in -= 1
            if self.kill_in == 0:
                raise Killed
            replace(draft, path)

        monkeypatch.setattr(readback, "record", recorded)
        monkeypatch.setattr(files, "_replace", saved)
        monkeypatch.setattr(time, "time", lambda: next(clock) + self.at.clock_error)

    def _save_roster(self):
        rows = [{**row, "player": player} for player, row in self.rows.items()]
        for row in rows:
            if spare := self.spares.get(row["player"]):
                row["spare"] = self.rows[spare]["name"]
        for laptop in self.laptops:
            write_roster(laptop.game, rows)
            laptop.cast = laptop.game.cast()

    def step(self):
        chance = self.chance
        (name,) = chance.choices(list(STEPS), list(STEPS.values()))
        self.at, chip = chance.choice(self.laptops), chance.choice(self.chips)
        if name in ("check_in", "prepare", "read", "wipe", "merge") and chance.random() < 0.3:
            chip.cut, self.kill_in = chance.choice(
                ((chance.randint(1, 5), 0), (0, chance.randint(1, 8)))
            )
        try:
            getattr(self, name)(chip)
        except Killed:
            register._opened.clear()
            self.seen["killed"] += 1
        except Trouble:
            self.seen["power cut"] += 1
        chip.cut = self.kill_in = 0

    def _has_played(self, player):
        return any(self.truth[tag] == player for tag in self.at.read)

    def _answer_renames(self):
        book = register.read(self.at.game)
        asked = casting.doubts(book, self.at.cast) | casting.twins(book, self.at.cast)
        for name, person in asked.items():
            row = self.at.cast.find(name)
            if row["player"] == person.player:
                entries.rename(self.at.game, person.name, row, join=True)
                self.seen["renamed"] += 1
            else:
                entries.set_apart(self.at.game, person.name, row)
            return self._answer_renames()

    def _asking(self, chip, load):
        allow, before = set(), chip.reading
        while True:
            try:
                done = load(allow)
                break
            except Question as question:
                self.seen[question.permission] += 1
                if "rename" in question.answers:
                    self._answer_renames()
                elif self.chance.random() < 0.1:
                    return
                else:
                    assert not allow >= question.answers.keys(), "it was answered already"
                    allow.add(self.chance.choice(sorted(question.answers.keys() - allow)))
        after = chip.reading
        self.seen[done.outcome] += 1
        if done.outcome == "new" and "fresh" not in allow:
            assert not self._has_played(after.characters[0]["player"]), "a fresh card, unasked"
        if done.outcome in ("same", "updated"):
            assert after.files["journal"].startswith(before.files["journal"])
        players = {self.truth[e["tag"]] for e in after.events if e.get("tag") and not e["who"]}
        assert players <= {row["player"] for row in after.characters[:1]}, "another's play"

    def check_in(self, chip):
        game, cast = self.at.game, self.at.cast
        name = self.chance.choice(cast.characters)["name"]
        self._asking(
            chip, lambda allow: checkin.check_in(game, name, chip.port, cast=cast, allow=allow)
        )

    def prepare(self, chip):
        game, cast = self.at.game, self.at.cast
        try:
            self._asking(
                chip, lambda allow: checkin.check_in_next(game, chip.port, cast=cast, allow=allow)
            )
        except Refusal as refusal:  # its character has a new name, which has a record too
            if isinstance(refusal, Trouble) or "There is no character" not in str(refusal):
                raise

    def play(self, chip):
        if reading := chip.reading.character and chip.reading:
            tag = f"tag {next(self.serial)}"
            self.truth[tag] = reading.character["player"]
            chip.add("wound", self.chance.choice((("light", "torso"), "heal", "finish")), tag=tag)

    def switch(self, chip):
        if chip.reading.characters[1:]:
            chip.switch()
            self.play(chip)
            self.seen["spare"] += 1

    def read(self, chip):
        pull(self.at.game, chip)

    def wipe(self, chip):
        wipe(self.at.game, chip)

    def rename(self, _):
        row = self.chance.choice(list(self.rows.values()))
        self.given_up.append(row["name"])
        row["name"] = self.chance.choice((row["name"] + "e", "Raven ")) + str(next(self.serial))
        self._save_roster()

    def newcomer(self, _):
        """Takes a name that was given up, once the desks have heard of every badge and rename."""
        if self.given_up:
            self.settle()
            self.rows[f"player {len(self.rows)}"] = {"name": self.given_up.pop()}
            self._save_roster()
            self.seen["newcomer"] += 1

    def edit(self, _):
        self.chance.choice(list(self.rows.values()))["line"] = self.chance.randint(1, 9)
        if self.chance.random() < 0.5:
            self.spares = dict([self.chance.sample(sorted(self.rows), 2)])
        self._save_roster()

    def delete_register(self, _):
        with suppress(FileNotFoundError):
            (register.folder(self.at.game) / "register.json").unlink()

    def merge(self, _):
        (other,) = set(self.laptops) - {self.at}
        merge(self.at.game, other.game.path)
        self.at.read |= other.read

    def settle(self):
        self.at = self.laptops[0]
        pull(self.at.game, *self.chips)
        self.merge(None)
        self._answer_renames()
        self.at = self.laptops[1]
        self.merge(None)

    def check(self, named):
        """Every event that was read appears once, under the right character."""
        if not making.has_record(self.at.game):
            return None
        told = making.tell(self.at.game)
        tagged = [moment for moment in told.moments if "tag" in moment.event]
        counts = Counter(moment.event["tag"] for moment in tagged)
        assert self.at.read <= counts.keys() and set(counts.values()) <= {1}
        players = {}
        for moment in tagged:
            player = self.truth[moment.event["tag"]]
            assert players.setdefault(moment.who, player) == player
            assert not named or moment.who == self.rows[player]["name"]
        assert not told.sections["tampering"].entries and not told.lost
        return making.as_json(told)["characters"]


def run_day(game, bench, monkeypatch, seed, steps):
    day = Day(game, bench, monkeypatch, seed)
    for _ in range(steps):
        day.step()
    for laptop in day.laptops:
        day.at = laptop
        day.check(named=False)
    day.settle()
    results = []
    for laptop in day.laptops:
        day.at = laptop
        results.append(day.check(named=True))
        day.delete_register(None)
        results.append(day.check(named=True))
    assert all(result == results[0] for result in results)
    # Checking each badge in again leaves no number on two of them.
    day.at = day.laptops[0]
    pull(game, *day.chips)  # the last merge may have told of a game that has been wiped since
    for holding in [each for each in register.holdings(game) if each.status == "held"]:
        allow = {"twice"}
        checkin.check_in(game, holding.name, holding.chip_id, cast=day.at.cast, allow=allow)
    numbers = [each.number for each in register.holdings(game) if each.status == "held"]
    assert len(numbers) == len(set(numbers))
    return day.seen


@pytest.mark.parametrize("seed", [24, 39])  # a killed merge; a spare renamed between two laptops
def test_a_day_at_two_desks(game, bench, monkeypatch, seed):
    seen = run_day(game, bench, monkeypatch, seed, 100)
    assert seen["new"] and seen["killed"] + seen["power cut"]


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(300))
def test_many_days(game, bench, monkeypatch, seed):
    run_day(game, bench, monkeypatch, seed, 100)
