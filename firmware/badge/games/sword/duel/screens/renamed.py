"""A game's own names for the rows, cut to fit the sheet, whose names are abbreviations."""

from micropython import const

from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

_LETTERS = const(7)
_SHORT_LETTERS = const(4)


def lay_over(session: "Session", names: "list[str]", short_names: "list[str]") -> None:
    # Less the first letter, whose case the badge may have changed.
    own = [new[1:] for _, new in session.settings["rename"] if new[1:]]
    for row, name in enumerate(say("rows").split("|")):
        if any(part in name for part in own):
            names[row], short_names[row] = name[:_LETTERS], name[:_SHORT_LETTERS]
