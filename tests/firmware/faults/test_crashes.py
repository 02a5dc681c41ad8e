"""Exceptions, hangs and panics."""

import subprocess
import sys
from random import Random

import pytest
import serial

from larpbadge.build import firmware
from larpbadge.bundle import FIRMWARE
from larpbadge.cli.main import main
from larpbadge.usb import install
from larpbadge.usb.device import connect
from larpbadge.virtual.chip import states
from tests.firmware.faults.hands import Wounded, built_from, inside, names, read, state, written

_FAULTS = {"crash": "raise ZeroDivisionError('planted')", "hang": "while True: time.sleep_ms(100)"}
# While /trap holds the right words, the firmware fails at the start of `restore`.
_TRAP = """
def restore(app):
    import time
    kind, when, times = open("/trap").read().split()
    if int(times) and (when == "boot" or power.woken_by_timer()):
        with open("/trap", "w") as file:
            file.write("%%s %%s %%d" %% (kind, when, int(times) - 1))
        if kind == "crash":
            %(crash)s
        %(hang)s
    untrapped(app)
"""


@pytest.fixture(scope="module")
def trapped():
    sources = firmware.sources()
    source = sources["/system/recovery.py"].replace(b"def restore(", b"def untrapped(")
    sources["/system/recovery.py"] = source + (_TRAP % _FAULTS).encode()
    return built_from(sources)


def set_trap(hurt, trapped, trap):
    hurt.badge.restore(written(hurt.badge.snapshot(), trapped | {"trap": b"crash boot 0"}))
    hurt.badge.evaluate(f"f = open('/trap', 'w'); f.write({trap!r}); f.close()")
    hurt.due += hurt.gain()


def game(player):
    return {key: state(player)[key] for key in ("armed", "body", "act", "load")}


def plant(player, kind):
    """The next press meets the fault."""
    inside(player, f"import time\ndef fail(*_):\n {_FAULTS[kind]}\napp.ui.press = fail")
    player.crashes_expected += kind == "crash"
    player.badge.press("a")
    player.wait(10 * (kind == "hang"))


@pytest.mark.parametrize("kind", _FAULTS)
def test_a_fault_in_play_is_logged_and_loses_neither_state_nor_time(stage, kind):
    hurt = Wounded(stage, mode="light_sleep")
    player = hurt.player
    hurt.badge.wait(15)
    player.wake()
    before = game(player)
    plant(player, kind)
    assert player.sees("Restarted") and game(player) == before and abs(hurt.gain()) <= 1.5
    (event,) = player.events("crash", "hang")
    assert event["event"] == kind and ("planted" in event["error"]) == (kind == "crash")
    player.choose("OK", "Bandage")
    assert player.sees("Bandaged")


def test_a_crash_is_journalled_with_its_file_and_line_and_status_shows_it(stage, capsys):
    player = stage.player("Anna")
    player.crashes_expected = 1
    inside(player, "app.session.top.args = ['one too many']; app.session.go('shell.menu.main')")
    player.badge.hold("a")
    (crash,) = player.events("crash")
    file, line = crash["where"][0].split(":")
    source = (FIRMWARE.parent / file).read_text("utf-8").splitlines()
    assert file == "badge/system/ui.py" and "getattr(module, function)" in source[int(line) - 1]
    assert main(["status", "--port", player.badge.direct_port, "--language", "en"]) == 0
    assert f"{file}:{line}" in capsys.readouterr().out


def test_a_throw_is_the_same_after_a_crash(stage):
    player = stage.player("Anna")
    player.choose("Dice duel", "Classic", "I start", "Throw")
    dice = player.dice
    plant(player, "crash")
    player.choose("OK", "Dice duel", "Continue")
    assert player.dice == dice and names(player).count("throw") == 1


def test_a_panic_is_logged_and_a_restart_from_a_laptop_is_not(stage):
    player = stage.player("Anna")
    with connect(player.badge.direct_port) as device:
        device.link.serial.write(b"machine.reset()\x04")
        player.badge.wait(2)
    assert states.HARD in player.badge.resets and not player.events("crash")
    player.badge.reset(states.HARD)
    assert player.sees("Restarted") and player.events("crash")[0]["error"] == "panic"


