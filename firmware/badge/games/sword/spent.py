"""How often each counted fencing move has been used.

A long name is stored as its checksum, so that sixty moves of two characters fit one event.
Version 1.0 stored every name whole.
"""

from binascii import crc32

from micropython import const

_LONGEST_KEY = const(9)  # bytes, which is also the length of a checksum's key


def _key(name: str) -> str:
    data = name.encode()
    return name if len(data) <= _LONGEST_KEY else "#%08x" % crc32(data)


def shortened(spent: "dict[str, int]") -> "dict[str, int]":
    return {_key(name): spent[name] for name in spent}


def times_used(spent: "dict[str, int]", name: str) -> int:
    return spent.get(name, spent.get(_key(name), 0))


def changed(spent: "dict[str, int]", name: str, by: int) -> "dict[str, int]":
    after = shortened(spent)
    after[_key(name)] = max(0, times_used(spent, name) + by)
    return after
