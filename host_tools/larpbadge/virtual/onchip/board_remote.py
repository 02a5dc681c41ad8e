"""Stand-ins whose work is done across the link: by the emulator, or by the board of a browser."""

from board_link import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def octets(buffer: "Any") -> "bytes | memoryview":
    """A buffer's raw bytes, whatever its item size."""
    view = memoryview(buffer)
    return view if view.itemsize == 1 else bytes(view)


def remote(name: str) -> "Callable[..., Any]":
    """A function that the board carries out."""
    return lambda *args, **options: call(name, *args, **options)


class Remote:
    """An object that lives on the board's side."""

    _methods: "tuple[str, ...]"

    def __init__(self, *args: object, **options: object) -> None:
        self._id = call("make", type(self).__name__, *args, **options)

    def __getattr__(self, name: str) -> object:
        if name not in self._methods:
            raise AttributeError("'%s' object has no attribute '%s'" % (type(self).__name__, name))
        return lambda *args, **options: call("use", self._id, name, *args, **options)
