"""Preparing a board from the page, with a stand-in for esptool."""

import json
import time

import pytest

from larpbadge.gate import readback
from larpbadge.gate.checkin import check_in
from larpbadge.usb import selftest
from tests.flash import conftest as downloads
from tests.flash import test_command
from tests.flash.images import image
from tests.page.conftest import Refused

served, asked, bench = downloads.served, downloads.asked, test_command.bench


def done(master, action, port, **more):
    master.call(f"boards/{action}", port=port, **more)
    deadline = time.monotonic() + 120
    while "keep it plugged in" in (shown := master.see("boards")):
        assert time.monotonic() < deadline
        time.sleep(0.3)
    return shown


def test_a_badge_in_play_is_erased_only_after_a_yes(master, bench):
    port = bench.badge.direct_port
    check_in(master.with_game().game, "Rook", port)
    (bench.folder / "board.json").write_text(json.dumps({"chip": "ESP32", "files": True}))
    master.start(master.folder, [port])
    assert "Erase and prepare" in done(master, "prepare", port) and not bench.written
    shown = done(master, "prepare", port, erase=True)
    assert "Ready. Test it" in shown and "backed up in" in shown
    master.stop()
    assert readback.look(port).reading.character is None


def test_a_failed_check_of_the_self_test_is_named(master, bench, monkeypatch):
    report = selftest.Report({"board": "t-display"}, {"button A": "FAIL", "dice": "ok"})
    monkeypatch.setattr(selftest, "run", lambda *_: report)
    master.start(master.with_game().folder, [port := bench.badge.direct_port])
    assert "Failed: button A." in done(master, "test", port)
    master.stop()


def test_advice_names_the_pages_buttons_and_no_command(master, bench):
    master.start(master.with_game().folder, [port := bench.badge.direct_port])
    assert "Prepare it first." in done(master, "test", port)
    with pytest.raises(Refused, match="Make the game"):
        master.call("games/open", path=str(bench.folder))
    master.stop()


def test_an_image_is_checked_before_it_is_taken(master):
    master.with_game()
    with pytest.raises(Refused, match="The file"):
        master.give("boards/image", "login.bin", b"<html>")
    master.give("boards/image", "a.bin", image("esp32"))
    assert ", esp32" in master.see("boards")
