"""Seeded treatments on bad air, with sleeps, partings, detours to the menu and power cuts."""

import itertools
import math
from collections import Counter
from random import Random

import pytest

from tests.firmware.doctor.ward import count, hit, to_menu, ward
from tests.firmware.radio.couples import air
from tests.play.paired import glance, take

_TROUBLES = ("power cut",) * 3 + ("torn write",) * 4 + ("parting", "menu") * 2 + ("sleep",)
_MOST_TROUBLES, _MOST_STEPS = 5, 600
_OFFERS = 2
_PATIENCE = 12  # seconds, before the doctor answers by hand
_HERBS, _HITS = 2, 1  # before the first offer


def towards(player, label):
    """One step from a first screen or a menu."""
    options = glance(player).options
    if label in options or "Menu" in options:
        take(player, label if label in options else "Menu")
    else:
        player.press("A")


class Visit:
    def __init__(self, stage, seed):
        self.luck = luck = Random(seed)
        self.doctor, self.anna = ward(stage, "Doctor", "Anna", seed=seed, panel="c3-supermini")
        hit(self.anna)
        hit(self.anna)
        to_menu(self.anna)
        self.anna.choose("Wounds", "Heavy wound", "Torso")
        self.air = air(self.anna)
        self.air.loss, self.air.repeats, self.air.delay_ms = 0.3, 0.2, luck.choice((0, 50, 400))
        self.troubles = Counter()
        self.parted_until = self.offered_at = 0
        self.offers = 0

    def trouble(self):
        luck, player = self.luck, self.luck.choice((self.doctor, self.anna))
        if self.offers and luck.random() < 0.3 and self.troubles.total() < _MOST_TROUBLES:
            trouble = luck.choice(_TROUBLES)
            self.troubles[trouble] += 1
            if trouble == "power cut":
                player.power_cut(luck.choice((0, 0, 3)))
            elif trouble == "torn write":
                player.badge.cut(luck.randint(1, 12))
            elif trouble == "parting":
                lasts = luck.choice((1, 2, 4, 6, math.inf))
                self.parted_until = max(self.parted_until, player.badge.now + lasts)
            elif trouble == "menu":
                glance(player)
                player.press("A")
            else:
                player.wait(190)
        self.air.parted = player.badge.now < self.parted_until

    def patient_moves(self):
        screen = glance(self.anna).screen
        if screen == "doctor/offered":
            take(self.anna, "Accept" if self.luck.random() < 0.85 else "Refuse")
        elif screen == "doctor/telling":
            take(self.anna, "OK") if self.luck.random() < 0.3 else None
        elif screen != "doctor/calling":
            towards(self.anna, "Aid by radio")

    def doctor_moves(self):
        """True once the visit is over."""
        doctor, sight = self.doctor, glance(self.doctor)
        screen, impatient = sight.screen, doctor.badge.now > self.offered_at + _PATIENCE
        if screen == "doctor/aid":
            self.offers, self.offered_at = self.offers + 1, doctor.badge.now
            take(doctor, "A poultice" if self.luck.random() < 0.7 else sight.options[0])
        elif screen in ("doctor/waiting", "doctor/unsettled") and impatient:
            take(doctor, "Answer by hand")
        elif screen == "doctor/waiting":
            take(doctor, "Take it back") if self.luck.random() < 0.1 else None
        elif screen == "doctor/by_hand":
            self.answer_by_hand()
        elif screen == "doctor/unsettled" or screen == "doctor/patients":
            take(doctor, sight.options[0])
        elif self.offers >= _OFFERS or self.parted_until == math.inf:
            if not doctor.reading().fold.get("offer"):
                return True
            doctor.press("A")
        elif screen != "doctor/looking":
            towards(doctor, "Help someone")
        return False

    def answer_by_hand(self):
        """The doctor looks at the patient's badge, and waits while the offer is still on it."""
        if glance(self.anna).screen != "doctor/offered":
            pair = self.doctor.events("offer")[-1]["pair"]
            take(self.doctor, "Yes" if pair in self.taken() else "No")

    def taken(self):
        return [event["pair"] for event in self.anna.events() if "pair" in event]

    def judge(self):
        offers, closed = (self.doctor.events(name) for name in ("offer", "treat"))
        assert [each["pair"] for each in offers] == [each["pair"] for each in closed]
        accepted = [each for each in closed if each["accepted"]]
        assert [each["pair"] for each in accepted] == self.taken(), "a disagreement"
        poultices = sum(each["label"] == "A poultice" for each in accepted)
        assert count(self.doctor, "herbs") == _HERBS - poultices
        assert count(self.anna, "hits") == _HITS + poultices
        return Counter(offered=len(offers)) + Counter(
            ("accepted" if each["accepted"] else "not accepted")
            + (", by hand" if "by_hand" in each else "")
            for each in closed
        )


def weather(stage, seed):
    visit = Visit(stage, seed)
    for _ in range(_MOST_STEPS):
        visit.trouble()
        visit.patient_moves()
        visit.trouble()
        if visit.doctor_moves():
            break
        visit.anna.wait(visit.luck.choice((0.05, 0.3, 1)))
    else:
        raise AssertionError(f"no end: {visit.doctor.text} / {visit.anna.text}")
    tally = visit.troubles + visit.judge()
    stage.clear()
    return tally


def storm(stage, first_seed, treatments):
    tally = Counter()
    for seed in itertools.count(first_seed):
        if tally["offered"] >= treatments:
            break
        try:
            tally += weather(stage, seed)
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise
    print(dict(tally))
    return tally


def test_both_journals_agree_and_an_item_is_spent_once(stage):
    assert storm(stage, 0, 3)["accepted"]


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_treatments(stage, first):
    assert storm(stage, first, 100)["accepted"] >= 30
