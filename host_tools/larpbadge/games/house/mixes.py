"""What a side of the card holds, as a master writes it. Each reader raises Mistake."""

import re

from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import fold, quote
from larpbadge.tables.values import whole_number

CELLS = 42  # unless the game changes it; a mix written for this many is then scaled


def resized(mix: list[int], cells: int) -> list[int]:
    """The same proportions on a side of another size, rounded by the largest remainders."""
    total = sum(mix)
    counts = [count * cells // total for count in mix]
    by_remainder = sorted(range(len(mix)), key=lambda value: -(mix[value] * cells % total))
    for value in by_remainder[: cells - sum(counts)]:
        counts[value] += 1
    return counts


def _counts(text: str, length: int, cells: int) -> list[int] | None:
    parts = re.split(r" ?[/\\,;|-] ?| ", fold(text).strip("[]()"))
    if len(parts) != length or not all(re.fullmatch("[0-9]{1,4}", part) for part in parts):
        return None
    counts = [int(part) for part in parts]
    if sum(counts) not in (cells, CELLS):
        raise Mistake(
            _("{text} adds up to {total}. Make it {cells}, the cells of a side.").format(
                text=quote(text), total=sum(counts), cells=cells
            )
        )
    return resized(counts, cells)


def armed_mix(text: str, cells: int = CELLS) -> list[int]:
    if counts := _counts(text, 5, cells):
        return counts
    raise Mistake(
        _(
            "{text} does not fit. Write how many 0s, 1s, 2s, 3s and 4s there are, {cells} in all: "
            "4/8/14/13/3."
        ).format(text=quote(text), cells=cells)
    )


def unarmed_mix(text: str, cells: int = CELLS) -> list[int]:
    """How many 1s; or the 0s and the 1s, as 12/30."""
    if "/" in text and (counts := _counts(text, 2, cells)):
        return counts
    ones = whole_number(text, 0, cells)
    return [cells - ones, ones]


def grid(text: str, highest: int, cells: int) -> str:
    digits = re.sub(r"[ /|,;-]", "", text)
    if re.fullmatch(f"[0-{highest}]{{{cells}}}", digits):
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
            "a grid is {cells} digits from 0 to {highest}, in groups of 7. {text} has {count} "
            "characters."
        ).format(cells=cells, highest=highest, text=quote(text), count=len(digits))
    )
