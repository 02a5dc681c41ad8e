"""One cell's text to its value. Each function raises Mistake rather than guess."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from larpbadge.game.vocabulary import YES_NO, Names, label
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.text import fold, quote

CELLS = 42
_NUMBER = re.compile(r"([+-]?) ?(\d{1,9}(?:[.,]\d{0,9})?(?:e\+0\d)?)")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    "|янв|фев|мар|апр|май|мая|июн|июл|авг|сен|окт|ноя|дек)"
)
_DATE = re.compile(
    rf"\d{{1,2}}[-./ ]{_MONTH}\.?(?:[-./ ]\d{{2,4}})?|{_MONTH}[-./ ]\d{{2,4}}"
    r"|(?:\d\d?[-./]\d\d?[-./]\d{4}|\d{4}-\d\d-\d\d)(?:[ t][\d:]+)?"
)


class Words:
    """Our words for a few meanings, and the game's own, which win."""

    def __init__(self, ours: Names, own: Mapping[str, Sequence[str]]) -> None:
        self._ours = ours
        self._meanings = {fold(word): key for key, words in ours.items() for word in words}
        self._meanings |= {fold(word): key for key in ours for word in own.get(key, ())}

    def get(self, text: str) -> str | None:
        number = _integer(text)
        spellings = (fold(text), fold(text).removesuffix("."), f"{number}")
        return next(filter(None, map(self._meanings.get, spellings)), None)

    def read(self, text: str) -> str:
        if meaning := self.get(text):
            return meaning
        choices = [label(self._ours, key) for key in self._ours]
        listed = ", ".join(choices)
        raise Mistake(
            _(
                "{text} is not a word I know. Write one of: {listed}; or add your word under "
                "[words] in game.toml."
            ).format(text=quote(text), listed=listed)
            + did_you_mean(text, choices)
        )


_PLAIN_YES_NO = Words(YES_NO, {})


def is_nothing(text: str) -> bool:
    """A blank, a dash, a zero, a "no" or an unticked box."""
    return not text or _PLAIN_YES_NO.get(text) == "no"


def looks_like_date(text: str) -> bool:
    return _DATE.fullmatch(fold(text)) is not None


def date_mistake(text: str) -> Mistake:
    return Mistake(
        _(
            "the spreadsheet turned this into a date or time, {text}. Set the column's format to "
            "Text and type the value again."
        ).format(text=quote(text))
    )


def _integer(text: str) -> int | None:
    match = _NUMBER.fullmatch(fold(text))
    if not match:
        return None
    number = Decimal(match[1] + match[2].replace(",", "."))
    return int(number) if number == int(number) else None


def whole_number(text: str, low: int, high: int) -> int:
    number = _integer(text)
    if number is None or not low <= number <= high:
        raise Mistake(
            _("{text} does not fit. Write a whole number from {low} to {high}.").format(
                text=quote(text), low=low, high=high
            )
        )
    return number


def short_text(text: str, limit: int) -> str:
    if len(text) > limit:
        raise Mistake(
            _("{text} is {length} characters long. Shorten it to {limit}.").format(
                text=quote(text), length=len(text), limit=limit
            )
        )
    return text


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
