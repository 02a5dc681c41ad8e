"""What a screen asks to be shown. A view knows nothing of the panel's size."""

from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    Key = str | tuple[Any, ...]  # a word's key, or the key and its values
    Target = str | Callable[..., None]  # a route to open, or a function to call with the session
    Figure = tuple[Any, ...]  # a name in badge.screen.figures or a route, then its arguments

RESIDENT = True

PLAIN, GOOD, WARN, BAD = range(4)


class Option:
    def __init__(self, label: str, hold: bool, target: "Target", args: "tuple[Any, ...]") -> None:
        self.label, self.hold, self.target, self.args = label, hold, target, args


class View:
    """With a head, lines or a figure, one option shows at a time. Without, they are a list."""

    def __init__(
        self,
        name: str,
        options: "list[Option]",
        *,
        head: str = "",
        lines: "list[str] | None" = None,
        figure: "Figure | None" = None,
        tone: int = PLAIN,
        tag: str = "",  # stands at the right of the title
        stamp: "Sequence[int] | None" = None,  # of the result that is shown
        slow: int = 0,  # stays lit this many times as long as a result does
        live: bool = False,  # is built again every second
        follows: bool = False,  # is built again when the focus moves
        secret: bool = False,  # is left when the panel goes dark
        radio: str = "",  # needs the radio, for the conversation in this module
    ) -> None:
        self.name, self.title, self.options = name, say("@" + name), options
        self.head, self.lines, self.figure, self.tone = head, lines or [], figure, tone
        self.tag, self.stamp, self.radio = tag, stamp, radio
        self.slow, self.live, self.follows, self.secret = slow, live, follows, secret

    def is_list(self) -> bool:
        return not (self.head or self.lines or self.figure)


def _label(key: "Key") -> str:
    return say(">" + key) if isinstance(key, str) else say(">" + key[0], *key[1:])


def tap(key: "Key", target: "Target", *args: object) -> Option:
    return Option(_label(key), False, target, args)


def hold(key: "Key", target: "Target", *args: object) -> Option:
    """An option that cannot be undone."""
    return Option(_label(key), True, target, args)
