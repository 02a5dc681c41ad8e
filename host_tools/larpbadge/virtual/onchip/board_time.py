"""`time`, on the virtual clock: the epoch is 2000 and ticks wrap at 2**30."""

import time as _real

import board_link as _link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SINCE_1970 = 946_684_800
_HALF = 1 << 29

sleep_ms = _link.sleep_ms
ticks_ms = _link.ticks_ms
ticks_us = ticks_cpu = _link.ticks_us


def sleep(seconds: float) -> None:
    sleep_ms(int(seconds * 1000))


def sleep_us(microseconds: int) -> None:
    _link.sleep_until(_link.now + (microseconds | 0))


def ticks_diff(end: int, start: int) -> int:
    return (end - start + _HALF & 0x3FFFFFFF) - _HALF


def ticks_add(ticks: int, delta: int) -> int:
    if not -_HALF < delta < _HALF:
        raise OverflowError("ticks interval overflow")
    return ticks + delta & 0x3FFFFFFF


def time() -> int:
    _link.count_call()
    return (_link.now + _link.epoch) // 1_000_000


def time_ns() -> int:
    _link.count_call()
    return (_link.now + _link.epoch) * 1000


def gmtime(seconds: "int | None" = None) -> "tuple[int, ...]":
    return _real.gmtime((time() if seconds is None else seconds) + _SINCE_1970)[:8]


localtime = gmtime


def mktime(moment: "Any") -> int:
    return int(_real.mktime(moment)) - _SINCE_1970
