"""`network` and `espnow`, over the emulator's `radio.py`."""

import gc

import board_link as link
from board_remote import Remote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_PIECE = 256  # bytes: a list of 28, and its object
_BLANK: "list[Any]" = [None] * 28
_share = 0  # bytes
_taken: "list[Any]" = [None]


def _unlink(piece: "Any") -> None:
    """Free the pieces below this one. Each link is cut, or a stale pointer would keep them all."""
    while piece:
        below, piece[0] = piece[0], None
        piece = below


def _take_memory(size: int) -> None:
    """Wi-Fi's share of the heap, from its top.

    A chip collects before it grows, so it would have nothing up there. This heap may, and the
    pieces are small so that they fit between.
    """
    global _share
    _share, before = size, link.live_heap()
    # Each piece lies in the first gap that could hold it, and points at the one below.
    highest: "Any" = None
    try:
        while True:
            piece = _BLANK.copy()  # it leaves no garbage, whose gaps later pieces would fall into
            piece[0], highest = highest, piece
    except MemoryError:
        piece = highest
    for _ in range(size // _PIECE - 1):
        piece = piece and piece[0]
    if not piece:
        _unlink(highest)
        raise MemoryError("WiFi Out of Memory")
    _unlink(piece)
    _taken[0] = highest
    gc.collect()
    link.radio_heap = gc.mem_alloc() - link.own_heap - before
    link.peak = 0  # the radio's time has a peak of its own


def _release_memory() -> None:
    _unlink(_taken)
    link.radio_heap = 0


def _with_wifis_room(probe: "Callable[..., Any]", args: "Any") -> "Any":
    """A probe is no part of the firmware, so it may use Wi-Fi's share for a moment."""
    size = _share if link.radio_heap else 0
    _release_memory()
    try:
        return probe(*args)
    finally:
        if size:
            _take_memory(size)


link.with_more_room = _with_wifis_room


class WLAN(Remote):
    IF_STA, IF_AP = 0, 1
    PM_NONE = 0
    _methods = ("config", "disconnect")

    def __init__(self, interface: int = 0) -> None:
        self._id = link.call("make", "WLAN", interface, link.live_heap())

    def active(self, on: "bool | None" = None) -> bool:
        if on is not None:
            _release_memory()
        if on and (size := link.call("use", self._id, "memory")):
            _take_memory(size)
        return link.call("use", self._id, "active", on)


class ESPNow(Remote):
    _methods = ("active", "add_peer", "del_peer", "send")
    peers_table: "dict[bytes, list[int]]" = {}

    def __init__(self) -> None:
        self._id = "ESPNow"

    def any(self) -> bool:
        link.count_call()
        return link.now >= link.mail_at and link.call("use", "ESPNow", "any")

    def recv(self, timeout_ms: "int | None" = None) -> "list[Any]":
        end = link.now + (300_000 if timeout_ms is None else timeout_ms) * 1000
        while True:
            link.count_call()
            frame = link.now >= link.mail_at and link.call("use", "ESPNow", "take")
            if frame:
                self.peers_table[frame[0]] = [frame[2], link.ticks_ms()]
                return frame[:2]
            if link.now >= end:
                return [None, None]
            link.sleep_ms(5)

    irecv = recv


class network:
    STA_IF, AP_IF = 0, 1
    WLAN = WLAN


class espnow:
    MAX_DATA_LEN, ADDR_LEN = 1470, 6
    ESPNow = ESPNow
