"""A panel shows the right picture only for the right bytes."""

import pytest

from larpbadge.errors import Refusal
from tests.virtual.programs import printed, start, start_menu

RED, BLACK, WHITE = (255, 0, 0), (0, 0, 0), (255, 255, 255)

# Black, with a red pixel at the top left.
COLOUR = """
import struct
spi = SPI(2, 26_000_000, sck=18, mosi=19, miso=None)
cs, dc = Pin(5, Pin.OUT, value=0), Pin(16, Pin.OUT)
def send(command, data=b""):
    dc(0); spi.write(bytes([command])); dc(1); spi.write(data) if data else None
send(0x11); time.sleep_ms(120)
send(0x3A, b"\\x55"); send(0x36, b"\\x60"); send(0x21)
send(0x2A, struct.pack(">HH", 40, 279)); send(0x2B, struct.pack(">HH", 53, 187))
send(0x2C, b"\\xf8"); spi.write(bytes(64799))
send(0x29); PWM(Pin(4), duty_u16=16384)
"""

# Black, with a lit pixel at the top left.
MONO = """
bus = I2C(0, sda=21, scl=22)
bus.writeto(0x3C, b"\\x00\\xa1\\xc8" + PUMP)
for page in range(8):
    bus.writeto(0x3C, bytes([0, 0xB0 + page, COLUMN, 0x10]))
    bus.writevto(0x3C, (b"\\x40", bytes([page == 0]), bytes(127)))
bus.writeto(0x3C, b"\\x80\\xaf")
"""


def is_right(badge, corner):
    image = badge.image()
    colours = sorted(image.getcolors(1 << 16))
    expected = [(1, corner), (image.width * image.height - 1, BLACK)]
    return image.getpixel((0, 0)) == corner and colours == expected


def test_the_right_bytes_give_the_right_colour_picture(blank):
    badge = start(blank(), COLOUR)
    assert is_right(badge, RED)
    assert badge.panel.brightness == pytest.approx(0.25, abs=0.01)
    assert badge.panel.bytes_received == 64_818
    assert not badge.faults


@pytest.mark.parametrize(
    ("right", "wrong", "lit", "fault"),
    [
        ("53, 187", "52, 186", True, "before its first full frame"),
        ('b"\\x60"', 'b"\\xa0"', True, "before its first full frame"),
        ('b"\\x60"', 'b"\\x68"', True, None),
        ('b"\\x60"', 'b"\\x00"', True, "window outside"),
        ("send(0x21)", "pass", True, None),
        ('send(0x3A, b"\\x55")', "pass", True, "before its first full frame"),
        ("send(0x29)", "pass", False, None),
        ("send(0x11)", "pass", False, None),
        ("sleep_ms(120)", "sleep_ms(10)", False, "within 120 ms"),
        ("sleep_ms(120)", "sleep_ms(0)", False, "within 5 ms"),
        ("PWM(Pin(4), duty_u16=16384)", "pass", False, None),
        (", miso=None", "", False, "not driven"),
        ("value=0", "value=1", False, None),
    ],
)
def test_a_mistake_in_a_colour_driver_shows(blank, right, wrong, lit, fault):
    badge = start(blank(), COLOUR.replace(right, wrong))
    assert not badge.crashes
    assert not is_right(badge, RED)
    assert badge.lit is lit
    assert fault in badge.faults[0] if fault else not badge.faults


def test_another_rotation_reaches_the_same_glass(blank):
    turned = COLOUR.replace('b"\\x60"', 'b"\\xc0"').replace("40, 279", "53, 187", 1)
    badge = start(
        blank(),
        turned.replace('0x2B, struct.pack(">HH", 53, 187', '0x2B, struct.pack(">HH", 40, 279'),
    )
    assert sorted(badge.image().getcolors()) == [(1, RED), (32_399, BLACK)]
    assert not badge.faults


def test_the_backlight_goes_out_in_deep_sleep_and_the_controller_stays_awake(blank):
    badge = start(blank(), COLOUR + "deepsleep()")
    assert not badge.lit
    assert badge.charge.log[-1].panel_left_awake


@pytest.mark.parametrize(
    ("oled", "column", "pump", "right"),
    [
        ("ssd1306", 0, b"\x8d\x14", True),
        ("sh1106", 2, b"\xad\x8b", True),
        ("ssd1306", 0, b"", False),
        ("ssd1306", 2, b"\x8d\x14", False),
        ("ssd1306", 0, b"\x8d\x14\xa0", False),
        ("ssd1306", 0, b"\x8d\x14\xc0", False),
        ("sh1106", 0, b"\xad\x8b", False),
    ],
)
def test_each_oled_needs_its_own_bytes(blank, oled, column, pump, right):
    badge = start(blank("devkit-oled", oled=oled), f"COLUMN, PUMP = {column}, {pump!r}" + MONO)
    assert not badge.crashes
    assert (is_right(badge, WHITE) and not badge.faults) is right


def test_a_panel_lit_at_once_shows_noise(blank):
    source = 'I2C(0, sda=21, scl=22).writeto(0x3C, b"\\x00\\x8d\\x14\\xaf")'
    badge = start(blank("devkit-oled"), source)
    assert min(count for count, _ in badge.image().getcolors()) > 3000
    assert badge.faults == ["the panel was lit before its first full frame"]


def test_text_is_read_only_if_the_pixels_bear_it_out(blank):
    badge = start_menu(blank("devkit-oled"), "Дуэль")
    assert badge.look().texts == ["Дуэль"]
    assert not badge.faults
    badge.panel.write(b"\x00\x41", 0)  # the picture moves up by a line
    assert badge.look().texts == []
    assert "is not what the panel shows" in badge.faults[0]


def test_a_missing_glyph_is_a_fault(blank):
    badge = start_menu(blank("devkit-oled"), "剣")
    assert badge.look().texts == []
    assert "lacks" in badge.faults[0]


def test_choose_prefers_the_whole_label_to_its_start(blank):
    badge = start_menu(blank("devkit-oled"), "Light wound", "Heavy", "Light")
    badge.choose("Light", "heavy", "light w")
    assert printed(badge) == ["Light", "Heavy", "Light wound"]
    with pytest.raises(Refusal, match="Light wound, Heavy, Light"):
        badge.choose("Coma")
    assert printed(badge) == []
