"""The firmware and the board's profile."""

import dataclasses

import pytest

from badge.store import records
from larpbadge.build import firmware
from larpbadge.errors import Refusal
from larpbadge.gate import readback
from larpbadge.usb import device, install
from larpbadge.usb.problems import NewerBadge, Trouble
from tests.gate.badges import check_in, look, play, rewrite, root, run


def prepare(badge, game=None, **options):
    return install.prepare(badge.direct_port, game, **options)


def as_version(monkeypatch, version):
    """Make this tool another release, with other firmware."""
    built = firmware.build()
    files = {**built.files, "release.txt": version.encode()}
    loader = {**built.loader, "main.py": built.loader["main.py"] + f"# {version}\n".encode()}
    other = dataclasses.replace(built, files=files, loader=loader, version=version)
    monkeypatch.setattr(firmware, "build", lambda: other)


@pytest.mark.parametrize("board", ["t-display", "m5stickc-plus2", "c3-supermini", "devkit-oled"])
def test_a_blank_board_is_detected_and_comes_up(game, make_badge, board):
    badge = make_badge(board)
    done = check_in(game, "Rook", badge)
    assert (done.board, done.installed, done.verified) == (board, True, True)
    assert root(badge) == ["board.json", "boot.py", "fw1", "game1", "main.py"]
    assert (badge.crashes, badge.faults, badge.usb.dropped) == (0, [], 0)


def test_only_bytecode_and_data_are_sent_and_lines_are_kept(badge):
    suffixes = {name.rsplit(".")[-1] for name in firmware.build().files}
    assert "mpy" in suffixes and "py" not in suffixes
    code = """
sys.path.insert(0, '/fw1')
import badge
from badge.games.house import card
try: card.suggested('0' * 42, 0)
except ValueError as error: sys.print_exception(error)
"""
    source = (firmware.bundle.FIRMWARE / "games/house/card.py").read_text(encoding="utf-8")
    line = source[: source.index("no cell is covered")].count("\n") + 1
    assert f"line {line}, in suggested" in run(badge, code)


def test_a_badge_keeps_its_board_and_oled_over_the_games_default(game, make_badge):
    badge = make_badge("devkit-oled", oled="sh1106")
    game.board = "devkit-oled"
    prepare(badge, game, oled="sh1106")
    game.board = "t-display"
    assert not prepare(badge, game).installed
    with device.connect(badge.direct_port) as connected:
        assert connected.board["panel"]["controller"] == "sh1106"


def test_a_wrong_board_can_be_corrected(make_badge):
    badge = make_badge("devkit-oled", oled="sh1106")
    prepare(badge, oled="ssd1306")
    prepare(badge, oled="sh1106")
    badge.reset()
    with device.connect(badge.direct_port) as connected:
        assert connected.board["panel"]["controller"] == "sh1106"


def test_a_board_with_another_chip_is_refused_untouched(badge):
    with pytest.raises(Refusal, match="ESP32C3"):
        prepare(badge, board="c3-supermini")
    assert look(badge).board == "t-display"


def test_old_firmware_is_replaced_and_newer_is_kept(game, badge, monkeypatch):
    check_in(game, "Rook", badge)
    play(badge)
    with monkeypatch.context() as patch:
        as_version(patch, "99.0.0")
        assert (look(badge).firmware, look(badge, game).signs) == ("old", [])
        assert check_in(game, "Rook", badge).installed
    assert root(badge) == ["board.json", "boot.py", "fw2", "game1", "main.py"]
    assert not check_in(game, "Rook", badge).installed
    found = look(badge, game)
    assert (found.firmware, found.signs, found.reading.left["armed"]) == ("newer", [], 39)


def test_a_newer_stored_format_is_refused_untouched(game, badge):
    check_in(game, "Rook", badge)
    rewrite(badge, lambda files: {**files, "format": records.seal({"format": 2})})
    before = badge.snapshot()
    for attempt in (
        lambda: check_in(game, "Rook", badge, "overwrite", "fresh"),
        lambda: prepare(badge),
        lambda: look(badge),
        lambda: readback.wipe(game, badge.direct_port),
    ):
        with pytest.raises(NewerBadge):
            attempt()
    assert badge.snapshot() == before


def test_another_program_is_left_alone_unless_named_and_then_kept(make_badge):
    badge = make_badge("t-display")
    run(badge, "with open('/main.py', 'w') as f: f.write('import time\\nwhile 1: time.sleep(1)')")
    with pytest.raises(Trouble) as caught:
        prepare(badge, named=False)
    assert caught.value.kind == "foreign" and "fw1" not in root(badge)
    prepare(badge)
    assert "while 1" in run(badge, "print(open('/main.py.old').read())")


def test_another_micropython_is_refused_with_the_way_out(make_badge, monkeypatch):
    badge, ask = make_badge("t-display"), device.Device.ask

    def older(self, expression, setup=""):
        value = ask(self, expression, setup)
        return [*value[:2], [1, 22, 2], *value[3:]] if expression == "identity()" else value

    monkeypatch.setattr(device.Device, "ask", older)
    with pytest.raises(Trouble, match=r"1\.22\.2.*larpbadge flash"):
        prepare(badge)
    assert "fw1" not in root(badge)
