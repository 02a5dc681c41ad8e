"""`larpbadge selftest` on virtual badges, with an owner who follows its prompts."""

import json
import re
import threading

import pytest

from larpbadge.cli import selftest as command
from larpbadge.cli.main import main
from larpbadge.game.folder import create_game
from larpbadge.gate import readback
from larpbadge.gate.checkin import check_in
from larpbadge.usb import selftest
from larpbadge.virtual.device import VirtualBadge


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setattr(selftest, "SLEEP_MS", 200)

    def run(badge, *arguments, wiring=None):
        """`wiring` maps the button asked for to the one that closes."""
        hands = []

        def obey(prompt):
            asked = re.match(r"Press button (\w)|If the screen stays dark", prompt)
            if asked:
                button = (asked[1] or "a").lower()
                hands.append(
                    threading.Timer(0.1, badge.press, [(wiring or {}).get(button, button)])
                )
                hands[-1].start()

        monkeypatch.setattr(command, "_say", obey)
        status = main(["selftest", "--port", badge.direct_port, "--language", "en", *arguments])
        for hand in hands:
            hand.join()
        return status, *capsys.readouterr()

    return run


def test_a_sound_badge_passes_and_its_game_is_as_it_was(run, tmp_path):
    with VirtualBadge(tmp_path / "badge", "t-display", seed=1) as badge:
        check_in(create_game(tmp_path / "game"), "Rook", badge.direct_port)
        status, out, _ = run(badge, "--json")
        report = json.loads(out)
        assert (status, report["failed"]) == (0, []), report
        assert list(report["checks"]) == [
            *("panel", "button A", "button B", "battery", "flash", "sleep", "dice", "heap"),
            "deep sleep",
        ]
        assert "woken by the timer" in report["checks"]["deep sleep"]
        assert report["board"] == "t-display, st7789" and badge.chip_id in report["chip"]
        assert report["firmware"].endswith("current") and "1.29" in report["micropython"]
        assert badge.lit and not badge.crashes and not badge.faults
        journal = readback.look(badge.direct_port).reading.journal
        assert [event["event"] for event in journal] == ["checkin"]


def test_crossed_wires_fail_on_a_board_whose_port_goes_away_in_sleep(run, tmp_path):
    with VirtualBadge(tmp_path, "c3-supermini", seed=1) as badge:
        status, out, _ = run(badge, "--board", "c3-supermini", wiring={"a": "b", "b": "a"})
    assert status == 1
    assert "button A: FAIL B answered" in out and "button C: ok" in out
    assert "\nsleep: not run" in out
    assert "deep sleep: ok" in out and "Failed: button A, button B." in out


def test_a_board_with_no_firmware_is_told_how_to_get_it(run, tmp_path):
    with VirtualBadge(tmp_path, seed=1) as badge:
        status, out, err = run(badge)
    assert (status, out) == (1, "") and "--board" in err
