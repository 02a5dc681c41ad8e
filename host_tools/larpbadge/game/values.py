"""One cell's text to its value. Each function raises Mistake rather than guess."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from larpbadge.game.vocabulary import YES_NO, Names, label
from larpbadge.language import tr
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
            tr(
                f"{quote(text)} is not a word I know. Write one of: {listed}; "
                "or add your word under [words] in game.toml.",
                f"непонятное слово {quote(text)}. Напишите одно из: {listed} — "
                "или добавьте своё слово в раздел [words] файла game.toml.",
            )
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
        tr(
            f"the spreadsheet turned this into a date or time, {quote(text)}. "
            "Set the column's format to Text and type the value again.",
            f"таблица превратила значение в дату или время: {quote(text)}. "
            "Задайте столбцу формат «Текстовый» и введите значение заново.",
        )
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
            tr(
                f"{quote(text)} does not fit. Write a whole number from {low} to {high}.",
                f"{quote(text)} не подходит. Нужно целое число от {low} до {high}.",
            )
        )
    return number


def short_text(text: str, limit: int) -> str:
    if len(text) > limit:
        raise Mistake(
            tr(
                f"{quote(text)} is {len(text)} characters long. Shorten it to {limit}.",
                f"{quote(text)}: слишком длинно, знаков — {len(text)}. Сократите до {limit}.",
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
            tr(
                f"{quote(text)} adds up to {sum(counts)}. Make it {CELLS}, the cells of a side.",
                f"{quote(text)} в сумме даёт {sum(counts)}, а нужно {CELLS} — по числу клеток.",
            )
        )
    return counts


def armed_mix(text: str) -> list[int]:
    if counts := _counts(text, 5):
        return counts
    raise Mistake(
        tr(
            f"{quote(text)} does not fit. Write how many 0s, 1s, 2s, 3s and 4s there are, "
            f"{CELLS} in all: 4/8/14/13/3.",
            f"{quote(text)} не подходит. Укажите, сколько нулей, единиц, двоек, троек и "
            f"четвёрок, всего {CELLS}: 4/8/14/13/3.",
        )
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
            tr(
                f"the spreadsheet rounded the grid to a number, {quote(text)}. "
                "Type it again with a space after every 7 digits.",
                f"таблица округлила клетки до числа {quote(text)}. "
                "Введите их заново, с пробелом после каждых 7 цифр.",
            )
        )
    raise Mistake(
        tr(
            f"a grid is {CELLS} digits from 0 to {highest}, in 6 groups of 7. "
            f"{quote(text)} has {len(digits)} characters.",
            f"нужны {CELLS} цифры от 0 до {highest}: 6 групп по 7. "
            f"В {quote(text)} знаков: {len(digits)}.",
        )
    )