@pytest.mark.parametrize("kind", _FAULTS)
def test_two_faults_in_a_pocket_leave_the_countdown_running(stage, trapped, kind):
    hurt = Wounded(stage)
    set_trap(hurt, trapped, f"{kind} timer 2")
    before = game(hurt.player)
    hurt.player.crashes_expected = 2 * (kind == "crash")
    hurt.badge.wait(260)
    assert abs(hurt.gain()) <= 2 and game(hurt.player) == before
    assert names(hurt.player).count(kind) == 2 and hurt.player.sees("Restarted")


@pytest.mark.parametrize("kind", _FAULTS)
def test_two_faults_at_boot_end_in_a_working_badge(stage, trapped, kind):
    hurt = Wounded(stage)
    set_trap(hurt, trapped, f"{kind} boot 2")
    before = game(hurt.player)
    hurt.player.crashes_expected = 2 * (kind == "crash")
    hurt.badge.reset()
    hurt.badge.wait(19 * (kind == "hang"))
    assert hurt.player.sees("Restarted") and game(hurt.player) == before
    assert names(hurt.player)[-2:] == [kind, "interrupt"]


def in_safe_mode(stage, trapped, kind, board="t-display", times=99):
    hurt = Wounded(stage, board)
    set_trap(hurt, trapped, f"{kind} boot {times}")
    hurt.player.crashes_expected = 3 * (kind == "crash")
    journal = read(hurt.badge.snapshot(), "game/journal")
    hurt.badge.reset()
    hurt.badge.wait(30)
    assert hurt.player.sees("Badge fault.", "Идите к мастеру.")
    assert read(hurt.badge.snapshot(), "game/journal") == journal
    return hurt


def test_mpremote_reaches_the_safe_screen_after_a_loop_of_hangs(stage, trapped):
    port = in_safe_mode(stage, trapped, "hang").badge.port
    command = [sys.executable, "-m", "mpremote", "connect", port, "fs", "ls"]
    assert "game1/" in subprocess.run(command, capture_output=True, text=True, timeout=60).stdout


def test_the_desk_mends_a_badge_in_a_crash_loop(stage, trapped):
    hurt = in_safe_mode(stage, trapped, "crash")
    assert install.prepare(hurt.badge.direct_port).installed
    hurt.player.crashes_expected = hurt.badge.crashes
    hurt.player.choose("OK")
    assert hurt.player.sees("Dead in", "Was off") and "crash" in names(hurt.player)


@pytest.mark.parametrize("board", ["m5stickc-plus2", "c3-supermini"])
def test_the_safe_screen_goes_dark_and_a_button_tries_again(stage, trapped, board):
    hurt = in_safe_mode(stage, trapped, "crash", board, times=3)
    hurt.badge.wait(2400)
    assert hurt.badge.power_state == "light_sleep"
    hurt.player.press("b")
    hurt.player.choose("OK")
    assert hurt.player.sees("Dead in")
    assert abs(hurt.gain()) <= 2 if hurt.badge.clock_chip else hurt.interruptions() == 2


def test_no_watchdog_fires_in_a_long_transfer(stage):
    player = stage.player("Anna")
    badge = player.badge
    with connect(badge.direct_port) as device:
        resets, began = list(badge.resets), badge.now
        # A slow link, in both directions.
        device.stage({"noise": Random(1).randbytes(16000)}, lambda _: badge.wait(20))
        for _ in range(3):
            device.fetch("/new/noise", 0, 16000, lambda _: badge.wait(20))
        device.tidy()
        assert badge.now - began > 3000
        assert device.run("print(6 * 7)").strip() == "42" and badge.resets == resets
    assert names(player) == ["checkin"]


def test_a_badge_left_in_the_repl_goes_back_to_the_game_within_an_hour(stage):
    hurt = Wounded(stage)
    with serial.serial_for_url(hurt.badge.direct_port, 115200, timeout=1) as port:
        port.write(b"\x03")
        assert port.read_until(b">>> ").endswith(b">>> ")
    hurt.badge.wait(3500)
    assert states.WATCHDOG not in hurt.badge.resets
    hurt.badge.wait(105)
    assert hurt.player.sees("Dead in", "Was off") and "hang" not in names(hurt.player)
