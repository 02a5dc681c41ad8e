"""The buzzer, the LED, night brightness, the self-test and a board of the game's own."""

import pytest

from larpbadge.game.folder import create_game
from larpbadge.gate import checkin
from tests.firmware.power.helpers import BOARDS, QUICK, settled, wound
from tests.play.player import Player
from tests.play.stage import PANELS

FIFTH = """
name = "A square panel on a C3"
chip = "esp32c3"

[panel]
controller = "st7789"
width = 240
height = 240
spi = 1
sck = 6
mosi = 7
cs = 10
dc = 20
reset = 21
backlight = 5
baudrate = 20_000_000
madctl = 0
x_offset = 0
y_offset = 0
invert = true

[buttons]
a = 0
b = 1
pull_up = "internal"
"""


@pytest.mark.parametrize("panel", BOARDS[1:])
@pytest.mark.parametrize("sound", [False, True])
def test_a_warning_and_a_deadline_blink_and_beep_only_if_the_game_has_sound(stage, panel, sound):
    player = settled(stage, panel, **QUICK, **({"sound": "true"} if sound else {}))
    wound(player)
    badge = player.badge
    assert (badge.sounds, badge.blinks) == ([], [])
    player.wait(150)
    assert [on for _, on in badge.blinks] == [True, False] * 6
    assert [hertz > 0 for _, hertz in badge.sounds] == [True, False] * 6 * sound


@pytest.mark.parametrize("panel", PANELS)
def test_night_brightness_lasts_through_sleep_and_a_power_cut(stage, panel):
    player = stage.player(panel=panel)
    glass = player.badge.panel
    day = glass.brightness
    player.choose("More", "Dim for night")
    night = glass.brightness
    assert 0 < night < day / 2
    player.pocket()
    player.wake()
    assert glass.brightness == night
    player.power_cut()
    assert glass.brightness == night
    player.choose("More", "Full brightness")
    assert glass.brightness == day


def test_the_plus2s_backlight_gets_no_shorter_pulse_than_its_maker_sends(stage):
    player = stage.player(panel="m5stickc-plus2")
    player.choose("More", "Dim for night")
    pad = player.badge.core.wiring.pads[27]
    assert pad.duty / pad.frequency >= 40 / 255 / 256


@pytest.mark.parametrize("panel", PANELS)
def test_the_self_test_on_the_badge(stage, panel):
    player = stage.player(panel=panel)
    badge, events = player.badge, player.events()
    player.choose("More", "Self-test")
    picture = badge.image().convert("L")
    right, bottom = picture.width - 1, picture.height - 1
    assert all(picture.getpixel((x, y)) == 255 for x in (0, right) for y in (0, bottom))
    for button in badge.core.buttons.pins:
        assert player.sees("Press/нажмите " + button.upper())
        player.press(button)
    player.wait(3)
    assert player.sees("panel:", "battery: 4000 mV", "flash:", "sleep: 1000 ms", "dice:", "heap:")
    assert "FAIL" not in player.text
    player.press("b")
    assert player.look().focus == "Self-test"
    assert player.events() == events


def test_the_self_test_names_swapped_and_dead_buttons(stage):
    player = stage.player()
    player.choose("More", "Self-test")
    player.press("b")
    player.wait(14)
    assert player.sees("button A: FAIL B answered", "button B: FAIL no press")


def test_a_fifth_board_is_one_file_in_the_game_folder(stage, tmp_path):
    game = create_game(tmp_path / "game", "both", "en")
    (game.path / "boards").mkdir(exist_ok=True)
    (game.path / "boards" / "square.toml").write_text(FIFTH, encoding="utf-8")
    player = Player(stage.badge("square", game=game.path))
    checkin.check_in(game, "Rook", player.badge.direct_port, board="square")
    player.wait(1)
    player.choose("Dice duel", "Classic", "I start", "Throw")
    player.pocket()
    player.wake()
    assert player.badge.image().size == (240, 240)
    assert player.dice == player.events("throw")[0]["dice"]
