"""Seeded fights on bad air, with sleeps, partings, detours to the menu and power cuts."""

import math
import re
from collections import Counter
from random import Random

import pytest

from badge.radio import frames
from badge.screen.style import DIE
from tests.firmware.radio.couples import air, gather, judge, key_of, listen
from tests.play.paired import ACTIVITIES, DUELS, Fighter, glance, pair, play

_BRAWLERS = ("Fighter", "Adult", "Anna")
_DUELLISTS = ("Anna", "Silver", "Gold", "Gold")
_TROUBLES = ("power cut",) * 4 + ("torn write",) * 4 + ("parting", "menu") * 2 + ("doze", "sleep")


class Storm:
    """Up to six troubles a fight. One parting in five is for good."""

    def __init__(self, players, luck, activity):
        self.players, self.luck = players, luck
        self.chance = 0.04 if activity in DUELS else 0.08 if activity == "death_duel" else 0.2
        self.troubles = Counter()
        self.parted_until = 0
        self.shown = [{}, {}]  # on each badge, the dice shown with each result's number

    def __call__(self):
        player = self.luck.choice(self.players)
        self.watch()
        if self.luck.random() < self.chance and self.troubles.total() < 6:
            trouble = self.luck.choice(_TROUBLES)
            self.troubles[trouble] += 1
            self.strike(player, trouble)
        air(player).parted = player.badge.now < self.parted_until

    def strike(self, player, trouble):
        luck, badge = self.luck, player.badge
        if trouble == "power cut":
            player.power_cut(luck.choice((0, 0, 3)))
        elif trouble == "torn write":
            badge.cut(luck.randint(1, 60))
        elif trouble == "parting":
            lasts = luck.choice((1, 2, 4, 6, math.inf))
            self.parted_until = max(self.parted_until, badge.now + lasts)
        elif trouble == "menu":
            glance(player)
            player.press("A")
        else:
            player.wait(65 if trouble == "doze" else 190)

    def watch(self):
        for player, shown in zip(self.players, self.shown, strict=True):
            for look in (player.badge.look(), player.badge.last_look):
                faces = [op[6] for op in look.ops if op[0] == DIE]
                stamp = re.search(r"#(\d+)", " ".join(look.texts))
                if stamp and len(faces) == 5:
                    assert shown.setdefault(int(stamp[1]), faces) == faces, "a second roll"


def weather(stage, seed):
    luck = Random(seed)
    activity = ACTIVITIES[seed % len(ACTIVITIES)]
    cast = _DUELLISTS if activity in DUELS else _BRAWLERS[: 2 + (activity != "death_duel")]
    players = gather(stage, luck.choice(cast), luck.choice(cast), seed=seed)
    around = air(players[0])
    around.loss, around.repeats, around.delay_ms = 0.3, 0.2, luck.choice((0, 50, 400))
    key, heard = key_of(players[0]), listen(players[0])
    pair(*players, activity, [luck.choice(("I start", "They start", "Odd or even")) for _ in "ab"])
    storm = Storm(players, luck, activity)
    play(*(Fighter(player, luck, gold=0.06) for player in players), patience=10, between=storm)

    by_hand = judge(*players)
    said = {}
    for frame in heard:
        assert len(frame.data) <= 250
        _, sender, _, _, _, number, entry = frames.decode(key, frame.data)
        if entry and number != frames.UNNUMBERED:
            assert said.setdefault((sender, number), entry) == entry, "a second roll on the air"
    for player, shown in zip(players, storm.shown, strict=True):
        saved = {event["n"]: event["dice"] for event in player.events("throw")}
        assert shown.items() <= saved.items()
    stage.clear()
    why = "parted for good" if storm.parted_until == math.inf else "in range"
    return storm.troubles + Counter([f"by hand, {why}" if by_hand else "by radio"])


@pytest.mark.parametrize("seed", range(6))
def test_a_fight_in_a_storm_ends_in_agreement_or_by_hand(stage, seed):
    weather(stage, seed)


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_fights(stage, first):
    tally = Counter()
    for seed in range(first, first + 100):
        try:
            tally += weather(stage, seed)
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise
    print(dict(tally))
    assert tally["by radio"] >= 60
