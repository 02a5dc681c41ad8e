"""The one-time codes, and what closes the menu."""

import json

import pytest

from badge.store import codes
from larpbadge.cli.main import main
from larpbadge.gate import checkin
from larpbadge.record.loads import badge_key
from tests.firmware.faults.hands import as_master, due_code, inside, names, to_code
from tests.play.player import Player


def guess_wrongly(player):
    player.choose(*("111111" if due_code(player) != "111111" else "211111"))


def test_a_code_works_once(stage):
    player = stage.player()
    code = due_code(player)
    as_master(player, "Close the menu")
    player.power_cut()
    to_code(player)
    assert player.sees("code 2")
    player.choose(*code)
    assert player.sees("Wrong code") and names(player)[1:] == ["unlock", "wrong_code"]


def test_the_longest_code_takes_24_presses(stage):
    player = stage.player()
    longest = str(codes.FACES) * codes.DIGITS
    key = player.reading().fold["load"]["key"]
    due = next(index for index in range(10**6) if codes.code(key, index) == longest)
    player.alter(code=due)
    to_code(player)
    before = player.badge.presses
    player.choose(*longest)
    assert player.screen == "master/master" and player.badge.presses - before == 24


def test_the_delay_grows_and_outlives_restarts(stage):
    player = stage.player()
    to_code(player)
    for delay, restart in ((5, None), (15, player.badge.reset), (45, player.power_cut)):
        guess_wrongly(player)
        assert player.sees("Wrong code")
        assert delay - 1 <= inside(player, "s = app.session; result = s.real['locked'] - s.now")
        if restart:
            restart()
            player.badge.jump_clock(9000)
            to_code(player)
            assert player.sees("Wrong code") and player.options() == ["OK"]
        player.wait(delay)
        to_code(player)
    player.choose(*due_code(player), "Close the menu")
    to_code(player)
    guess_wrongly(player)
    assert player.reading().fold["wrong"] == 1
    assert [codes.delay(wrong) for wrong in (4, 7, 8, 500)] == [135, 3600, 3600, 3600]


def test_a_guess_is_on_flash_before_its_verdict_shows(stage):
    player = stage.player()
    to_code(player)
    *first, last = due_code(player)
    player.choose(*first)
    player.focus(last)
    player.badge.cut(3)
    player.badge.press("b")
    assert player.badge.last_look.title == "Master's code" and names(player) == ["checkin"]


def _refused(player):
    inside(player, "def put(*_, **__): raise OSError(28)\napp.session.journal._put = put")
    player.choose("Heal")
    assert player.sees("Not saved")
    player.wait(35)


CLOSERS = {
    "darkness": lambda player: player.wait(185),
    "sleep": Player.pocket,
    "reset": lambda player: player.badge.reset(),
    "power cut": Player.power_cut,
    "back": lambda player: player.back(3),
    "darkness over a notice": _refused,
}


@pytest.mark.parametrize("closer", CLOSERS)
def test_the_menu_closes(stage, closer):
    player = stage.player()
    as_master(player, *(() if "notice" in closer else ("Skills",)))
    CLOSERS[closer](player)
    player.wake()
    routes = inside(player, "result = [screen.route for screen in app.session.stack]")
    assert not [route for route in routes if route.startswith(("shell.master", "shell.void"))]


def test_the_tool_and_a_masters_badge_know_each_badges_own_codes(stage, capsys):
    game, players = stage.game(warn_before='"59s"'), {}
    for name in ("Anna", "Boris", None):
        badge = stage.badge()
        badge.restore(stage.image(None, "t-display", None))
        number = checkin.check_in(game, name, badge.direct_port, allow={"twice"}).number
        players[name] = number, Player(badge)
    assert main(["codes", str(game.path), "--json"]) == 0
    sheets = json.loads(capsys.readouterr().out)["badges"]
    listed = {sheet["name"]: [each["code"] for each in sheet["codes"]] for sheet in sheets}
    (number, anna), (other, boris), (_, master) = players.values()

    master.choose("Unlock", *codes.code(master.reading().fold["load"]["key"], 0))
    master.choose("Show a code", *f"{number:02}01")
    for index in (1, 2):
        code = listed["Anna"][index - 1]
        to_code(anna)
        assert anna.sees(f"Badge {number}, code {index}")
        assert master.sees(f"Badge {number}, code {index}", f"{code[:3]} {code[3:]}")
        anna.choose(*code, "Close the menu")
        master.choose("Next code")

    to_code(boris)
    if listed["Anna"][0] != listed["Boris"][0]:  # equal once in 4,096 games
        boris.choose(*listed["Anna"][0])
        assert boris.sees("Wrong code")

    flash = anna.badge.snapshot()
    assert badge_key(game, number).encode() in flash
    for secret in (game.secret, bytes.fromhex(badge_key(game, other))):
        assert secret not in flash and secret.hex().encode() not in flash
    assert game.secret.hex().encode() in master.badge.snapshot()
