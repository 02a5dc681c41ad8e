"""Small MicroPython programs, so that the emulator is tested apart from the firmware."""

import ast
from contextlib import closing, contextmanager, suppress
from textwrap import dedent

from mpremote.transport_serial import SerialTransport

from larpbadge import bundle

IMPORTS = "import esp32, machine, os, sys, time\nfrom machine import *\n"

# A menu on the DevKit's OLED. It prints what B chooses.
MENU = """
import framebuf
class shown: ops = []
sys.modules["badge.screen.shown"] = shown
font = open("font", "rb").read()
w, h, first = font[0], font[1], 4 + int.from_bytes(font[2:4], "little")
charset, size = str(font[4:first], "utf-8"), (w + 7) // 8 * h
pixels = bytearray(1024)
frame = framebuf.FrameBuffer(pixels, 128, 64, framebuf.MONO_VLSB)
bus = I2C(0, sda=Pin(21), scl=Pin(22))
bus.writeto(0x3C, b"\\x00\\x8d\\x14\\x20\\x00\\xa1\\xc8")
def draw(text):
    frame.fill(0)
    for place, letter in enumerate(text):
        at = first + max(0, charset.find(letter)) * size
        frame.blit((font[at:at + size], w, h, framebuf.MONO_HLSB), place * w, 9)
    bus.writevto(0x3C, (b"\\x40", pixels))
    bus.writeto(0x3C, b"\\x00\\xaf")
    shown.ops = [(0, 0, 9, w * len(text), h, 1, 0, "mono", text, 1)]
a, b, at, held = Pin(33, Pin.IN), Pin(32, Pin.IN), 0, 0
draw(OPTIONS[0])
while True:
    held = 0 if a() and b() else held + 1
    if held == 4 and not a():
        at = (at + 1) % len(OPTIONS)
        draw(OPTIONS[at])
    elif held == 4:
        print(repr(OPTIONS[at]))
    time.sleep_ms(10)
"""


def put(badge, name, data):
    badge.evaluate(f"with open({name!r}, 'wb') as file: file.write({data!r})")


def start(badge, source):
    """Make the source the badge's main.py, and reset it."""
    put(badge, "main.py", (IMPORTS + dedent(source)).encode())
    badge.core.console.clear()
    badge.reset()
    return badge


def start_menu(badge, *options):
    put(badge, "font", (bundle.FIRMWARE / "screen/fonts/mono.bin").read_bytes())
    return start(badge, f"OPTIONS = {options!r}\n{MENU}")


def printed(badge):
    """The Python values that the chip has printed since the last call, one to a line."""
    values = []
    for line in badge.core.console.decode(errors="replace").splitlines():
        with suppress(SyntaxError, ValueError):
            values.append(ast.literal_eval(line.removeprefix(">>> ")))
    badge.core.console.clear()
    return values


@contextmanager
def raw_repl(badge):
    with closing(SerialTransport(badge.direct_port, timeout=5)) as repl:
        repl.enter_raw_repl()
        repl.exec(IMPORTS)
        yield repl
