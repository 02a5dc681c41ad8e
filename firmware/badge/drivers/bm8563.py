"""The BM8563 clock chip, used as a counter of seconds that runs while the power is off."""

from machine import I2C, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import ClockProfile

RESIDENT = True

# Registers; from the second come seven of the time, in BCD.
_CONTROL = const(0)
_SECONDS = const(2)
_INVALID = const(0x80)  # set in the seconds once the chip has lost count
_YEAR_00 = const(b"\x00\x00\x00\x00\x00\x01\x06\x01\x00")  # from _CONTROL on: running, 1 January
_DAYS_BEFORE = const((0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334))


def seconds(profile: "ClockProfile") -> "int | None":
    """Seconds since the chip's year 00. None if it lost count, and then it is started afresh."""
    try:
        bus = I2C(profile["i2c"], sda=Pin(profile["sda"]), scl=Pin(profile["scl"]), freq=100_000)
        raw = bus.readfrom_mem(profile["address"], _SECONDS, 7)
        second, minute, hour, day, _, month, year = (
            (byte & mask) // 16 * 10 + (byte & 15)
            for byte, mask in zip(raw, b"\x7f\x7f\x3f\x3f\x07\x1f\xff")
        )
        if raw[0] & _INVALID or not 1 <= month <= 12:
            bus.writeto_mem(profile["address"], _CONTROL, _YEAR_00)
            return None
    except OSError:
        return None
    days = year * 365 + (year + 3) // 4 + _DAYS_BEFORE[month - 1] + day - 1
    if month > 2 and year % 4 == 0:
        days += 1
    return ((days * 24 + hour) * 60 + minute) * 60 + second
