"""What an xlsx shows besides its values. The tags are those of ECMA-376, part 1, section 18."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from larpbadge.tables.formats.markup import Tag, members, tags
from larpbadge.tables.formats.survey import SheetSurvey, Survey
from larpbadge.tables.sheet import FAILED, UNCALCULATED, column_number

_REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d{1,9})")
_LAST_COLUMN = 16_384


@dataclass(slots=True)
class _Text:
    """A string, whose runs may each have a font of their own."""

    length: int = 0
    struck: int = 0
    _run_is_struck: bool = False

    def add(self, tag: Tag) -> None:
        if tag.name == "r":
            self._run_is_struck = False
        elif tag.name == "strike":
            self._run_is_struck = _strikes(tag)
        elif tag.name == "t":
            self.length += len(tag.text)
            self.struck += len(tag.text) * self._run_is_struck


@dataclass(slots=True)
class _Cell:
    row: int
    column: int
    kind: str
    style: int
    text: _Text
    value: str = ""
    has_formula: bool = False


def _strikes(tag: Tag) -> bool:
    return tag.attributes.get("val") not in ("0", "false")


def _shared_strings(found: Iterator[Tag]) -> list[_Text]:
    strings = []
    for tag in found:
        if tag.name == "si":
            strings.append(_Text())
        elif strings:
            strings[-1].add(tag)
    return strings


def _struck_styles(found: Iterator[Tag]) -> set[int]:
    struck_fonts, fonts_of_styles = set(), []
    section, font = "", -1
    for tag in found:
        if tag.name in ("fonts", "fills", "cellStyleXfs", "cellXfs", "cellStyles", "dxfs"):
            section = tag.name
        elif section == "fonts" and tag.name == "font":
            font += 1
        elif section == "fonts" and tag.name == "strike" and _strikes(tag):
            struck_fonts.add(str(font))
        elif section == "cellXfs" and tag.name == "xf":
            fonts_of_styles.append(tag.get("fontId"))
    return {style for style, used in enumerate(fonts_of_styles) if used in struck_fonts}


def _cells(found: Iterator[Tag], sheet: SheetSurvey) -> Iterator[_Cell]:
    """Hidden rows and columns are noted on the way. A row or a cell need not state its place."""
    row = column = -1
    cell = None
    for tag in found:
        given = tag.attributes
        if tag.name == "c":
            if cell:
                yield cell
            column += 1
            if stated := _REFERENCE.fullmatch(given.get("r", "")):
                row, column = int(stated[2]) - 1, column_number(stated[1].upper())
            cell = _Cell(row, column, given.get("t", ""), int(given.get("s") or 0), _Text())
        elif tag.name == "row":
            row, column = int(given.get("r", row + 2)) - 1, -1
            if tag.is_on("hidden"):
                sheet.marks.hidden_rows.add(row)
        elif tag.name == "col" and tag.is_on("hidden"):
            last = min(int(given["max"]), _LAST_COLUMN)
            sheet.marks.hidden_columns.update(range(max(int(given["min"]) - 1, 0), last))
        elif tag.name in ("conditionalFormatting", "dataValidations", "extLst"):
            break  # the cells are over, and these have formulas of their own
        elif cell and tag.name == "v":
            cell.value = tag.text.strip()
        elif cell and tag.name == "f":
            cell.has_formula = True
        elif cell:
            cell.text.add(tag)
    if cell:
        yield cell


def _lacks_result(cell: _Cell, never_calculated: bool) -> bool:
    """A program that writes formulas leaves each result out, or stores 0 in its place."""
    if not cell.has_formula or cell.text.length:
        return False
    if never_calculated:
        return cell.value in ("", "0")
    return not cell.value and cell.kind != "str"  # a formula may well give an empty text


def survey_xlsx(archive: zipfile.ZipFile, path: Path) -> Survey:
    """It has no sheets if the archive is not an xlsx."""
    parts = members(archive)
    book = next((name for name in parts if re.search(r"(^|/)workbook\d*\.xml$", name)), "")
    folder = PurePosixPath("/", book).parent

    def read(name: str) -> Iterator[Tag]:
        return tags(archive, parts.get(str(folder / name.replace("\\", "/").lower())[1:]))

    survey = Survey(path)
    about = list(tags(archive, parts.get(book)))
    links = read(f"_rels/{PurePosixPath(book).name}.rels")
    targets = {link.get("Id"): link.get("Target") for link in links}
    never_calculated = any(tag.is_on("fullCalcOnLoad") for tag in about)
    strings = _shared_strings(read("sharedStrings.xml"))
    struck_styles = _struck_styles(read("styles.xml"))
    for listed in (tag for tag in about if tag.name == "sheet"):
        sheet = survey.sheets[listed.get("name")] = SheetSurvey()
        for cell in _cells(read(targets.get(listed.get("id"), "")), sheet):
            if not (cell.value or cell.has_formula or cell.text.length):
                continue
            place = cell.row, cell.column
            text = strings[int(cell.value)] if cell.kind == "s" and cell.value else cell.text
            survey.reach(sheet, *place)
            survey.count_text(text.length)
            if cell.kind == "e":
                sheet.valueless[place] = FAILED
            elif _lacks_result(cell, never_calculated):
                sheet.valueless[place] = UNCALCULATED
            if 0 < text.struck < text.length:
                sheet.marks.partly_struck.add(place)
            elif text.struck or cell.style in struck_styles:
                sheet.marks.struck.add(place)
    return survey
