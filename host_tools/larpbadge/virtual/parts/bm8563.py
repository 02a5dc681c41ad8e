"""The BM8563 clock chip. Its own cell keeps it counting while the board is off."""

from datetime import datetime, timedelta

from larpbadge.virtual.parts.units import SECOND

EPOCH = datetime(2000, 1, 1)
_MASKS = (0x7F, 0x7F, 0x3F, 0x3F, 0x07, 0x1F, 0xFF)


class Bm8563:
    def __init__(self) -> None:
        self.valid = False  # it comes from the shop with its low-voltage flag set
        self._offset = 0
        self._registers = bytearray(16)

    def jump(self, seconds: float) -> None:
        self._offset += round(seconds * SECOND)

    def _refresh(self, now: int) -> None:
        t = EPOCH + timedelta(microseconds=now + self._offset)
        fields = (t.second, t.minute, t.hour, t.day, t.isoweekday() % 7, t.month, t.year % 100)
        self._registers[2:9] = bytes(field // 10 * 16 + field % 10 for field in fields)
        self._registers[2] |= 0 if self.valid else 0x80

    def read(self, register: int, count: int, now: int) -> bytes:
        self._refresh(now)
        return bytes(self._registers[(register + step) % 16] for step in range(count))

    def write(self, data: bytes, now: int) -> None:
        self._refresh(now)
        touched = [(data[0] + step) % 16 for step in range(len(data) - 1)]
        for register, value in zip(touched, data[1:], strict=True):
            self._registers[register] = value
        if not any(2 <= register <= 8 for register in touched):
            return
        second, minute, hour, day, _, month, year = (
            (value & mask) // 16 * 10 + (value & mask) % 16
            for value, mask in zip(self._registers[2:9], _MASKS, strict=True)
        )
        self.valid = not self._registers[2] & 0x80
        try:
            moment = datetime(2000 + year, month, day, hour, minute, second)
        except ValueError:
            self.valid = False
        else:
            self._offset = (moment - EPOCH) // timedelta(microseconds=1) - now
