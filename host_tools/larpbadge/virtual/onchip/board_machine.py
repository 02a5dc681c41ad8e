"""`machine`. What is called often is done here; the rest is in the emulator's `peripherals.py`."""

import board_link as _link
from board_link import call as _call
from board_link import log as _log
from board_link import read_button as _read_button
from board_remote import Remote as _Remote
from board_remote import octets as _octets
from board_remote import remote as _remote
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PIN = const(2)
_SPI = const(3)
_I2C = const(4)  # plus the bus's number
_CHUNK = const(0x8000)

PWRON_RESET, HARD_RESET, WDT_RESET, DEEPSLEEP_RESET, SOFT_RESET = 1, 2, 3, 4, 5
PIN_WAKE, EXT0_WAKE, EXT1_WAKE, TIMER_WAKE = 2, 2, 3, 4
SLEEP, DEEPSLEEP = 2, 4

deepsleep = _remote("deepsleep")
lightsleep = _remote("lightsleep")
reset = _remote("reset")
reset_cause = _remote("reset_cause")
wake_reason = _remote("wake_reason")
unique_id = _remote("unique_id")
freq = _remote("freq")


def wake_pins() -> "tuple[int, ...]":
    return tuple(_call("wake_pins"))


def idle() -> None:
    _link.sleep_ms(1)


def soft_reset() -> None:
    raise SystemExit


class Pin:
    IN, OUT, OPEN_DRAIN = 1, 3, 7
    PULL_DOWN, PULL_UP = 1, 2

    def __init__(self, pin: int, *args: object, **options: object) -> None:
        self._id = getattr(pin, "_id", pin)
        self.init(*args, **options)

    def init(self, *args: object, **options: object) -> None:
        self._button = _call("pin_init", self._id, *args, **options)

    def __call__(self, level: object = None) -> "int | None":
        if level is not None:
            _log(_PIN, self._id << 1 | bool(level))
            return None
        return _read_button(self._id) if self._button else _call("pin_read", self._id)

    value = __call__

    def on(self) -> None:
        self(1)

    def off(self) -> None:
        self(0)


class SPI(_Remote):
    MSB, LSB = 0, 1
    _methods = ("init", "deinit")

    def write(self, buffer: "bytes | memoryview") -> None:
        buffer = _octets(buffer)
        while len(buffer) > _CHUNK:
            _log(_SPI, self._id, buffer[:_CHUNK])
            buffer = buffer[_CHUNK:]
        _log(_SPI, self._id, buffer)


class I2C:
    def __init__(self, *args: object, **options: object) -> None:
        self._bus, self._present = _call("i2c_init", *args, **options)

    def scan(self) -> "list[int]":
        return self._present[:]

    def _address(self, address: int) -> int:
        if address not in self._present:
            raise OSError(19)
        return address

    def writeto(self, address: int, buffer: bytes, stop: bool = True) -> int:
        return self.writevto(address, (buffer,))

    def writevto(self, address: int, buffers: "tuple[Any, ...]", stop: bool = True) -> int:
        self._address(address)
        total = 0
        for buffer in buffers:
            buffer = _octets(buffer)
            _log(_I2C + self._bus, address, buffer)
            total += len(buffer)
        _log(_I2C + self._bus, address | 0x80)  # the stop condition
        return total

    def writeto_mem(self, address: int, register: int, buffer: bytes) -> None:
        self.writevto(address, (bytes((register,)), buffer))

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        return _call("i2c_read", self._bus, self._address(address), register, count)


class PWM(_Remote):
    _methods = ("init", "deinit", "freq", "duty_u16")


class ADC(_Remote):
    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = 0, 1, 2, 3
    _methods = ("atten", "read_uv", "read_u16")


class RTC(_Remote):
    _methods = ("memory",)

    def __init__(self) -> None:
        self._id = "RTC"

    def datetime(self, *moment: "tuple[int, ...]") -> "tuple[int, ...] | None":
        answer = _call("use", "RTC", "datetime", *moment)
        return answer and tuple(answer)


class WDT:
    def __init__(self, id: int = 0, timeout: int = 5000) -> None:
        _call("watchdog", id, timeout)

    def feed(self) -> None:
        _link.count_call()
        _link.bark = _link.now + _link.period
