"""A badge and a game folder of every stored format must always open."""

import json
import lzma
import shutil

import pytest

from larpbadge.cli.main import main
from larpbadge.usb import install
from larpbadge.virtual.device import VirtualBadge
from scripts.make_fixture import CURRENT, FIXTURES
from tests.firmware.faults.hands import to_code, to_menu
from tests.play.player import Player

KEPT = ("character", "left", "state")


@pytest.fixture(params=sorted({CURRENT, *FIXTURES.glob("format-*")}), ids=lambda path: path.name)
def fixture(request):
    return request.param


@pytest.fixture
def expected(fixture):
    return json.loads((fixture / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def game(fixture, tmp_path):
    return str(shutil.copytree(fixture / "game", tmp_path / "game"))


@pytest.fixture
def badge(fixture, expected, tmp_path):
    """The chip that the game folder knows, with the firmware of its day."""
    label = {"format": 1, "id": expected["badge"], "board": "t-display", "oled": None}
    (tmp_path / "badge.json").write_text(json.dumps(label), encoding="utf-8")
    (tmp_path / "flash.bin").write_bytes(lzma.decompress((fixture / "flash.bin.xz").read_bytes()))
    with VirtualBadge(tmp_path, seed=1) as badge:
        yield badge


@pytest.fixture
def run(capsys):
    def command(*arguments):
        assert main([*arguments, "--language", "en"]) == 0, capsys.readouterr()
        output = capsys.readouterr().out
        return json.loads(output) if "--json" in arguments else output

    return command


def is_whole(status, expected):
    assert {key: status[key] for key in KEPT} == {key: expected[key] for key in KEPT}
    assert status["journal"][: len(expected["journal"])] == expected["journal"]
    return not status["damage"] and not status["tampering"]


def test_the_game_goes_on_under_the_current_firmware(badge, expected, run):
    install.prepare(badge.direct_port)
    status = run("status", "--port", badge.direct_port, "--json")
    assert is_whole(status, expected) and status["firmware"] == "current"
    player = Player(badge)
    assert player.sees("Heavy in", "Was off")
    to_menu(player)
    player.choose("Dice duel", "Continue")
    assert player.dice == expected["dice"]
    player.choose("Choose a row")
    player.accept()
    assert player.events()[-1]["event"] == "row"
    to_code(player)
    player.choose(*expected["code"], "Void an action", "Older", "Void this")
    assert player.reading().state == "concussed"


def test_the_desk_knows_the_badge(badge, expected, game, run):
    port = badge.direct_port
    assert is_whole(run("status", "--port", port, "--json"), expected)
    assert "Anna" in run("pull", game, "--port", port)
    run("checkin", game, "Anna", "--port", port)
    assert is_whole(run("status", "--port", port, "--json"), expected)
    run("wipe", game, "--port", port)
    assert run("status", "--port", port, "--json")["character"] is None


def test_every_command_reads_the_game_folder(expected, game, run, tmp_path):
    assert run("check", game, "--json")["characters"][0]["name"] == "Anna"
    assert expected["badge"] in json.dumps(run("badges", game, "--json"))
    assert run("codes", game, "--json")["badges"][0]["codes"][0]["code"] == expected["code"]
    assert "Boris" in run("odds", game, "Anna", "Boris")
    run("print", game, "--only", "codes", "--out", str(tmp_path / "printed"))
    assert list((tmp_path / "printed").glob("*.pdf"))
    run("report", game, "--out", str(tmp_path / "report"))
    (page,) = (tmp_path / "report").glob("*.html")
    assert "left arm" in page.read_text(encoding="utf-8").lower()
