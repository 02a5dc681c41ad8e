"""The ST7789 colour controller behind its glass, decoded from SPI bytes."""

from array import array
from collections.abc import Callable
from random import Random

from PIL import Image

from larpbadge.boards import Board
from larpbadge.virtual.parts.panel import Panel

_COLUMNS, _LINES = 240, 320
_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_ROTATIONS = (0x00, 0x60, 0xC0, 0xA0)
_SWRESET, _SLPIN, _SLPOUT, _INVOFF, _INVON, _DISPOFF, _DISPON = (
    1,
    0x10,
    0x11,
    0x20,
    0x21,
    0x28,
    0x29,
)
_CASET, _RASET, _RAMWR, _MADCTL, _COLMOD, _RAMWRC = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
_SHORT_WAIT, _LONG_WAIT = 5_000, 120_000
_INVERT = bytes(range(255, -1, -1))

Mapping = tuple[int, int, int]


def _mapping(madctl: int, view: int) -> Mapping:
    """Where address (x, y) under `madctl` lies in memory kept as `view` sees it.

    It is origin + x * across + y * down. With madctl == view, a line is one run of memory.
    """

    def index(x: int, y: int) -> int:
        column, line = (y, x) if madctl & _MV else (x, y)
        column = _COLUMNS - 1 - column if (madctl ^ view) & _MX else column
        line = _LINES - 1 - line if (madctl ^ view) & _MY else line
        return column * _LINES + line if view & _MV else line * _COLUMNS + column

    return index(0, 0), index(1, 0) - index(0, 0), index(0, 1) - index(0, 0)


