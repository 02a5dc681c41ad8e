from itertools import pairwise

import pytest
import serial
from pytest import approx

from tests.firmware.power.helpers import (
    BOARDS,
    CHIPS,
    DEEP_SLEEP,
    QUICK,
    first,
    settled,
    spells,
    wound,
)


@pytest.mark.parametrize("panel", BOARDS)
def test_a_menu_is_lit_for_10_s_then_chip_and_panel_sleep_deeply(stage, panel):
    player = settled(stage, panel)
    player.wait(7)
    player.press("a")
    seen = spells(player.badge, 60)
    listening = ["radio", "lit"] * 3  # for a master's badge
    assert [state for state, _ in seen] == [*listening, "dark", "deep_sleep"]
    assert first("dark", seen) == approx(10, abs=0.3)
    assert first("deep_sleep", seen) < 11
    assert not player.badge.panel.awake


@pytest.mark.parametrize("panel", CHIPS)
def test_a_result_is_lit_for_30_s_and_a_fight_sleeps_lightly_for_2_minutes(stage, panel):
    player = settled(stage, panel)
    player.choose("The Line", "Throw")
    seen = spells(player.badge, 200)
    assert [state for state, _ in seen if state != "dark"] == ["light_sleep", "deep_sleep"]
    assert first("dark", seen) == approx(30, abs=0.3)
    assert first("deep_sleep", seen) == approx(150, abs=2)
    assert "panel_awake" not in player.badge.charge.seconds()


@pytest.mark.parametrize("panel", CHIPS)
@pytest.mark.parametrize("button", "ab")
def test_either_button_wakes_a_fight_from_either_sleep_and_does_nothing_else(stage, panel, button):
    player = settled(stage, panel)
    player.choose("Dice duel", "Classic", "I start", "Throw")
    dice, events = player.dice, player.events()
    for seconds, state, boots in ((100, "light_sleep", 0), (200, "deep_sleep", 1)):
        player.wait(seconds)
        assert player.badge.power_state == state
        before = len(player.badge.resets)
        player.press(button.upper())
        assert len(player.badge.resets) - before == boots
        assert (player.dice, player.events()) == (dice, events)
    player.choose("Choose a row")
    assert player.sees("Which row?")


@pytest.mark.parametrize("panel", BOARDS)
def test_a_button_wakes_to_where_the_player_was(stage, panel):
    player = settled(stage, panel)
    player.choose("Wounds", "Light wound")
    player.focus("Right arm")
    before = player.look()
    player.wait(minutes=300)
    player.press("b")
    assert player.look() == before


@pytest.mark.parametrize("panel", CHIPS)
def test_it_stays_awake_for_60_s_after_power_on_or_a_byte_over_usb(stage, panel):
    badge = stage.player(panel=panel).badge
    assert first("deep_sleep", spells(badge, 70)) == approx(60, abs=1.5)
    badge.press("a")
    with serial.serial_for_url(badge.direct_port, 115_200) as port:
        port.write(b" ")
    assert first("deep_sleep", spells(badge, 70)) == approx(60, abs=1.5)


@pytest.mark.parametrize("panel", BOARDS)
def test_a_deadline_and_its_warning_wake_it_on_time(stage, panel):
    player = settled(stage, panel, **QUICK)
    wound(player)
    seen = pairwise(spells(player.badge, 303))
    lit = [at for (before, _), (state, at) in seen if state == "lit" and before != "radio"]
    assert lit == approx([60, 100, 260, 300], abs=1.5)
    assert player.sees("Died")
    start = player.events("wound")[0]["t"]
    assert [event["t"] - start for event in player.events("deadline")] == [100, 300]
    assert "panel_awake" not in player.badge.charge.seconds()


@pytest.mark.parametrize("panel", CHIPS)
def test_presses_during_the_boot_second_do_nothing(stage, panel):
    player = settled(stage, panel)
    player.choose("The Line")
    before = player.look()
    player.pocket()
    for button in "bbab":
        player.badge.press(button, settle=False)
        assert player.badge.activity == "booting"
    player.wait(1)
    assert player.look() == before
    assert not player.events("line")


@pytest.mark.parametrize("panel", CHIPS)
def test_a_press_that_outlasts_a_timers_boot_lights_the_panel(stage, panel):
    player = settled(stage, panel)
    wound(player)
    player.pocket()
    while player.badge.activity != "booting":
        player.badge.wait(0.5, settle=False)
    player.badge.press("b", 2)
    assert player.sees("Heavy in")
    assert not player.events("help")


def test_an_idle_day_costs_a_wake_an_hour_and_no_light(stage):
    player = settled(stage)
    player.pocket()
    player.badge.resets.clear()
    seen = spells(player.badge, 24 * 3600)
    assert player.badge.resets == [DEEP_SLEEP] * 24
    assert {state for state, _ in seen} == {"dark", "deep_sleep"}
