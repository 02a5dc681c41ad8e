"""A list of options that stay on flash until they are shown: 64 of them would take 17 KB."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.screen.view import Option

_SHORT = const(16)
_KEPT = const(8)  # more than a page of any panel


def listing(items: "list[Any]", make: "Callable[[int], Option]") -> "list[Option]":
    """A list view's options. An item is an option, or a number that `make` turns into one."""
    options: "Any" = _Listing(items, make)
    return options if len(items) > _SHORT else list(options)


class _Listing:
    def __init__(self, items: "list[Any]", make: "Callable[[int], Option]") -> None:
        self._items, self._make = items, make
        self._made: "dict[int, Option]" = {}

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> "Option":
        item = self._items[index]
        if not isinstance(item, int):
            return item
        if item not in self._made:
            if len(self._made) == _KEPT:
                self._made.clear()
            self._made[item] = self._make(item)
        return self._made[item]
