"""The chip's side of the link to the emulator; `process.py` describes the shared memory.

The emulator grants a stretch of virtual time. Within it, sleeping, reading buttons and using
the flash need no round trip, and whatever goes out on a pin or a bus is only logged.
"""

import builtins
import gc
import io
import json
import sys
from struct import pack_into, unpack

import ffi  # type: ignore[import-not-found]  # only the PC's MicroPython has it
import uctypes
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_HEADER = const(14)
_LOG_START = const(8)
_LOG_END = const(0x18000)
_SHARED = const(0x38000)
_MESSAGE_ROOM = const(0x4000)
_CALL = const(1)
_RESERVE = const(4000)
_PATIENCE = const(500)  # calls without a sleep after which the firmware is busy-waiting

libc = ffi.open(None)


def share(descriptor: str, size: int) -> int:
    return libc.func("p", "mmap", "pLiiil")(0, size, 3, 1, int(descriptor), 0)


shared = memoryview(uctypes.bytearray_at(share(sys.argv[1], _SHARED), _SHARED))
_ring = open(int(sys.argv[2]), "wb").write
_await = open(0, "rb").readinto
_exit = libc.func("v", "_exit", "i")
_open = open
_sizes = bytearray(8)
_message: "Any" = io.BytesIO(4600)  # made once: the firmware may leave no gap that large
_end = _LOG_START
_edges: "list[list[int]]" = []

# Each answer sets these afresh. Times are microseconds; `Runner._grant` says what they mean.
now = until = limit = bark = period = levels = ticks = epoch = 0
fuse = slow_erase = typed = mail_at = 0

calls = 0  # since the last sleep
polled = False  # a button was read, and nothing has been sent out since
own_heap = radio_heap = peak = 0
tracking = False
probes: "dict[str, Callable[..., Any]]" = {}
with_more_room: "Any" = None  # `board_radio` sets it
reserve = [bytearray(_RESERVE)]  # a gap for a probe, or to report a MemoryError with


def live_heap() -> int:
    global peak
    gc.collect()
    live = gc.mem_alloc() - own_heap - radio_heap
    peak = max(peak, live)
    return live


def _track() -> None:
    if gc.mem_alloc() - own_heap - radio_heap > peak:  # or no collection could find a new peak
        live_heap()


def log(kind: int, detail: int, data: "bytes | memoryview" = b"", quiet: bool = False) -> None:
    """`quiet` is for callers inside littlefs, which no exception may pass through."""
    global _end, polled, calls
    if tracking:
        _track()
    size = len(data)
    if _end + size > _LOG_END - _MESSAGE_ROOM:
        calls += 100
        ask("drain", (quiet, calls > _PATIENCE))
    start = _end + _HEADER
    if size:
        shared[start : start + size] = data
    pack_into("<BBIq", shared, _end, kind, detail, size, now)
    _end = start + size
    polled = False


def pack(value: object) -> "Any":
    if isinstance(value, (bytes, bytearray, memoryview)):
        return {"hex": bytes(value).hex()}
    if isinstance(value, (list, tuple)):
        return [pack(item) for item in value]
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    return value._id if hasattr(value, "_id") else repr(value)


def _unpack(value: object) -> object:
    if isinstance(value, dict):
        return bytes.fromhex(value["hex"])
    return [_unpack(item) for item in value] if isinstance(value, list) else value


def _with_room(function: "Callable[..., Any]", args: "Any") -> "Any":
    try:
        return function(*args)
    except MemoryError:
        reserve.clear()
        return with_more_room(function, args)


def _keep_room() -> None:
    try:
        reserve.append(bytearray(_RESERVE))
    except MemoryError:
        pass


def ask(name: str, args: "tuple[Any, ...]" = (), options: "dict[str, Any] | None" = None) -> "Any":
    """Call the emulator. Bytes come back as a view that lasts until the next call."""
    global _end, _edges, now, until, bark, period, levels, ticks, epoch
    global fuse, slow_erase, typed, mail_at
    if tracking:
        _track()
    if options:
        options = {key: pack(value) for key, value in options.items()}
    args = pack(args)
    while True:
        _message.seek(0)
        json.dump((name, args, options, bark, polled, peak), _message)
        size = _message.tell()
        _message.seek(0)
        _message.readinto(shared[_end + _HEADER : _end + _HEADER + size])
        pack_into("<BBIq", shared, _end, _CALL, 0, size, now)
        _end = _LOG_START
        _ring(b"!")
        if not _await(_sizes):
            _exit(0)
        size, extra = unpack("<Ii", _sizes)
        size += _LOG_END
        kind, value, grant = json.loads(shared[_LOG_END:size])  # type: ignore[type-var]
        if kind != "probe":
            break
        name = "probed"
        try:
            args = (_with_room(probes[value[0]], value[1:]), None)
        except Exception as error:
            args = (None, repr(error))
    if not reserve:
        args = ()
        _keep_room()
    now, until, bark, period, levels, _edges, ticks, epoch = grant[:8]
    fuse, slow_erase, typed, mail_at, interrupted = grant[8:]
    _move_pins(now)
    if interrupted:
        builtins.open = _open_interrupted
    if kind == "raise":
        raise getattr(builtins, value[0])(*value[1:])
    return shared[size : size + extra] if extra >= 0 else _unpack(value)


def _open_interrupted(*args: "Any", **options: "Any") -> "Any":
    """A Ctrl-C that came inside littlefs waits here, in case nothing else calls the emulator."""
    builtins.open = _open
    ask("drain", (False,))
    return _open(*args, **options)


def _move_pins(time: int) -> None:
    global levels, limit
    while _edges and _edges[0][0] <= time:
        levels = _edges.pop(0)[1]
    limit = min(until, _edges[0][0] - 1) if _edges else until


def sleep_ms(milliseconds: int) -> None:
    global now, calls
    calls = 0
    time = now + (milliseconds | 0) * 1000  # a float is a TypeError, as on the chip
    if now <= time <= limit and time < bark:
        now = time
    else:
        sleep_until(time)


def sleep_until(time: int) -> None:
    global now
    if time <= until and time < bark:
        now = max(now, time)
        _move_pins(now)
    else:
        ask("sleep", (time,))


def count_call() -> None:
    """Code takes no virtual time, unless it never sleeps: then 100 calls take a millisecond."""
    global calls
    calls += 1
    if calls > _PATIENCE:
        calls -= 100
        sleep_until(now + 1000)


def read_button(pin: int) -> int:
    global polled
    count_call()
    polled = True
    return levels >> pin & 1


def ticks_ms() -> int:
    count_call()
    return (now + ticks) // 1000 & 0x3FFFFFFF


def ticks_us() -> int:
    count_call()
    return (now + ticks) & 0x3FFFFFFF


def call(name: str, *args: object, **options: object) -> "Any":
    count_call()
    value = ask(name, args, options)
    return bytes(value) if isinstance(value, memoryview) else value
