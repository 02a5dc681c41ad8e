"""What a flow asks to be shown. A view knows nothing of the panel's size."""

from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The label, whether it takes a hold, a route to open or a function to call, its arguments.
    Option = tuple[str, bool, Any, tuple[Any, ...]]

PLAIN, GOOD, WARN, BAD = range(4)


class View:
    """With a head, lines or a figure, one option shows at a time. Without, they are a list."""

    head = ""
    lines: "Any" = ()
    figure: "Any" = None
    tone = PLAIN
    tag = ""  # stands at the right of the title
    stamp: "Any" = None  # a result's number, time and boot count
    slow = 0  # stays lit this many times as long as a result does
    live = False  # is built again every second
    follows = False  # is built again when the focus moves
    secret = False  # is left when the panel goes dark

    def __init__(self, name: str, options: "list[Option]", **parts: "Any") -> None:
        self.name = name
        self.title = say("@" + name)
        self.options = options
        for part in parts:
            setattr(self, part, parts[part])


def _label(key: "Any") -> str:
    return say(">" + key) if isinstance(key, str) else say(">" + key[0], *key[1:])


def tap(key: "Any", target: "Any", *args: "Any") -> "Option":
    """An option. `key` is a word's key, or a tuple of the key and its values."""
    return _label(key), False, target, args


def hold(key: "Any", target: "Any", *args: "Any") -> "Option":
    """An option that cannot be undone."""
    return _label(key), True, target, args
