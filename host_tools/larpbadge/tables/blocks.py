"""A sheet's blocks: each header with the rows below it. Masters often give each faction its own."""

from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from larpbadge.tables.headers import Layout
from larpbadge.tables.sheet import HEADER_WITHIN
from larpbadge.tables.text import clean


@dataclass
class Block:
    header: list[str]
    header_rows: range  # counted from 0; empty in a file with no header
    end: int = 0  # the row after its last
    used: dict[str, int] = field(default_factory=dict)  # our column's key -> the sheet's column

    @property
    def rows(self) -> range:
        return range(self.header_rows.stop, self.end)


def find_blocks(rows: list[list[str]], layout: Layout) -> list[Block]:
    """There are none if no header of ours stands near the top."""
    first = _first_header(rows[:HEADER_WITHIN], layout)
    if first is None:
        return []
    blocks = [Block(list(map(clean, rows[first])), range(first, first + 1))]
    for number in range(first + 1, len(rows)):
        if not layout.recognised(rows[number]):
            continue
        block, row = blocks[-1], list(map(clean, rows[number]))
        begins = _begins_block(row, block.header, rows[number - 1], layout)
        if number == block.header_rows.stop and (begins or _continues(block.header, row, layout)):
            block.header = _joined(block.header, row, layout)
            block.header_rows = range(block.header_rows.start, number + 1)
        elif begins:
            blocks.append(Block(_completed(row, block.header, layout), range(number, number + 1)))
    for block, following in pairwise(blocks):
        block.end = following.header_rows.start
    blocks[-1].end = len(rows)
    return blocks


def _first_header(rows: list[list[str]], layout: Layout) -> int | None:
    found = [layout.recognised(row) for row in rows]
    for number, (row, below) in enumerate(pairwise([*rows, []])):
        # "Character" alone in its row may be a title, so a fuller header comes before it.
        is_alone = sum(bool(cell.strip()) for cell in row) == 1
        if "name" in found[number] and (not is_alone or _continues(row, below, layout)):
            return number
    if not any(found):
        return None
    return max(range(len(rows)), key=lambda number: ("name" in found[number], len(found[number])))


def _under_name(header: list[str], row: list[str], layout: Layout) -> str:
    columns = layout.claims(header).get("name", [])
    return next((row[column].strip() for column in columns if column < len(row)), "")


def _continues(header: list[str], row: list[str], layout: Layout) -> bool:
    """A header in two rows: "Feints" above "Dodge", and nothing below "Name"."""
    return bool(layout.recognised(row)) and not _under_name(header, row, layout)


def _begins_block(row: list[str], header: list[str], above: list[str], layout: Layout) -> bool:
    """A column such as "Type" may hold the word "Character", so that word alone is not enough."""
    names = [column for column, cell in enumerate(row) if layout.key(cell) == "name"]
    if not names:
        return False
    if any(column < len(header) and layout.key(header[column]) for column in names):
        return True
    name = _under_name(header, row, layout)
    if layout.key(name) or (name and name in header):
        return True
    is_character = name and any(map(str.strip, above))
    return len(layout.recognised(row)) > (2 if is_character else 1)


def _joined(upper: list[str], lower: list[str], layout: Layout) -> list[str]:
    """One header from two rows, which may say the same in two languages."""
    named_below = layout.recognised(lower)
    joined = []
    for up, low in zip_longest(upper, lower, fillvalue=""):
        if layout.key(up) and layout.key(up) == layout.key(low):
            joined.append(up)
        elif layout.key(low) or layout.key(up) in named_below:
            joined.append(low)
        else:
            joined.append(up or low)
    return joined


def _completed(header: list[str], earlier: list[str], layout: Layout) -> list[str]:
    """A header that repeats a part of the earlier one stands for all of it."""
    pairs = list(zip_longest(header, earlier, fillvalue=""))
    if all(layout.key(new) in (None, layout.key(old)) for new, old in pairs):
        return [new or old for new, old in pairs]
    return header
