"""One cell's text to its value. Each function raises Mistake rather than guess."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache

from larpbadge import language
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.sheet import UNCALCULATED, Date
from larpbadge.tables.text import alike, clean, fold, quote
from larpbadge.tables.words import YES_NO, Names

_NUMBER = re.compile(r"([+-]?) ?(\d{1,9}(?:[.,]\d{0,9})?(?:e\+0\d)?)")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    "|янв|фев|мар|апр|май|мая|июн|июл|авг|сен|окт|ноя|дек)"
)
_DATE = re.compile(
    rf"\d{{1,2}}[-./ ]{_MONTH}\.?(?:[-./ ]\d{{2,4}})?|{_MONTH}[-./ ]\d{{2,4}}"
    r"|(?:\d\d?[-./]\d\d?[-./]\d{4}|\d{4}-\d\d-\d\d)(?:[ t][\d:]+)?"
)
# LarpManager guards a leading sign with an apostrophe; other exporters wrap text as ="…".
_GUARDED = re.compile(r"""'([-=+@|].*)|="([^"]*)\"""")
_LINE_BREAK = re.compile(r"<br ?/>")
_FORMULA_ERROR = re.compile(
    r"#(N/A|Н/Д|(VALUE|REF|NAME|DIV/0|NUM|NULL|SPILL|ERROR|ЗНАЧ|ССЫЛКА|ИМЯ|ДЕЛ/0|ЧИСЛО)[!?])"
)


def cell_text(raw: str) -> str:
    """A cell as it was typed, without what an exporter has added."""
    if not raw or isinstance(raw, Date):
        return raw
    text = clean(_LINE_BREAK.sub(" ", raw))
    guarded = _GUARDED.fullmatch(text)
    return (guarded[1] or guarded[2]) if guarded else text


def check_is_typed(text: str) -> None:
    """Refuse what the spreadsheet has put in place of a value."""
    if isinstance(text, Date):
        raise date_mistake(text)
    if text == UNCALCULATED:
        raise Mistake(
            _(
                "this formula was never calculated. Open the file in Excel and save it; in "
                "LibreOffice, press Ctrl+Shift+F9 first."
            )
        )
    if _FORMULA_ERROR.fullmatch(text):
        raise Mistake(_("a formula failed here. Set the cell's format to Text and type the value."))


class Words:
    """Our words for a few meanings, and the game's own, which win."""

    def __init__(self, ours: Names, own: Mapping[str, Sequence[str]]) -> None:
        self._ours = ours
        self._meanings = {
            alike(word): key for key, term in ours.items() for word in term.spellings()
        }
        self._meanings |= {alike(word): key for key in ours for word in own.get(key, ())}

    def get(self, text: str) -> str | None:
        number = _integer(text)
        spellings = (alike(text), alike(text).removesuffix("."), f"{number}")
        return next(filter(None, map(self._meanings.get, spellings)), None)

    def read(self, text: str) -> str:
        if meaning := self.get(text):
            return meaning
        choices = [term.label() for term in self._ours.values()]
        listed = ", ".join(choices)
        raise Mistake(
            _(
                "{text} is not a word I know. Write one of: {listed}; or add your word under "
                "[words] in game.toml."
            ).format(text=quote(text), listed=listed)
            + did_you_mean(text, choices)
        )


@cache
def _plain_yes_no(languages: tuple[str, ...]) -> Words:
    return Words(YES_NO, {})


def yes_or_no(text: str) -> str | None:
    return _plain_yes_no(language.LANGUAGES).get(text)


def is_nothing(text: str) -> bool:
    """A blank, a dash, a zero, a "no" or an unticked box."""
    return not text or yes_or_no(text) == "no"


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(fold(text)) is not None


def is_filler(text: str) -> bool:
    """What a prepared row holds before anyone is written into it."""
    return is_nothing(text.strip()) or is_number(text)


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
