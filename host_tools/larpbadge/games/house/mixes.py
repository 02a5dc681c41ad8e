"""What a side of the card holds, as a master writes it. Each reader raises Mistake."""

import re

from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import fold, quote
from larpbadge.tables.values import whole_number

CELLS = 42


def _counts(text: str, length: int) -> list[int] | None:
    parts = re.split(r" ?[/\\,;|-] ?| ", fold(text).strip("[]()"))
    if len(parts) != length or not all(re.fullmatch("[0-9]{1,4}", part) for part in parts):
        return None
    counts = [int(part) for part in parts]
    if sum(counts) != CELLS:
        raise Mistake(
            _("{text} adds up to {total}. Make it {cells}, the cells of a side.").format(
                text=quote(text), total=sum(counts), cells=CELLS
            )
        )
    return counts


def armed_mix(text: str) -> list[int]:
    if counts := _counts(text, 5):
        return counts
    raise Mistake(
        _(
            "{text} does not fit. Write how many 0s, 1s, 2s, 3s and 4s there are, {cells} in all: "
            "4/8/14/13/3."
        ).format(text=quote(text), cells=CELLS)
    )


def unarmed_mix(text: str) -> list[int]:
    """How many 1s; or the 0s and the 1s, as 12/30."""
    if "/" in text and (counts := _counts(text, 2)):
        return counts
    ones = whole_number(text, 0, CELLS)
    return [CELLS - ones, ones]


def grid(text: str, highest: int) -> str:
    digits = re.sub(r"[ /|,;-]", "", text)
    if re.fullmatch(f"[0-{highest}]{{{CELLS}}}", digits):
        return digits
    if re.fullmatch(r"[\d.,]+e\+?\d+", fold(text)):
        raise Mistake(
            _(
                "the spreadsheet rounded the grid to a number, {text}. Type it again with a space "
                "after every 7 digits."
            ).format(text=quote(text))
        )
    raise Mistake(
        _(
            "a grid is {cells} digits from 0 to {highest}, in 6 groups of 7. {text} has {count} "
            "characters."
        ).format(cells=CELLS, highest=highest, text=quote(text), count=len(digits))
    )
