"""The last resort, when the firmware cannot run. It touches no stored data and listens to USB."""

import time

import framebuf

from .drivers import power
from .drivers.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LINES = ("Badge fault.", "See a master.", "Сбой бейджа.", "Идите к мастеру.")


def _draw(panel: "Any") -> None:
    try:
        from .screen.paint import Painter
        from .screen.style import Style, text

        style = Style(panel.width, panel.height, panel.colour)
        ops = [
            text(style.gap, style.top + row * style.row, line, style.main, style.ink)
            for row, line in enumerate(_LINES)
        ]
        Painter(panel, style, lambda: None).show(ops, True)
    except Exception:
        # The fonts may be what is broken. The built-in one has no Cyrillic.
        form = framebuf.RGB565 if panel.colour else framebuf.MONO_VLSB
        for y in range(0, panel.height, 8):
            rows = min(8, panel.height - y)
            strip = framebuf.FrameBuffer(panel.strip, panel.width, rows, form)
            strip.fill(0)
            for row in range(2):
                strip.text(_LINES[row], 0, 16 + 16 * row - y, 0xFFFF)
            panel.write(0, y, panel.width, rows)


def wait_for_master(memory: "dict[str, Any]") -> None:
    """Say so for a minute, then sleep. A button tries the firmware once more."""
    board = Board()
    panel = board.panel()
    panel.wake()
    _draw(panel)
    panel.light(False)
    for _ in range(600):
        time.sleep_ms(100)
    panel.sleep()
    memory["faults"] = memory.get("faults", 1) - 1
    memory["stuck"] = power.arm(board.buttons)
    power.keep(memory)
    power.sleep(24 * 3600 * 1000)
