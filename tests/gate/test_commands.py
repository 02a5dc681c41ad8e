"""The six commands, as a master or a script calls them."""

import json
import os
import subprocess
import sys

import pytest

from badge.store import codes
from larpbadge.cli.main import main
from tests.gate.badges import check_in, look, play
from tests.gate.games import ROSTER, write_roster


@pytest.fixture
def cli(capsys):
    def call(*words, status=0):
        assert main([str(word) for word in words]) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in words else err if status else out

    return call


def test_check_in_and_status_over_a_network_port_on_a_console_without_cyrillic(game, badge):
    def larpbadge(*words):
        environment = {**os.environ, "PYTHONIOENCODING": "ascii", "LARPBADGE_LANGUAGE": "ru"}
        command = [sys.executable, "-m", "larpbadge", *words, "--port", badge.port]
        done = subprocess.run(
            command, capture_output=True, stdin=subprocess.DEVNULL, env=environment
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert b"1" in larpbadge("checkin", game.path, "Грач")
    status = json.loads(larpbadge("status", "--json"))
    assert (status["badge"], status["character"]) == (badge.chip_id, game.cast().find("Грач"))
    assert status["left"] == {"armed": 42, "unarmed": 42}
    assert (status["state"], status["dies_in"]) == ("unhurt", None)
    assert [event["event"] for event in status["journal"]] == ["checkin"]


def test_status_of_a_blank_board_is_an_answer_and_writes_nothing(cli, make_badge):
    badge = make_badge("t-display")
    before = badge.snapshot()
    status = cli("status", "--port", badge.direct_port, "--json")
    assert (status["character"], status["journal"], status["firmware"]) == (None, [], "missing")
    assert "no character" in cli("status", "--port", badge.direct_port, "--language", "en")
    assert badge.snapshot() == before


def test_all_gives_out_the_waiting_and_one_failure_stops_no_other(cli, game, make_badge):
    badges = [make_badge() for _ in range(4)]
    ports = [word for badge in badges for word in ("--port", badge.direct_port)]
    *done, failed = cli("checkin", game.path, "--all", *ports, "--port", "u99", "--json", status=1)
    assert sorted(each["name"] or "" for each in done) == ["", "Miller", "Rook", "Грач"]
    assert sorted(each["number"] or 0 for each in done) == [0, 1, 2, 3]
    assert "no badge is there" in failed["error"]
    assert cli("badges", game.path, "--json")["waiting"] == []
    assert "Done: 4 of 4." in cli("pull", game.path, *ports)
    assert "Done: 4 of 4." in cli("wipe", game.path, *ports)
    assert {
        each["status"] for each in cli("badges", game.path, "--history", "--json")["badges"]
    } == {"wiped"}


def test_firmware_only_needs_no_valid_roster(cli, game, make_badge):
    write_roster(game, [{"name": "Odd", "armed": "1"}])
    badge = make_badge("t-display")
    assert "is ready" in cli("checkin", game.path, "--firmware-only", "--port", badge.direct_port)
    assert (look(badge).firmware, look(badge).reading.files) == ("current", {})


def test_a_refusal_names_the_flag_that_lifts_it(cli, game, badge):
    check_in(game, "Rook", badge)
    play(badge)
    words = ("checkin", game.path, "Грач", "--port", badge.direct_port)
    assert "--overwrite" in cli(*words, status=1)
    assert "Бейдж 1: Грач" in cli(*words, "--overwrite", "--language", "ru")


@pytest.mark.parametrize(
    "words", [[], ["Rook", "--all"], ["--master", "--all"], ["--all", "--fresh"], ["Roook"]]
)
def test_a_muddled_check_in_touches_no_badge(cli, game, badge, words):
    assert cli("checkin", game.path, *words, "--port", badge.direct_port, status=1)
    assert badge.usb.bytes_in == 0


def test_codes_are_those_that_the_badge_expects(cli, game, badge):
    check_in(game, "Rook", badge)
    key = look(badge).reading.load["key"]
    (sheet,) = cli("codes", game.path, "rook", "--count", 2, "--json")["badges"]
    assert sheet["codes"] == [{"index": n, "code": codes.code(key, n)} for n in (1, 2)]
    assert codes.code(key, 30) in cli("codes", game.path, 1, "--first", 30)
    assert "larpbadge badges" in cli("codes", game.path, 2, status=1)


def test_badges_shows_who_holds_what_even_with_a_broken_roster(cli, game, badge):
    check_in(game, "Rook", badge)
    write_roster(game, [{**ROSTER[0], "adult": "yes"}, ROSTER[1]])
    listed = cli("badges", game.path)
    assert "Ann" in listed and "check in again" in listed and "Waiting (1): Грач" in listed
    write_roster(game, [{"name": "Odd", "armed": "1"}])
    assert "Rook" in cli("badges", game.path)
