"""Badges and cables that do not behave."""

import os
import pty
import threading

import pytest

from larpbadge.gate import readback
from larpbadge.record import register
from larpbadge.usb import link
from larpbadge.usb.problems import Trouble
from tests.gate.badges import check_in, look, names, play, rewrite, root, run
from tests.gate.games import ROSTER, with_change, write_roster


def trouble(work):
    with pytest.raises(Trouble) as caught:
        work()
    return caught.value


@pytest.fixture
def bleeding(game, badge):
    check_in(game, "Rook", badge)
    rewrite(badge, lambda files: with_change(files, body={"heavy": [""], "bleed": 3600}))
    return badge


def test_status_of_a_waking_badge_changes_nothing_and_leaves_it_running(bleeding):
    first = look(bleeding)
    bleeding.wait(20)
    second = look(bleeding)
    assert names(second) == names(first) and second.reading.state == "heavy"
    assert 20 <= first.reading.dies_in - second.reading.dies_in <= 25
    bleeding.wait(3600)
    assert look(bleeding).reading.state == "dead"


def test_a_sleeping_badge_is_reset_and_only_its_countdown_is_marked(bleeding):
    first = look(bleeding)
    bleeding.wait(600)
    assert bleeding.power_state == "deep_sleep"
    second = look(bleeding)
    assert names(second) == [*names(first), "interrupt"]
    assert 565 <= first.reading.dies_in - second.reading.dies_in <= 610


def test_a_sleeping_c3_needs_a_button(game, make_badge):
    badge = make_badge("c3-supermini")
    check_in(game, "Rook", badge)
    badge.wait(300)
    assert "press one of its buttons" in str(trouble(lambda: look(badge)))
    badge.press("a")
    assert look(badge).reading.character["name"] == "Rook"


def test_a_badge_deaf_for_three_seconds_is_reached(game, badge):
    badge.deafen(3)
    assert check_in(game, "Rook", badge).verified


def test_a_badge_that_resets_when_the_port_opens_is_reached(game, badge):
    badge.usb.reset_on_open = badge.usb.throttle = True
    assert look(badge).firmware == "current"


@pytest.mark.parametrize("file", ["main.py", "boot.py"])
def test_a_busy_badge_is_interrupted(game, make_badge, monkeypatch, file):
    monkeypatch.setattr(link, "BOOT", 1.0)
    badge = make_badge("t-display")
    run(badge, f"with open('/{file}', 'w') as f: f.write('import time\\nwhile 1: time.sleep(1)')")
    assert check_in(game, "Rook", badge).verified


@pytest.mark.parametrize("after", [100, 3000, 4800, 30000])
def test_a_loose_cable_is_retried(game, make_badge, after):
    badge = make_badge("t-display")
    badge.usb.unplug_after = after
    assert check_in(game, "Rook", badge).verified
    assert badge.usb.unplug_after is None and "new" not in root(badge)
    assert [each.status for each in register.holdings(game)] == ["held"]


def test_a_badge_unplugged_for_good_is_reported_and_keeps_its_game(game, badge):
    check_in(game, "Rook", badge)
    play(badge)
    write_roster(game, [{**ROSTER[0], "adult": "yes"}])

    def unplug(stage, fraction):
        if stage == "character":
            badge.usb.offer(False)

    assert trouble(lambda: check_in(game, "Rook", badge, progress=unplug)).kind == "lost"
    badge.usb.offer(True)
    assert check_in(game, "Rook", badge).outcome == "updated"
    assert look(badge).reading.left["armed"] == 39 and not look(badge, game).signs


def test_noise_on_the_line_never_reaches_a_read(game, badge, monkeypatch):
    check_in(game, "Rook", badge)
    play(badge)
    clean, say, spoiled = look(badge).reading.files["journal"], badge.usb.say, []

    def noisy(data, now):
        if b"Rook" in data and not spoiled:
            spoiled.append(data := data.replace(b"Rook", b"Look"))
        say(data, now)

    monkeypatch.setattr(badge.usb, "say", noisy)
    found = look(badge)
    assert spoiled and found.reading.files["journal"] == clean and not found.signs


def test_a_full_badge_is_reported_and_keeps_its_game(game, badge):
    check_in(game, "Rook", badge)
    fill = """
for size in (30_000, 4000):
    try:
        while True:
            with open('/junk%d' % len(os.listdir('/')), 'wb') as file: file.write(bytes(size))
    except OSError: pass
"""
    run(badge, fill)
    assert trouble(lambda: check_in(game, "Грач", badge)).kind == "full"
    assert look(badge).reading.character["name"] == "Rook" and "new" not in root(badge)
    assert [(each.name, each.status) for each in register.holdings(game)] == [("Rook", "held")]
    assert readback.wipe(game, badge.direct_port).backup.exists()


def test_a_ruined_file_system_is_not_taken_for_a_blank_badge(game, badge, monkeypatch):
    monkeypatch.setattr(link, "BOOT", 0.5)
    badge.restore(b"\x55" * 8192 + badge.snapshot()[8192:])
    assert trouble(lambda: look(badge, game)).kind == "unreadable"


@pytest.mark.parametrize(("says", "kind"), [(b"", "silent"), (b"factory\r\n", "no_micropython")])
def test_a_board_without_micropython_is_sent_to_flash(monkeypatch, says, kind):
    for name in ("ANSWER", "BOOT", "PERSIST"):
        monkeypatch.setattr(link, name, 0.2)
    board, port = pty.openpty()

    def factory_program():
        try:
            while os.read(board, 100):
                os.write(board, says)
        except OSError:
            os.close(board)

    thread = threading.Thread(target=factory_program)
    thread.start()
    try:
        found = trouble(lambda: readback.look(os.ttyname(port)))
    finally:
        os.close(port)
        thread.join()
    assert found.kind == kind and "larpbadge flash" in str(found)
