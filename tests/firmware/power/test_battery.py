import pytest
from pytest import approx

from tests.firmware.power.helpers import BOARDS, QUICK, settled, spells, wound

PLUS2 = "m5stickc-plus2"


def wake_at(player, volts):
    player.pocket()
    player.badge.battery_volts = volts
    player.wake()


def seconds_left(player):
    minutes, seconds = player.text.split(" in ")[1].split()[0].split(":")
    return 60 * int(minutes) + int(seconds)


@pytest.mark.parametrize("panel", BOARDS)
def test_the_level_is_on_the_screen(stage, panel):
    player, corners = stage.player(panel=panel), []
    for volts in (4.2, 3.9, 3.75, 3.6):
        player.badge.battery_volts = volts
        player.power_cut()
        picture = player.badge.image().convert("L")
        corner = picture.crop((picture.width * 3 // 4, 0, picture.width, picture.height // 8))
        corners.append(sum(corner.histogram()[100:]))
        assert "Battery" not in player.text
    assert corners == sorted(set(corners), reverse=True)


@pytest.mark.parametrize(
    ("panel", "language", "words"),
    [("c3-supermini", "en", "Charge soon"), ("t-display", "ru", "Зарядите")],
)
def test_the_early_warning_stays_until_it_is_acknowledged(stage, panel, language, words):
    player = stage.player(panel=panel, language=language)
    player.press("b")
    place = player.look().focus
    for _ in range(2):
        wake_at(player, 3.5)
        assert player.sees(words)
    player.accept()
    assert player.look().focus == place
    wake_at(player, 3.5)
    assert player.look().focus == place
    player.wait(minutes=61)
    player.wake()
    assert player.sees(words)


def test_the_warning_stays_in_the_title_and_out_of_the_way_of_a_fight_or_a_wound(stage):
    player = stage.player()
    wake_at(player, 3.5)
    player.accept()
    assert player.sees("Anna", "Battery!")
    player.pocket()
    player.wait(minutes=59)
    player.choose("The Line", "Throw")
    player.wait(100)
    player.wake()
    assert player.sees("Your total")
    player.home()
    wound(player)
    player.pocket()
    player.wake()
    assert player.sees("Heavy in")


@pytest.mark.parametrize("panel", BOARDS[:3])
def test_an_empty_battery_stops_all_writing_and_charging_brings_everything_back(stage, panel):
    player = settled(stage, panel)
    player.choose("Fight", "Armed", "Their result", "0 Nothing", "OK")
    player.choose("Dice duel", "Classic", "I start", "Throw")
    dice, events = player.dice, player.events()
    wake_at(player, 3.2)
    assert player.sees("Battery empty", "Everything is saved")
    flash = player.badge.snapshot()
    for button in "bBaA":
        player.press(button)
    assert "lit" not in dict(spells(player.badge, 7200))
    wake_at(player, 3.4)  # as a cell reads after a rest
    assert player.sees("Battery empty")
    assert player.badge.snapshot() == flash
    wake_at(player, 3.9)
    player.choose("Dice duel", "Continue")
    assert (player.dice, player.events()) == (dice, events)


def test_the_battery_is_watched_while_the_badge_is_in_use(stage):
    player = stage.player()
    player.badge.battery_volts = 3.2
    for _ in range(8):
        player.wait(8)
        player.press("a")
    assert player.sees("Battery empty")


def test_a_deadline_that_passed_on_an_empty_battery_is_a_question(stage):
    player = settled(stage, **QUICK)
    wound(player)
    wake_at(player, 3.2)
    player.wait(minutes=30)
    wake_at(player, 3.9)
    player.choose("Answer", "Yes, bandaged")
    assert player.reading().state == "light"


def test_a_wound_outlives_a_flat_battery_and_is_marked_as_interrupted(stage):
    player = settled(stage)
    wound(player)
    player.wait(100)
    player.badge.battery_volts = 2.9
    player.badge.wait(3600)
    player.badge.battery_volts = 3.2
    player.badge.power(True)
    assert player.sees("Battery empty")
    wake_at(player, 3.9)
    assert player.sees("Was off")
    assert 700 < seconds_left(player) < 800


def test_the_plus2_holds_its_power_through_both_sleeps_and_a_restart(stage):
    player = settled(stage, PLUS2)
    player.choose("The Line", "Throw")
    seen = dict(spells(player.badge, 2 * 3600))
    assert seen.keys() == {"dark", "light_sleep", "deep_sleep"}
    player.badge.reset(2)
    assert player.badge.lit


def test_a_plus2_without_boot_py_would_switch_itself_off(stage):
    player = stage.player(panel=PLUS2)
    player.badge.evaluate("import os; os.remove('/boot.py'); result = None")
    player.power_cut()
    player.badge.wait(70)
    assert not player.badge.powered


@pytest.mark.parametrize(("panel", "counted"), [(PLUS2, 300), ("t-display", 0)])
def test_only_a_clock_chip_counts_the_time_without_power(stage, panel, counted):
    player = stage.player(panel=panel)
    wound(player)
    player.power_cut(300)
    assert seconds_left(player) == approx(900 - counted, abs=4)
    assert ("Was off" in player.text) == (not counted)
