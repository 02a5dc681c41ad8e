"""When the radio runs, and what happens when it will not."""

import pytest

from larpbadge.virtual.chip import states
from tests.firmware.radio.couples import air, couple, gather, judge, listen
from tests.play.paired import Fighter, agree, fight, glance, pair, play, search


def test_the_radio_runs_only_while_it_is_in_use(stage):
    one, other = players = gather(stage, "Fighter", "Fighter")
    one.choose("Fight", "By radio")
    assert not one.badge.radio.started
    one.choose("One on one")
    assert one.badge.power_state == "radio"
    one.home()
    assert one.badge.power_state == "lit"

    pair(*players, "single")
    one.wait(11)
    assert not one.badge.radio.on and not one.badge.lit
    play(Fighter(one), Fighter(other))
    one.wait(2.1)
    heard = listen(one)
    one.wait(5)
    assert (heard, one.badge.radio.on, other.badge.radio.on) == ([], False, False)


def test_starting_the_radio_costs_one_restart_and_nothing_else(stage):
    anna, boris = gather(stage, "Anna", "Fighter")
    anna.pocket()
    anna.choose("Wounds", "Light wound", "Left arm", "Menu")
    resets = len(anna.badge.resets)
    search(anna, "line")
    assert anna.badge.resets[resets:] == [states.HARD]
    assert (anna.screen, anna.badge.power_state) == ("pair/search", "radio")
    assert [event["event"] for event in anna.events()] == ["checkin", "wound"]

    search(boris, "line")
    assert agree(anna, boris)
    anna.wait(12)
    assert anna.badge.power_state == "light_sleep"  # and not awake for a minute, as for a laptop


def test_only_a_new_job_costs_another_restart(stage):
    (anna,) = gather(stage, "Anna")
    search(anna, "single")
    anna.choose("Cancel", "One on one")
    assert (anna.screen, anna.badge.resets.count(states.HARD)) == ("pair/search", 1)
    anna.home()
    search(anna, "line")
    assert (anna.screen, anna.badge.resets.count(states.HARD)) == ("pair/search", 2)


@pytest.mark.parametrize(
    ("activity", "screen"),
    [("line", "line/line"), ("single", "house/fight"), ("death", "duel/who")],
)
def test_a_radio_that_fails_gives_hand_entry(stage, activity, screen):
    (anna,) = gather(stage, "Anna")
    anna.badge.radio.failure_rate = 1
    search(anna, activity)
    assert anna.sees("The radio did not start")
    assert anna.badge.resets.count(states.HARD) == 1
    anna.choose("Go on by hand")
    assert (anna.screen, anna.badge.power_state) == (screen, "lit")

    anna.badge.radio.failure_rate = 0
    anna.home()
    search(anna, activity)
    assert anna.badge.power_state == "radio"


def test_a_radio_that_fails_in_a_fight_loses_nothing(stage):
    one, _ = couple(stage, "single")
    one.choose("Armed", "Send it")
    one.badge.radio.failure_rate = 1
    one.power_cut()
    assert one.sees("The radio did not start")
    one.choose("Go on by hand", "Go on by hand")
    assert one.number == one.events("reveal")[0]["value"]


def test_a_game_without_radio_shows_none_of_it(stage):
    (anna,) = gather(stage, "Anna", radio="false")
    for activity in ("Fight", "The Line", "Dice duel"):
        anna.choose(activity)
        assert not [option for option in glance(anna).options if "radio" in option.lower()]
        anna.home()
    assert not anna.badge.radio.started


def test_a_full_flash_confirms_nothing_that_it_could_not_save(stage):
    one, other = couple(stage, "single")
    one.badge.evaluate(
        "import sys\n"
        "def full(event):\n"
        "    raise OSError(28)\n"
        "sys.modules['badge.system.start'].app.session.journal.append = full"
    )
    other.choose("Armed", "Send it")
    other.wait(3)
    assert (one.screen, one.place.depth) == ("notice/unsaved", 3)
    assert other.reading().fold["act"]["base"] == 0
    one.power_cut()
    play(Fighter(one), Fighter(other))
    assert judge(one, other) == 0


def test_unlike_boards_fight_each_other(stage):
    (one,) = gather(stage, "Anna", panel="c3-supermini")
    other = stage.player("Anna", seed=2, world=one.badge.world)
    air(one).loss = 0.3
    fight(one, other, "line")
    assert judge(one, other) == 0
