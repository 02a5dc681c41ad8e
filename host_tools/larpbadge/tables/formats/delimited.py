"""CSV and its kin: finding the separator, and surviving exporters that never quote."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from larpbadge.files import MAX_FILE_BYTES
from larpbadge.tables.sheet import HEADER_WITHIN, Sheet, check_size

Fit = Callable[[list[str]], int]  # how much a row looks like the table's first
_NO_SEPARATOR = "\x1f"
_LONGEST_RECORD = 1000  # lines


def read_delimited(text: str, path: Path, fit: Fit) -> Sheet:
    csv.field_size_limit(MAX_FILE_BYTES)
    # A cell may hold many lines, so this is only a bound on the work; rows are counted below.
    check_size(path, max(text.count("\n"), text.count("\r")) // 10, 1)
    lines = io.StringIO(text.replace("\r\r\n", "\n"), newline="").readlines()
    if stated := re.fullmatch(r'"?sep=([^"\r\n])"?\W*', lines[0], re.IGNORECASE):
        separator, lines = stated[1], lines[1:]  # Excel obeys this line and does not show it
    else:
        separator = _separator(lines, fit, path)
    check_size(path, 1, text.count(separator))
    rows = []
    for row in _records(lines, separator):
        rows.append(row)
        check_size(path, len(rows), 1)
    return Sheet(rows, is_text=True, cut_off=_is_cut_off(lines, rows))


def _is_cut_off(lines: list[str], rows: list[list[str]]) -> bool:
    """The last line has no end, and lacks cells or a closing quote."""
    if len(rows) < 2 or lines[-1].endswith(("\n", "\r")) or not lines[-1].strip():
        return False
    before, last = rows[-2:]
    unclosed = last[-1].startswith('"') and last[-1].count('"') == 1
    return len(last) < len(before) or unclosed or last[-1].endswith("\ufffd")


def _separator(lines: list[str], fit: Fit, path: Path) -> str:
    def best_row(separator: str) -> tuple[int, int]:
        check_size(path, 1, sum(line.count(separator) for line in lines[:HEADER_WITHIN]))
        rows = islice(_records(lines, separator), HEADER_WITHIN)
        return max((fit(row), len(row)) for row in rows)

    # In a table of one column, a comma is part of the name.
    scores = {separator: best_row(separator) for separator in _NO_SEPARATOR + ";\t,|"}
    return max(scores, key=scores.__getitem__)


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    padding = re.compile(rf'" +(?={re.escape(separator)}|\r?$)')
    at = 0
    while at < len(lines):
        row, taken = lines[at].rstrip("\r\n").split(separator), 1
        if '"' in lines[at]:
            following = range(at, min(at + _LONGEST_RECORD, len(lines)))
            for source in (
                (lines[n] for n in following),
                (padding.sub('"', lines[n]) for n in following),
            ):
                reader = csv.reader(source, delimiter=separator, strict=True, skipinitialspace=True)
                try:
                    quoted = next(reader)
                except csv.Error:
                    continue  # the quotes are the text's own
                if not _are_whole_rows(lines, at, reader.line_num, separator):
                    row, taken = quoted, reader.line_num
                break
        yield row
        at += taken


def _are_whole_rows(lines: list[str], at: int, count: int, separator: str) -> bool:
    """Two stray quotes, rows apart, read as one long cell and would swallow the rows between."""
    if count == 1 or at == 0:
        return False
    widths = {line.count(separator) for line in lines[at - 1 : at + count]}
    return len(widths) == 1 and widths != {0}
