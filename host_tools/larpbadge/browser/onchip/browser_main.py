"""Runs the firmware a step at a time for board.js, which calls the public functions.

A page must never block, and this MicroPython collects its garbage only between calls.
"""

import builtins
import json
import sys

import browser_board
import browser_link as link
import vfs

sys.modules["board_link"] = link

import board_system  # noqa: E402  it needs the line above

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

_MS = 1000  # the link counts microseconds
_STEPS_FOR_AN_EDGE = 5  # so that the quickest touch outlasts the firmware's debouncing
_TEXT_OP, _ITS_TEXT = 0, 8

_plain_import = __import__  # the firmware puts its own in its place


def _new_board() -> "browser_board.Board":
    with open("/board.json") as file:
        profile = json.load(file)
    with open("/chip-id", "rb") as chip_id:
        buttons = {name: profile["buttons"][name] for name in "ab"}
        return browser_board.Board(
            {"buttons": buttons, "data": profile["panel"]["dc"]}, chip_id.read()
        )


class _Chip:
    def __init__(self) -> None:
        self.board = link.board = _new_board()
        self.until = 0  # how far the page has let time go
        self.edges: "list[tuple[int, bool]]" = []  # a button's pin, and whether it goes down
        self._steps: "Iterator[int] | None" = None
        self._steps_since_edge = _STEPS_FOR_AN_EDGE

    def _boot(self) -> "Iterator[int]":
        """Nothing of the last run is left but the flash and the RTC's memory."""
        if "badge" in sys.modules:
            vfs.umount("/pack")
            builtins.__import__ = _plain_import
        board_system.install("esp32", "ESP32 in a browser", "VfsPosix")
        sys.path.insert(0, "/fw1")
        __import__("badge")
        from badge.system.start import steps

        return steps()

    def _move_a_button(self) -> None:
        asleep = self.board.asleep_until is not None
        if self.edges and (asleep or self._steps_since_edge >= _STEPS_FOR_AN_EDGE):
            pin, down = self.edges.pop(0)
            (self.board.pins_down.add if down else self.board.pins_down.discard)(pin)
            self._steps_since_edge = 0

    def run(self) -> None:
        board = self.board
        self._move_a_button()
        if board.asleep_until is not None:
            if board.asleep_until > self.until and not board.pins_down:
                return
            link.sleep_until(min(board.asleep_until, self.until))
            board.wake()
        elif link.now <= self.until:
            link.sleep_until(self.until)
        else:
            return  # the last step slept ahead of the page
        try:
            self._steps = self._steps or self._boot()
            next(self._steps)  # the page's own pace stands for the pause that it asks for
        except browser_board.Reboot:
            self._steps = None
        self._steps_since_edge += 1


_chip = _Chip()
_described: object = None


def _push_game_clock(milliseconds: int) -> None:
    """As a debugger would. Were the chip's time to run fast, so would holds and the backlight."""
    app = getattr(sys.modules.get("badge.system.start"), "app", None)
    if app:
        app.clock.milliseconds += milliseconds  # its next tick carries them into seconds


def run(milliseconds: int, speed: int) -> None:
    """Let so much real time pass, and `speed` times as much of the game's."""
    board = _chip.board
    if board.lit or board.pins_down or _chip.edges:
        _chip.until += milliseconds * _MS
        _push_game_clock(milliseconds * (speed - 1))
    else:
        _chip.until += milliseconds * speed * _MS
    _chip.run()


def button(name: str, down: bool) -> None:
    _chip.edges.append((_chip.board.pins["buttons"][name], down))


def hear(sender: str, frame: str) -> None:
    _chip.board.hear(sender, frame)


def texts() -> "str | None":
    """What the panel says, for a screen reader. None if it is as it was."""
    global _described
    drawn = sys.modules.get("badge.screen.shown")
    shown = drawn.ops if drawn and _chip.board.lit else ()
    if shown is _described:
        return None
    _described = shown
    return "\n".join(op[_ITS_TEXT] for op in shown if op[0] == _TEXT_OP)
