"""A tool that dies with the badge stopped, as when its terminal is closed."""

import signal
import subprocess
import sys

import pytest

from larpbadge.usb import link
from larpbadge.usb.device import Device
from larpbadge.virtual.chip import states
from tests.gate.badges import check_in, rewrite
from tests.gate.games import with_change
from tests.play.player import Player

BLEEDS_FOR = 3000

# The real command, which waits for its signal once it has begun to read.
_PULL = """
import sys, time
from larpbadge.cli.main import main
from larpbadge.usb.device import Device
def stall(*_):
    print("reading", flush=True)
    time.sleep(60)
Device.fetch = stall
sys.argv[0] = "larpbadge"
main()
"""


@pytest.fixture
def bleeding(game, badge):
    check_in(game, "Rook", badge)
    rewrite(badge, lambda files: with_change(files, body={"heavy": [""], "bleed": BLEEDS_FOR}))
    return Player(badge)


def dies_at(player):
    """In the world's seconds, by the countdown on the panel."""
    player.wake()
    shown = next(word for word in player.text.split() if word.count(":") == 1)
    minutes, seconds = map(int, shown.split(":"))
    return player.badge.now + 60 * minutes + seconds


def is_back_in_a_minute(player, due):
    player.wait(59)
    assert player.badge.resets[-1] == states.WATCHDOG
    assert dies_at(player) == pytest.approx(due, abs=2)
    assert player.events()[-1]["t"] < 30, "the restart was put on record as a fault"
    return True


@pytest.mark.parametrize(
    "name",
    ["SIGKILL", *(pytest.param(name, marks=pytest.mark.soak) for name in ("SIGHUP", "SIGTERM"))],
)
def test_a_killed_pull_leaves_the_badge_in_the_game_with_its_countdown(game, bleeding, name):
    due = dies_at(bleeding)
    command = [sys.executable, "-c", _PULL, "pull", game.path, "--port", bleeding.badge.port]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as tool:
        assert tool.stdout.readline() == b"reading\n"
        tool.send_signal(getattr(signal, name))
    assert is_back_in_a_minute(bleeding, due)


def test_so_does_a_kill_right_after_the_first_keystroke(bleeding, monkeypatch):
    due, cable = dies_at(bleeding), link.Link(bleeding.badge.direct_port)
    write = cable.serial.write
    monkeypatch.setattr(cable.serial, "write", lambda data: write(data) and sys.exit())
    with pytest.raises(SystemExit):
        cable.wake()
    cable.serial.close()
    assert is_back_in_a_minute(bleeding, due)


def test_work_that_outlasts_the_watchdog_feeds_it_and_loses_no_time(bleeding):
    due, cable = dies_at(bleeding), link.Link(bleeding.badge.direct_port)
    cable.wake()
    device = Device(cable)
    for _ in range(10):
        bleeding.badge.wait(30)
        assert device.head("/board.json")
    assert states.WATCHDOG not in bleeding.badge.resets
    cable.serial.close()
    assert is_back_in_a_minute(bleeding, due)


def test_a_board_that_is_no_badge_gets_no_watchdog(make_badge):
    board = make_badge("t-display")
    cable = link.Link(board.direct_port)
    cable.wake()
    Device(cable)
    cable.close()
    board.wait(120)
    assert states.WATCHDOG not in board.resets