class St7789(Panel):
    depth = 2

    def __init__(self, board: Board, noise: Random, fault: Callable[[str], None]) -> None:
        super().__init__(board, noise, fault)
        # Where the glass lies comes from its size, so a wrong offset in a profile shows too.
        # It is centred on the memory, except that a square one starts at the first line.
        turned = self.profile["madctl"] & _MV
        columns, lines = (self.height, self.width) if turned else (self.width, self.height)
        column, line = (_COLUMNS - columns) // 2, 0 if columns == lines else (_LINES - lines) // 2
        column = _COLUMNS - columns - column if self._view & _MX else column
        line = _LINES - lines - line if self._view & _MY else line
        (x, y), stride = ((line, column), _LINES) if turned else ((column, line), _COLUMNS)
        self._starts = [(y + row) * stride + x for row in range(self.height)]
        self._needs_inversion = (columns, lines) == (135, 240) or self.profile["invert"]

    def power_on(self) -> None:
        view = self.profile["madctl"] & 0xE0
        self._view = view if view in _ROTATIONS else 0x60 if view & _MV else 0
        self._memory = array("H", self.noise.randbytes(2 * _COLUMNS * _LINES))
        self.backlight = 0.0
        self.reset(-_LONG_WAIT)

    def reset(self, now: int) -> None:
        """The memory is kept, but what it holds is stale."""
        self._written: bytearray | None = bytearray(_COLUMNS * _LINES)
        self._awake = self._on = self._inverted = False
        self._madctl, self._colmod = 0, 0x66
        self._mapping = _mapping(0, self._view)
        self._window = [0, _COLUMNS - 1, 0, _LINES - 1]
        self._command, self._pending, self._x, self._y = 0, b"", 0, 0
        self._ready_at, self._woken_at = now + _SHORT_WAIT, now
        self.version += 1

    @property
    def awake(self) -> bool:
        return self._awake

    @property
    def brightness(self) -> float:
        return self.backlight if self._awake and self._on else 0.0

    def receive(self, data: bytes, is_data: bool, now: int) -> None:
        self.bytes_received += len(data)
        if now < self._ready_at:
            self.fault("the ST7789 ignored bytes sent within 5 ms of a reset, sleep or wake")
        elif not is_data:
            for command in data:
                self._obey(command, now)
        elif self._command in (_RAMWR, _RAMWRC):
            self._pixels(self._pending + data)
        else:
            self._pending += data
            self._parameters(self._pending)

    def _obey(self, command: int, now: int) -> None:
        self._command, self._pending = command, b""
        if command == _RAMWR:
            self._x, self._y = self._window[0], self._window[2]
        elif command == _SWRESET:
            self.reset(now)
        elif command in (_SLPIN, _DISPON) and self._awake and now - self._woken_at < _LONG_WAIT:
            self.fault(f"the ST7789 ignored command {command:#x} within 120 ms of sleep-out")
        elif command in (_SLPIN, _SLPOUT) and self._awake != (command == _SLPOUT):
            self._awake, self._woken_at, self._ready_at = not self._awake, now, now + _SHORT_WAIT
            self.changed()
        elif command in (_DISPOFF, _DISPON):
            self._on = command == _DISPON
            self.changed()
        elif command in (_INVOFF, _INVON):
            self._inverted = command == _INVON
            self.changed()

    def _parameters(self, given: bytes) -> None:
        if self._command in (_CASET, _RASET) and len(given) >= 4:
            first = 0 if self._command == _CASET else 2
            self._window[first : first + 2] = int.from_bytes(given[:2]), int.from_bytes(given[2:4])
        elif self._command == _MADCTL and given:
            self._madctl, self._mapping = given[0], _mapping(given[0], self._view)
            self.changed()
        elif self._command == _COLMOD and given:
            self._colmod = given[0]

    def _pixels(self, data: bytes) -> None:
        size = 2 if self._colmod & 7 == 5 else 3
        whole = len(data) - len(data) % size
        data, self._pending = data[:whole], data[whole:]
        if size == 3:
            data = b"".join(
                (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).to_bytes(2)
                for red, green, blue in zip(data[::3], data[1::3], data[2::3], strict=True)
            )
        left, right, top, bottom = self._window
        wide, high = (_LINES, _COLUMNS) if self._madctl & _MV else (_COLUMNS, _LINES)
        if not (left <= self._x <= right < wide and top <= self._y <= bottom < high):
            return self.fault(f"the ST7789 was given a window outside its memory: {self._window}")
        pixels, done, x, y = array("H", data), 0, self._x, self._y
        origin, across, down = self._mapping
        memory, written = self._memory, self._written
        while done < len(pixels):
            count = min(right + 1 - x, len(pixels) - done)
            start = origin + x * across + y * down
            stop = start + count * across
            run = slice(start, stop if stop >= 0 else None, across)
            memory[run] = pixels[done : done + count]
            if written is not None:
                written[run] = b"\1" * count
            done += count
            x += count
            if x > right:
                x, y = left, y + 1 if y < bottom else top
        self._x, self._y = x, y
        self.version += 1

    def _framed(self) -> bool:
        written = self._written
        if written and all(written.find(0, at, at + self.width) < 0 for at in self._starts):
            self._written = None
        return self._written is None

    def _glass(self) -> list[bytes]:
        rows = [self._memory[at : at + self.width].tobytes() for at in self._starts]
        if self._inverted != self._needs_inversion:
            rows = [row.translate(_INVERT) for row in rows]
        if (self._madctl ^ self.profile["madctl"]) & _BGR:
            rows = [_swap_red_and_blue(row) for row in rows]
        return rows

    def _picture(self) -> Image.Image:
        pixels = array("H", b"".join(self.rows()))
        pixels.byteswap()
        return Image.frombytes("RGB", (self.width, self.height), pixels.tobytes(), "raw", "BGR;16")


def _swap_red_and_blue(row: bytes) -> bytes:
    pixels = (int.from_bytes(row[at : at + 2]) for at in range(0, len(row), 2))
    return b"".join((p >> 11 | p & 0x07E0 | (p & 31) << 11).to_bytes(2) for p in pixels)
