"""The last resort, when the firmware cannot run. It touches no stored data and listens to USB."""

import framebuf
from micropython import const

from badge.drivers import power, rtc
from badge.drivers.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.drivers.types import Panel

# Not from the words, which may be what is damaged, as may the game that names the language.
_LINES = const(("Badge fault.", "See a master.", "Сбой бейджа.", "Идите к мастеру."))
_STEP_MS = const(50)
_LIT_SECONDS = const(180)
_DOZE_SECONDS = const(1800)


def _draw(panel: "Panel") -> None:
    try:
        from badge.screen.paint import Painter
        from badge.screen.style import Style, text

        style = Style(panel.width, panel.height, panel.colour)
        font = "small" if panel.colour else "mono"
        ops = [
            text(style.gap, style.top + row * style.row, line, font, style.ink)
            for row, line in enumerate(_LINES)
        ]
        Painter(panel, style, lambda: None).show(ops, True)
    except Exception:
        # The fonts may be what is broken. The built-in one has no Cyrillic.
        form = framebuf.RGB565 if panel.colour else framebuf.MONO_VLSB
        pixels = bytearray(panel.width * (16 if panel.colour else 1))  # eight rows
        for y in range(0, panel.height, 8):
            rows = min(8, panel.height - y)
            strip = framebuf.FrameBuffer(pixels, panel.width, rows, form)
            strip.fill(0)
            for row in range(2):
                strip.text(_LINES[row], 0, 16 + 16 * row - y, 0xFFFF)
            panel.write(0, y, panel.width, rows, pixels)


def steps() -> "Iterator[int]":
    """Say so, then doze. A button restarts the badge, which checks and tries its firmware again."""
    dog = power.watchdog(2 * _DOZE_SECONDS)
    memory = rtc.recall()
    # No game time is counted here, so the next start must treat it as lost.
    memory.pop("clock", None)
    memory["running"], memory["faults"] = False, max(0, memory.get("faults", 0) - 1)
    rtc.keep(memory)
    board = Board()
    panel = board.panel()
    panel.wake()
    _draw(panel)
    panel.light(False)
    for _ in range(1000 * _LIT_SECONDS // _STEP_MS):
        board.usb_spoke()  # raises Ctrl-C
        yield _STEP_MS
    panel.sleep()
    while True:
        stuck = power.arm(board.buttons)
        dog.feed()
        power.doze(1000 * _DOZE_SECONDS)
        if power.woken_by_player(stuck):
            rtc.restart()
        board.buttons.attach()
