"""Keeps the stand-ins' interned names from changing what the firmware's cost.

MicroPython keeps names in pools of 20, 40, 80 and so on. The stand-ins fill the first four, so the
firmware would need a large pool 280 names sooner than on a chip.
"""

import sys
from struct import pack, pack_into, unpack_from

import uctypes
from micropython import const

# In py/qstr.h a pool is six words and then its names. These are the offsets of three.
_CAPACITY = const(16)
_HASHES = const(32)  # it points past the names, which tells a pool from other data
_NAMES = const(48)
_AS_ON_A_CHIP = const(10)  # the capacity that the pool of frozen names claims there
_SEARCHED = const(150_000)  # bytes from the start of the heap


def start_afresh() -> None:
    """Close the newest pool, so that the next name opens one of 20."""
    start = id(sys.path)  # among the first things in the heap
    heap = uctypes.bytearray_at(start, _SEARCHED)
    for capacity in (640, 320, 160):
        at = _CAPACITY
        while (at := heap.find(pack("<Q", capacity), at + 1, _SEARCHED - _NAMES)) > 0:
            pool = at - _CAPACITY
            if unpack_from("<Q", heap, pool + _HASHES)[0] == start + pool + _NAMES + 8 * capacity:
                return pack_into("<Q", heap, at, _AS_ON_A_CHIP)
