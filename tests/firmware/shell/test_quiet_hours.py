"""Quiet hours stop every clock by the time of day, whether the badge is lit or asleep."""

from random import Random

import pytest

from badge.body.events import change_body
from badge.body.quiet import DAY
from badge.session import Session
from badge.settings import defaults
from badge.store.opening import open_journal
from tests.firmware.faults.hands import as_master
from tests.play.steps import last, wound

RULES = '[quiet_hours]\ndaily = "02:00-02:20"'
HOUR = 3600


def set_time(player, hour, minute):
    """The hour that the list starts at is the PC's, so it is skipped to."""
    fold = player.reading().fold
    utc = hour * HOUR - fold["load"]["settings"]["utc_offset"]
    player.alter(quiet=fold["quiet"] | {"utc": utc})
    player.choose("Set the time", f"{hour}:00-{hour}:55", f"{hour}:{minute:02}")


def turns(player):
    """Since the time was set: by the PC's own, the badge may have started in quiet hours."""
    set_at = player.events("time")[0]["n"]
    events = [event for event in player.events("pause", "resume") if event["n"] > set_at]
    return [(event["event"], event["at"]) for event in events if event["quiet"]]


def before_the_night(stage):
    anna = stage.player("Anna", rules_toml=RULES)
    assert anna.sees("The badge was off")
    set_time(anna, 1, 55)
    assert anna.screen == "home/menu" and last(anna, "time", value=HOUR + 55 * 60)
    return anna


def test_a_wound_waits_out_the_night_in_a_pocket(stage):
    anna = before_the_night(stage)
    wound(anna, "Heavy wound", "Torso")
    anna.wait(minutes=6)
    assert not anna.badge.lit
    anna.wake()
    assert anna.sees("Quiet hours", "Heavy wound", "Clocks wait for 18:", "Dead in 55:")
    anna.wait(minutes=20)
    anna.wake()
    assert anna.screen == "hurt/heavy" and anna.sees("Dead in 53:")
    (first, start), (second, end) = turns(anna)
    assert (first, second, end - start) == ("pause", "resume", 20 * 60)


def test_a_late_sleepers_own_pause_outlasts_them(stage):
    anna = before_the_night(stage)
    anna.wait(minutes=6)
    anna.choose("Menu", "Pause", "Pause")
    anna.wait(minutes=30)
    anna.wake()
    assert anna.screen == "hurt/paused"


def test_a_player_may_play_on_and_a_master_may_put_the_time_right(stage):
    anna = before_the_night(stage)
    anna.wait(minutes=6)
    anna.choose("Resume the game")
    assert anna.screen == "home/menu"
    as_master(anna, "Set the time", "2:00-2:55", "2:30", "More")
    anna.choose("Set the time", "2:00-2:55", "2:10", "Close the menu")
    assert anna.screen == "hurt/quiet" and last(anna, "master", action="time")


def test_the_time_is_asked_after_a_power_cut_but_never_before_a_running_wound(stage):
    anna = before_the_night(stage)
    wound(anna, "Heavy wound", "Torso")
    anna.power_cut(600)
    assert anna.screen == "hurt/heavy"
    anna.choose("Bandage is on")
    assert anna.sees("Is it this time?", "1:55")
    anna.choose("It is right")
    assert anna.sees("Bandaged")


@pytest.mark.parametrize("drift", [0.05, -0.05])
def test_the_sleep_clocks_drift_moves_them_by_its_share_of_the_time_asleep(stage, drift):
    anna = stage.player("Anna", rules_toml=RULES)
    set_time(anna, 1, 0)
    anna.badge.set_drift(drift)
    anna.wait(HOUR / (1 + drift) - 20)
    assert not turns(anna)
    anna.wait(40)
    assert turns(anna)


def checked_in(folder, hours, wall):
    session = Session(open_journal(str(folder)), Random(0).randrange)
    load = {"settings": defaults() | {"quiet": hours}, "characters": [{"name": "A"}]}
    session.record("checkin", {"load": load}, wall=wall)
    return session


def pass_time(session, seconds):
    session.now += seconds
    session.watch(False)
    return session.body_rules.dies_in(session.body, session.now)


@pytest.mark.parametrize("by_the_desk", [True, False])
@pytest.mark.parametrize("hours", [[], [[12 * HOUR, 13 * HOUR]]])
def test_hours_that_are_changed_in_the_night_do_not_take_the_night_back(
    tmp_path, hours, by_the_desk
):
    session = checked_in(tmp_path, [[23 * HOUR, 8 * HOUR]], 23 * HOUR - 600)
    change_body(session, "wound", [["heavy", "torso"]])
    assert pass_time(session, 5 * HOUR) == 3000
    load = session.load | {"settings": session.settings | {"quiet": hours}}
    wall = {"wall": 28 * HOUR - 600} if by_the_desk else {}
    session.record("update", {"load": load}, **wall)
    assert pass_time(session, 100) == 2900


def test_any_hours_give_a_wound_exactly_the_minutes_outside_them(tmp_path):
    for seed in range(30):
        chance = Random(seed)
        edges = sorted(chance.sample(range(0, DAY, 1800), 6))
        edges = edges[seed % 2 :] + edges[: seed % 2]  # every other time, one passes midnight
        hours = [edges[at : at + 2] for at in (0, 2, 4)]
        quiet = {
            second % DAY
            for start, end in hours
            for second in range(start, end + DAY * (end < start), 60)
        }
        (tmp_path / str(seed)).mkdir()
        wall = 60 * chance.randrange(2 * 24 * 60)
        session = checked_in(tmp_path / str(seed), hours, wall)
        pass_time(session, 0)
        change_body(session, "wound", [["light", "left_arm"]])
        while "dead" not in session.body:
            left = pass_time(session, 60 * chance.choice((1, 20, 300)))
            played = sum(60 for at in range(wall, wall + session.now, 60) if at % DAY not in quiet)
            assert left == (75 * 60 - played if played < 75 * 60 else None), seed
