"""`larpbadge flash` on a virtual badge, with a recording stand-in for esptool."""

import json
import sys
from pathlib import Path

import pytest

from larpbadge.cli.main import main
from larpbadge.game.folder import create_game
from larpbadge.gate import flashing, readback
from larpbadge.gate.checkin import check_in
from larpbadge.usb import link
from larpbadge.usb.flash import esptool
from larpbadge.usb.flash.images import BUILDS
from larpbadge.virtual.device import VirtualBadge
from tests.flash.images import image


class Bench:
    def __init__(self, folder, badge):
        self.folder, self.badge = folder, badge
        self.blank = badge.snapshot()

    def flash(self, *arguments, chip="ESP32", files=False, error=None):
        about = {"chip": chip, "files": files, "error": error}
        (self.folder / "board.json").write_text(json.dumps(about), encoding="utf-8")
        port = self.badge.direct_port
        return main(["flash", "--port", port, "--language", "en", *map(str, arguments)])

    @property
    def calls(self):
        path = self.folder / "calls.jsonl"
        lines = path.read_bytes().splitlines() if path.exists() else []
        return [json.loads(line)[2:] for line in lines]

    @property
    def written(self):
        return [call for call in self.calls if "write-flash" in call]


@pytest.fixture
def bench(tmp_path, monkeypatch, served):
    served.update({build.file: image(chip) for chip, build in BUILDS.items()})
    standin = [sys.executable, "-S", str(Path(__file__).with_name("standin.py")), str(tmp_path)]
    monkeypatch.setattr(esptool, "COMMAND", standin)
    monkeypatch.setattr(flashing, "FIRST_BOOT", 0)
    with VirtualBadge(tmp_path / "badge", "t-display", seed=1) as badge:
        bench, write = Bench(tmp_path, badge), esptool.erase_and_write

        def write_and_erase_the_badge(*arguments):
            write(*arguments)
            badge.restore(bench.blank)

        monkeypatch.setattr(esptool, "erase_and_write", write_and_erase_the_badge)
        yield bench


@pytest.fixture
def game(tmp_path):
    return create_game(tmp_path / "game", "both", "en")


def test_a_board_from_the_shop_ends_up_running_the_firmware(bench, tmp_path, capsys):
    assert bench.flash("--json") == 0
    assert json.loads(capsys.readouterr().out)["board"] == "t-display"
    file = str(tmp_path / "cache" / BUILDS["esp32"].file)
    assert bench.written == [
        ["--chip", "esp32", "--baud", "460800", "write-flash", "--erase-all", "0x1000", file]
    ]
    assert bench.badge.lit and not bench.badge.crashes


def test_a_game_is_erased_only_when_told_and_carries_on_from_its_backup(bench, game, capsys):
    port = bench.badge.direct_port
    check_in(game, "Rook", port)
    bench.badge.hold("b")
    assert bench.flash(files=True) == 1
    assert "holds a game (Rook). Nothing was erased." in capsys.readouterr().err
    assert not bench.written

    assert bench.flash("--erase", "--game", game.path, "--json", files=True) == 0
    assert Path(json.loads(capsys.readouterr().out)["backup"]).is_file()
    assert readback.look(port).reading.character is None
    assert check_in(game, "Rook", port).outcome == "replaced"


def test_files_that_cannot_be_read_are_taken_for_a_game(bench, game, monkeypatch, capsys):
    for wait in ("ANSWER", "BOOT", "PERSIST", "REOPEN"):
        monkeypatch.setattr(link, wait, 0.01)
    bench.badge.power(False)
    assert bench.flash(files=True) == 1
    assert "may be a game" in capsys.readouterr().err and not bench.written

    monkeypatch.setattr(esptool, "erase_and_write", lambda *_: None)
    assert bench.flash("--erase", "--game", game.path, files=True) == 1
    assert "MicroPython is written, but the firmware is not" in capsys.readouterr().err
    [backup] = game.path.glob("badges/other/a4cf12345678-*-flash.bin")
    assert b"littlefs" in backup.read_bytes()


@pytest.mark.parametrize(
    "arguments, board, cause",
    [
        (["--image", "c3.bin"], {}, "is for the ESP32-C3, but this board has an ESP32."),
        (["--board", "c3-supermini"], {}, "has an ESP32-C3, and this one has an ESP32."),
        ([], {"chip": "ESP32-S3"}, "is an ESP32-S3. A badge needs"),
        ([], {"chip": "ESP32-C3"}, "could not be downloaded"),
    ],
)
def test_a_refusal_comes_before_the_erase_and_restarts_the_chip(
    arguments, board, cause, bench, served, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    Path("c3.bin").write_bytes(served.pop(BUILDS["esp32c3"].file))
    assert bench.flash(*arguments, **board) == 1
    assert cause in capsys.readouterr().err
    assert not bench.written and "hard-reset" in bench.calls[-1]


@pytest.mark.parametrize("arguments", [["--board", "toaster"], ["--image", __file__]])
def test_a_bad_argument_touches_no_board(arguments, bench):
    assert bench.flash(*arguments) == 1
    assert bench.calls == []


def test_a_chip_that_does_not_enter_its_loader_is_explained(bench, capsys):
    assert bench.flash(error="Failed to connect to Espressif device: No serial data received.") == 1
    assert "hold the board's BOOT button" in capsys.readouterr().err
