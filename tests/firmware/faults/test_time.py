"""A countdown against the true time, through every fault of a clock."""

import pytest

from larpbadge.gate import readback
from larpbadge.gate.checkin import check_in
from tests.firmware.faults.hands import Wounded, inside, names, seconds_left

PLUS2 = "m5stickc-plus2"
MODES = ("awake", "light_sleep", "deep_sleep")


def test_ticks_wrap_under_a_countdown(stage):
    hurt = Wounded(stage)
    hurt.badge.core.wrap_after = 5_000_000
    hurt.player.power_cut()
    ticks, before = "import time\nresult = time.ticks_ms()", hurt.gain()
    first = hurt.badge.evaluate(ticks)
    hurt.player.wait(8)
    assert hurt.badge.evaluate(ticks) < first and abs(hurt.gain() - before) <= 1


@pytest.mark.parametrize("drift", [-0.05, 0, 0.05])
@pytest.mark.parametrize("mode", MODES[1:])
def test_drift_moves_a_deadline_by_no_more_than_itself(stage, mode, drift):
    hurt = Wounded(stage, mode=mode, drift=drift)
    hurt.player.wait(300)
    low, high = sorted((0, -drift * 330))
    gain = hurt.gain()
    assert low - 1.5 <= gain <= high + 1.5 and (not drift or abs(gain) > 10)
    assert not hurt.interruptions()


@pytest.mark.parametrize("drift", [-0.05, 0.05])
def test_a_clock_chip_takes_the_drift_out(stage, drift):
    hurt = Wounded(stage, PLUS2, "deep_sleep", drift)
    hurt.player.wait(300)
    assert abs(hurt.gain()) <= 3


@pytest.mark.parametrize("mode", MODES)
def test_a_jump_never_kills_early_or_stops_the_countdown(stage, mode):
    hurt = Wounded(stage, mode=mode)
    for jump in (7200, -7200, None):
        hurt.badge.wait(3)
        hurt.badge.jump_clock(jump)
        hurt.badge.wait(28 if mode != "awake" else 3)  # until the timer has woken it
    assert -1.5 <= hurt.gain() <= (4.5 if mode == "deep_sleep" else 1.5)
    assert hurt.player.sees("Dead in") and not hurt.interruptions()


@pytest.mark.parametrize("jump", [7200, -7200, None])
def test_a_jump_in_a_sleep_that_a_button_ends_costs_that_sleep_and_says_so(stage, jump):
    hurt = Wounded(stage, mode="deep_sleep")
    hurt.badge.wait(5)
    hurt.badge.jump_clock(jump)
    assert 0 <= hurt.gain() <= 30
    assert hurt.player.sees("Was off: tell master")


@pytest.mark.parametrize("mode", MODES)
def test_a_power_cut_gains_at_most_30_seconds_and_the_time_off(stage, mode):
    hurt, gained = Wounded(stage, mode=mode, drift=-0.05), 0
    for count, pause in enumerate((26, 75, 13), 1):
        hurt.badge.wait(pause)
        hurt.player.power_cut(100)
        gain = hurt.gain()
        assert 99 <= gain - gained <= 130 + 0.05 * pause
        assert hurt.player.sees("Was off: tell master") and hurt.interruptions() == count
        gained = gain
    hurt.player.choose("Bandage")
    assert hurt.player.events()[-1]["approx"] and hurt.player.reading().fold["cuts"] == 0


def test_waking_the_badge_by_hand_does_not_put_off_the_checkpoint(stage):
    hurt = Wounded(stage, mode="deep_sleep")
    wakes = len(hurt.badge.resets)
    while len(hurt.badge.resets) == wakes:
        hurt.badge.wait(1)
    hurt.badge.wait(22)
    for _ in range(4):
        hurt.player.press("a")
        hurt.badge.wait(5)
    hurt.player.power_cut()
    assert 0 <= hurt.gain() <= 30


@pytest.mark.parametrize("fault", ["reset", "brown_out"])
@pytest.mark.parametrize("mode", ["awake", "deep_sleep"])
def test_a_reset_is_an_interruption(stage, mode, fault):
    hurt = Wounded(stage, mode=mode)
    hurt.badge.wait(9)
    getattr(hurt.badge, fault)()
    assert 0 <= hurt.gain() <= 30
    assert hurt.player.sees("Was off: tell master") and hurt.interruptions() == 1


def test_an_interruption_on_an_empty_battery_is_counted_after_charging(stage):
    hurt = Wounded(stage)
    hurt.badge.battery_volts = 3.2
    hurt.player.power_cut(50)
    assert hurt.player.sees("Battery empty")
    hurt.player.pocket()
    hurt.badge.battery_volts = 4.0
    assert hurt.gain() >= 50 and hurt.interruptions() == 1


@pytest.mark.parametrize("mode", MODES)
def test_a_power_cut_gains_nothing_with_a_clock_chip(stage, mode):
    hurt = Wounded(stage, PLUS2, mode)
    for _ in range(3):
        hurt.badge.wait(20)
        hurt.player.power_cut(500)
        assert abs(hurt.gain()) < 3
    assert not hurt.interruptions()


def test_a_death_while_the_power_was_off_is_asked_about(stage):
    hurt = Wounded(stage, PLUS2)
    hurt.player.power_cut(4000)
    assert hurt.player.screen == "hurt/pocket"


@pytest.mark.parametrize("jump", [3000, -3000])
def test_a_jump_of_the_clock_chip_in_play_is_not_believed(stage, jump):
    hurt = Wounded(stage, PLUS2, "deep_sleep")
    hurt.badge.clock_chip.jump(jump)
    hurt.badge.wait(30)
    hurt.player.power_cut(100)
    assert abs(hurt.gain()) < 3


@pytest.mark.parametrize("jump", [-3000, 30 * 86400, None])
def test_a_clock_chip_that_fails_with_the_power_is_as_none(stage, jump):
    hurt = Wounded(stage, PLUS2)
    hurt.badge.power(False)
    hurt.badge.clock_chip.jump(jump or 0)
    hurt.badge.clock_chip.valid = jump is not None
    hurt.player.power_cut(100)
    gain = hurt.gain()
    assert 100 <= gain <= 130 and hurt.interruptions() == 1
    hurt.player.power_cut(100)
    assert abs(hurt.gain() - gain) <= 2  # the chip counts again


def test_status_on_an_awake_badge_loses_no_time_and_adds_no_event(stage):
    hurt = Wounded(stage)
    before = hurt.player.events()
    for _ in range(3):
        hurt.badge.wait(4)
        found = readback.look(hurt.badge.direct_port).reading
        assert 0 <= found.dies_in - seconds_left(hurt.player) <= 5
    assert abs(hurt.gain()) <= 1.5 and hurt.player.events() == before


def test_status_on_a_sleeping_badge_is_an_interruption_and_no_more(stage):
    hurt = Wounded(stage, mode="deep_sleep")
    before = names(hurt.player)
    readback.look(hurt.badge.direct_port)
    assert 0 <= hurt.gain() <= 32 and names(hurt.player) == [*before, "interrupt"]


def test_a_fresh_check_in_has_exact_times(stage):
    player = stage.player("Anna")
    check_in(stage.game(title='"Fresh"'), "Boris", player.badge.direct_port, allow={"overwrite"})
    player.choose("The Line", "Throw")
    assert "approx" not in player.events()[-1]
    assert inside(player, "result = app.session.now") < 10
