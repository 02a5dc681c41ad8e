"""The SSD1306 and SH1106 mono controllers behind a 128 by 64 glass, decoded from I2C bytes."""

from PIL import Image

from larpbadge.virtual.parts.panel import Panel

_PAGES, _WIDTH = 8, 128
_HORIZONTAL, _VERTICAL, _PAGE = 0, 1, 2
_BITS = [bytes(value >> bit & 1 for value in range(256)) for bit in range(8)]
_FLIP = bytes([1, 0]) + bytes(254)


class Sh1106(Panel):
    """Written page by page. Its memory has two spare columns on each side of the glass."""

    depth = 1
    _columns, _margin = 132, 2
    _pump_command, _pump_bit, _pump_at_reset = 0xAD, 1, True
    _parameters = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def power_on(self) -> None:
        self._memory = bytearray(self.noise.randbytes(self._columns * _PAGES))
        self._written = bytearray(len(self._memory))
        self._on = self._inverted = self._all_on = self._remapped = self._upward = False
        self._pump, self._contrast = self._pump_at_reset, 0x7F
        self._start_line = self._offset = self._column = self._page = 0
        self._lines, self._alternating = 64, True
        self._mode, self._window = _PAGE, [0, self._columns - 1, 0, _PAGES - 1]
        self._command = bytearray()
        self.version += 1

    @property
    def awake(self) -> bool:
        return self._on

    @property
    def brightness(self) -> float:
        return 0.4 + 0.6 * self._contrast / 255 if self._on and self._pump else 0.0

    def write(self, data: bytes, now: int) -> None:
        """One transaction. A control byte says what follows, and whether another control does."""
        self.bytes_received += len(data)
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            if control & 0x40:
                self._pixels(data[at + 1 : end])
            else:
                for byte in data[at + 1 : end]:
                    self._command.append(byte)
                    if len(self._command) > self._parameters.get(self._command[0], 0):
                        self._obey(*self._command)
                        self._command.clear()
            at = end
        self.changed()

    def read(self, register: int, count: int, now: int) -> bytes:
        return bytes([0 if self._on else 0x40]) * count

    def _obey(self, command: int, *given: int) -> None:
        if command < 0x10 and self._mode == _PAGE:
            self._column = self._column & 0xF0 | command
        elif command < 0x20 and self._mode == _PAGE:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command <= 0xB7 and self._mode == _PAGE:
            self._page = command & 7
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 63
        elif command == 0x81:
            self._contrast = given[0]
        elif command == self._pump_command:
            self._pump = bool(given[0] & self._pump_bit)
        elif command in (0xA0, 0xA1):
            self._remapped = command == 0xA1
        elif command in (0xA4, 0xA5):
            self._all_on = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command == 0xA8:
            self._lines = (given[0] & 63) + 1
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
            self.changed()
        elif command & 0xF0 == 0xC0:
            self._upward = bool(command & 8)
        elif command == 0xD3:
            self._offset = given[0] & 63
        elif command == 0xDA:
            self._alternating = bool(given[0] & 0x10)

    def _pixels(self, data: bytes) -> None:
        self._put(data[: max(0, self._columns - self._column)])

    def _put(self, run: bytes) -> None:
        at = self._page * self._columns + self._column
        self._memory[at : at + len(run)] = run
        self._written[at : at + len(run)] = b"\1" * len(run)
        self._column += len(run)

    def _visible(self, memory: bytearray) -> list[bytes]:
        starts = range(self._margin, len(memory), self._columns)
        return [bytes(memory[at : at + _WIDTH]) for at in starts]

    def _framed(self) -> bool:
        return not any(0 in page for page in self._visible(self._written))

    def _glass(self) -> list[bytes]:
        # The usual module is upright with both of the controller's mirrors on.
        pages, rows = self._visible(self._memory), []
        for y in range(64):
            common = y if self._upward else 63 - y
            common = common if self._alternating else common // 2 + common % 2 * 32
            line = (common + self._start_line + self._offset) % 64
            row = b"\1" * _WIDTH if self._all_on else pages[line // 8].translate(_BITS[line % 8])
            row = row.translate(_FLIP) if self._inverted else row
            row = row if common < self._lines else bytes(_WIDTH)
            rows.append(row if self._remapped else row[::-1])
        return rows

    def _picture(self) -> Image.Image:
        image = Image.frombytes("L", (self.width, self.height), b"".join(self.rows()))
        return image.point(lambda lit: 255 * min(lit, 1)).convert("RGB")


class Ssd1306(Sh1106):
    """Adds windows and addressing modes. It stays dark until its charge pump is started."""

    _columns, _margin = 128, 0
    _pump_command, _pump_bit, _pump_at_reset = 0x8D, 4, False
    _parameters = {**Sh1106._parameters, 0x20: 1, 0x8D: 1, 0x21: 2, 0x22: 2, 0xA3: 2}
    _parameters |= {0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5}

    def _obey(self, command: int, *given: int) -> None:
        if command == 0x20:
            self._mode = min(given[0] & 3, _PAGE)
        elif command == 0x21 and self._mode != _PAGE:
            self._window[:2] = given[0] & 127, given[1] & 127
            self._column = self._window[0]
        elif command == 0x22 and self._mode != _PAGE:
            self._window[2:] = given[0] & 7, given[1] & 7
            self._page = self._window[2]
        else:
            super()._obey(command, *given)

    def _pixels(self, data: bytes) -> None:
        left, right, top, bottom = self._window
        if self._mode == _PAGE:
            left, right = 0, _WIDTH - 1
        while data:
            self._column %= _WIDTH
            room = 1 if self._mode == _VERTICAL else max(1, right + 1 - self._column)
            self._put(data[:room])
            data = data[room:]
            following = self._page + 1 if self._page < bottom else top
            if self._mode == _VERTICAL:
                self._column -= self._page < bottom
                self._page = following
            if self._column > right:
                self._column = left
                self._page = following if self._mode == _HORIZONTAL else self._page
