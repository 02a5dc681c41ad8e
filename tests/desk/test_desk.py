"""The desk as the page calls it, on virtual badges."""

import signal
import subprocess
import sys
import time
from functools import partial
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from larpbadge.desk.checkin import gate
from larpbadge.gate import readback
from larpbadge.gate.checkin import check_in
from larpbadge.record import register
from larpbadge.usb import link
from tests.desk.conftest import DIRECT
from tests.gate.games import ROSTER, write_roster


def on(badge):
    character = readback.look(badge.direct_port).reading.character
    return character and character["name"]


def play(badge):
    badge.choose("Wounds", "Light wound", "Left arm", hold=True)


def test_a_badge_is_read_once_for_each_time_it_is_plugged_in(table):
    badge = table.plug()
    assert table.settled()[0]["title"] == "Blank badge"
    heard = badge.usb.bytes_in
    time.sleep(10 * gate._SCAN)
    assert badge.usb.bytes_in == heard
    table.hub.clear()
    assert table.settled() == []
    table.plug(badge)
    table.settled()
    assert badge.usb.bytes_in > heard


def test_a_played_badge_is_overwritten_only_after_a_yes(table):
    badge = table.badge()
    check_in(table.game, "Rook", badge.direct_port)
    play(badge)
    table.plug(badge)
    asked = table.do("load", badge, name="Miller")
    assert "has been played" in asked["question"]["text"]
    assert table.answer(badge, asked, None)["title"] == "Rook"
    with pytest.raises(HTTPError):
        table.answer(badge, asked)  # a late click on a question that was cancelled
    assert table.answer(badge, table.do("load", badge, name="Miller"))["title"] == "Miller"
    assert on(badge) == "Miller"


def test_all_are_prepared_and_follow_the_roster(table):
    table.plug(), table.plug()
    table.settled()
    table.call("prepare_all")
    assert {card["title"] for card in table.settled()} == {"Rook", "Грач"}
    groups = [person["group"] for person in table.people().values()]
    assert groups == ["holding", "holding", "waiting", "spares"]

    write_roster(table.game, [{**ROSTER[0], "level": "gold"}, *ROSTER[1:]])
    assert table.people()["Rook"]["tags"] == [["warn", "changed: load again"]]
    table.call("prepare_all")
    table.settled()
    assert table.people()["Rook"]["tags"] == []


def test_a_renamed_character_keeps_its_wounds(table):
    badge = table.badge()
    check_in(table.game, "Rook", badge.direct_port)
    play(badge)
    write_roster(table.game, [{**ROSTER[0], "name": "Raven"}, *ROSTER[1:]])
    assert table.people()["Rook"]["group"] == "left"
    table.plug(badge)
    table.answer(badge, table.do("load", badge, name="Raven"))
    assert table.people()["Raven"]["tags"] == [["plain", "lightly wounded"]]


def test_a_masters_badge_is_made_and_wiped(table):
    badge = table.plug()
    assert table.answer(badge, table.do("master", badge))["title"] == "Master's badge"
    assert (
        "already given out" in (asked := table.do("load", badge, name="Rook"))["question"]["text"]
    )
    table.answer(badge, asked, None)
    assert table.answer(badge, table.do("wipe", badge))["blank"]
    assert [holding.status for holding in register.holdings(table.game)] == ["wiped"]


def test_a_rosters_mistake_is_shown_while_the_last_good_cast_serves(table):
    write_roster(table.game, [{**ROSTER[0], "level": "bronze"}, *ROSTER[1:]])
    state = table.call("state")
    assert "bronze" in state["mistakes"] and len(state["people"]) == 4
    write_roster(table.game, [*ROSTER, {"name": "Latecomer", "player": "Eve"}])
    assert table.call("search", letters="late") == ["Latecomer"]
    assert table.call("state")["mistakes"] == ""


def test_the_trouble_of_an_unplugged_badge_stays_until_it_is_dismissed(table, monkeypatch):
    badge = table.plug()
    table.settled()
    for wait in ("ANSWER", "BOOT", "PERSIST", "REOPEN"):
        monkeypatch.setattr(link, wait, 0.05)
    badge.close()
    assert "Plug it in" in table.do("load", badge, name="Rook")["trouble"]
    table.hub.clear()
    while not table.settled(1)[0]["gone"]:
        time.sleep(0.01)
    table.call("dismiss", port=badge.direct_port)
    assert table.settled() == []


@pytest.mark.soak
def test_the_command_serves_a_named_port_until_ctrl_c(table):
    port = table.badge().port
    command = [sys.executable, "-m", "larpbadge", "desk", table.game.path, "--no-browser"]
    # A suite that runs in the background has inherited a deaf ear for Ctrl-C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stdout": subprocess.PIPE, "text": True, "preexec_fn": listen}
    with subprocess.Popen([*command, "--port", port], **options) as desk:
        try:
            table.page = type("Page", (), {"url": desk.stdout.readline().split()[-1]})
            with DIRECT.open(table.page.url) as page:
                table.page.token = page.read().decode().split('"token" content="')[1].split('"')[0]
            assert table.settled(1)[0]["title"] == "Blank badge"
        finally:
            desk.send_signal(signal.SIGINT)
    assert desk.returncode == 0


@pytest.mark.parametrize(
    "headers",
    [{"X-Token": "guess"}, {"Origin": "http://example.invalid"}, {"Host": "example.invalid"}],
)
def test_a_call_with_a_strange_token_origin_or_host_is_forbidden(headers, table):
    request = Request(table.page.url + "api/state", b"{}", {"X-Token": table.page.token, **headers})
    with pytest.raises(HTTPError, match="403"):
        DIRECT.open(request)
