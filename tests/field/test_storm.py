"""Seeded visits and calls between virtual badges on bad air, with partings and power cuts."""

from collections import Counter
from random import Random

import pytest

from larpbadge.virtual.world import World
from tests.play.player import mount, newest

_TROUBLES = ("power cut", "torn write", "torn write", "parting")
_MOST_TROUBLES = 4
_PATIENCE = 600  # seconds


class Storm:
    def __init__(self, ready, seed):
        camp, self.ready, self.luck = ready.camp, ready, Random(seed)
        camp.world, camp.seed = World(seed), 100 * seed
        self.anna, self.master = (camp.blank(image=image) for image in ready.images)
        self.air = camp.world.air
        self.air.loss, self.air.repeats = 0.3, 0.2
        self.air.delay_ms = self.luck.choice((0, 50, 400))
        self.troubles, self.parted_until, self.tries = Counter(), 0, 0

    def blow(self):
        """A quarter of a second, and perhaps a trouble in it."""
        luck, badge = self.luck, self.luck.choice((self.anna, self.master)).badge
        assert badge.now < _PATIENCE, (self.anna.text, self.master.text)
        if luck.random() < 0.08 and self.troubles.total() < _MOST_TROUBLES:
            trouble = luck.choice(_TROUBLES)
            self.troubles[trouble] += 1
            if trouble == "power cut":
                badge.power(False)
            elif trouble == "torn write":
                badge.cut(luck.randint(1, 40))
            else:
                self.parted_until = badge.now + luck.choice((1, 3, 8))
        self.air.parted = badge.now < self.parted_until
        badge.wait(0.25)

    def where(self, player):
        """The screen of a badge that has power and is lit."""
        while not player.badge.lit:
            player.badge.power(True)
            if not player.badge.lit:
                player.badge.press("a")
        return player.screen

    def calmly(self, player, *labels):
        """A cut that was set for a coming write is kept for the radio's."""
        player.badge.cut(0)
        player.home()
        if player.screen == "satchel/shut":
            player.choose("Unlock", *self.ready.code)
        player.choose(*labels)

    def visit(self):
        anna, master = self.anna, self.master
        while not master.events("visited") or not anna.events("unlock"):
            if self.where(anna) not in ("codes/code", "door/visited"):
                self.calmly(anna, "More", "Master")
            screen = self.where(master)
            if screen == "satchel/found":
                master.badge.press("b")
                self.tries += 1
            elif screen not in ("satchel/search", "satchel/busy"):
                self.calmly(master, "Open a menu")
            while self.blow() or self.both_at("door/visited", "satchel/busy"):
                pass

    def both_at(self, *screens):
        players = self.anna, self.master
        return all(p.badge.lit and p.screen == at for p, at in zip(players, screens, strict=True))

    def pause(self):
        anna, master = self.anna, self.master
        while self.where(master) != "satchel/pausing" or "Answered: 1" not in master.text:
            if master.screen != "satchel/pausing":
                self.calmly(master, "Pause everyone")
            self.where(anna)
            self.blow()


def weather(ready, seed):
    storm = Storm(ready, seed)
    anna, master = storm.anna, storm.master
    storm.visit()
    storm.pause()
    system = mount(master.badge.snapshot())
    with system.open(f"{newest(system, 'game')}/{ready.copy_name}", "rb") as copy:
        ready.judge(anna.reading(), master.reading(), copy.read(), storm.tries)
    assert not anna.badge.crashes and not master.badge.crashes
    ready.camp.stage.clear()
    return storm.troubles + Counter({"visits begun": storm.tries})


@pytest.mark.parametrize("seed", range(1))
def test_a_visit_and_a_pause_in_a_storm_happen_whole_and_once(stage, ready, seed):
    weather(ready, seed)


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_visits(stage, ready, first):
    tally = Counter()
    for seed in range(first, first + 100):
        try:
            tally += weather(ready, seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    print(">>", dict(tally))
