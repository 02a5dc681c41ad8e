"""Tests the hardware. The report is in English: it is for pasting into a bug report."""

import gc
import os
import time

from micropython import const

from badge.drivers import power
from badge.drivers.alert import alert
from badge.drivers.entropy import Roller
from badge.screen.paint import Painter
from badge.screen.style import FILL, FRAME, Style, rgb, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Generator, Iterator

    from badge.drivers.board import Board
    from badge.screen.style import Op
    from badge.system.app import App

_COLOURS = const((("R", 0xFF0000), ("G", 0x00FF00), ("B", 0x0000FF), ("W", 0xFFFFFF)))


def _since(start: object) -> int:
    return time.ticks_diff(time.ticks_ms(), start)  # type: ignore[call-overload]


def _card(style: Style, lines: "list[str]", bars: bool = True) -> "list[Op]":
    """A frame on the outermost pixels, and named colours: a wrong offset or order shows at once."""
    ops: "list[Op]" = [(FRAME, 0, 0, style.width, style.height, style.ink, 0)]
    step = (style.width - 4) // 4
    for index, (name, colour) in enumerate(_COLOURS if style.colour and bars else ()):
        x, y = 2 + index * step, style.height - 42
        ops += [
            (FILL, x, y, step, 40, rgb(colour), 0),
            text(x + 4, y + 4, name, "main", 0, rgb(colour)),
        ]
    pitch = 14 if style.colour else 8
    for row, line in enumerate(lines):
        ops.append(
            text(3, 3 + row * pitch, line[: 29 if style.colour else 24], style.small, style.ink)
        )
    return ops


def _button(board: "Board", name: str, feed: "Callable[[], None]") -> "Generator[int, None, str]":
    buttons, start = board.buttons, time.ticks_ms()
    buttons.forget()
    while _since(start) < 10_000:
        feed()
        buttons.poll()
        if buttons.queue:
            pressed = buttons.queue.pop().lower()
            return "ok" if pressed == name else "FAIL %s answered" % pressed.upper()
        yield 10
    return "FAIL no press in 10 s"


def _flash() -> str:
    data, start = os.urandom(2048), time.ticks_ms()
    try:
        with open("/selftest", "wb") as file:
            file.write(data)
        with open("/selftest", "rb") as file:
            same = file.read() == data
        os.remove("/selftest")
    except OSError as error:
        return "FAIL %r" % error
    block, _, _, free = os.statvfs("/")[:4]
    return "%d ms, %d KB free" % (_since(start), block * free // 1024) if same else "FAIL differs"


def _sleep(board: "Board") -> str:
    power.arm(board.buttons)
    start = time.time_ns()
    power.doze(1000)
    slept = (time.time_ns() - start) // 1_000_000
    board.buttons.attach()
    return "%s%d ms of 1000" % ("" if 900 <= slept <= 1200 else "FAIL ", slept)


def _dice() -> str:
    roller, counts, start = Roller(), [0] * 6, time.ticks_ms()
    for _ in range(600):
        counts[roller.below(6)] += 1
    chi = sum((count - 100) ** 2 for count in counts) // 100
    # Fair dice pass 36 less than once in a million runs.
    return "%schi2 %d, %d ms" % ("FAIL " * (chi > 36), chi, _since(start))


def _check(board: "Board", feed: "Callable[[], None]", by_cable: bool) -> "Iterator[int]":
    panel = board.panel()
    style = Style(panel.width, panel.height, panel.colour)
    painter = Painter(panel, style, board.buttons.poll)
    report: "list[str]" = []

    def note(name: str, result: str) -> None:
        feed()
        print(name + ": " + result)
        if not name.startswith("button") or result != "ok":
            report.append(name + ": " + result)

    start = time.ticks_ms()
    painter.show(_card(style, []), True)
    panel.light(False)
    note("panel", "frame in %d ms" % _since(start))
    for button in board.buttons.all:
        name = button.name.upper()
        prompt = ["Whole frame visible?", "Рамка видна целиком?", "Press/нажмите " + name]
        painter.show(_card(style, prompt))
        note("button " + name, (yield from _button(board, button.name, feed)))
    millivolts = power.millivolts(board.profile.get("battery"))
    note("battery", "%d mV" % millivolts if millivolts else "not measured")
    note("flash", _flash())
    # Over native USB a light sleep would take the port away, and the later results with it.
    stays_awake = by_cable and board.profile.get("native_usb")
    note("sleep", "not run over native USB; run it on the badge" if stays_awake else _sleep(board))
    note("dice", _dice())
    gc.collect()
    note("heap", "%d B free" % gc.mem_free())
    alert(board.profile, True)
    report.sort(key=lambda line: "FAIL" not in line)
    painter.show(_card(style, report[:7], False))


def run() -> None:
    """From the laptop, in the raw REPL."""
    from badge.drivers.board import Board

    board = Board()
    board.panel().wake()
    for milliseconds in _check(board, lambda: None, True):
        time.sleep_ms(milliseconds)
    print("done")


def on_badge(app: "App") -> "Iterator[int]":
    """From the badge's menu. The report stays until a press, or for a minute."""
    yield from _check(app.board, app.dog.feed, False)
    for _ in range(6):
        if "no press" not in (yield from _button(app.board, "b", app.dog.feed)):
            break
    app.ui.relight()
