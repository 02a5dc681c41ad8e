"""A game's own names for the badge's terms. The report applies them in the same way."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    Pairs = Sequence[Sequence[str]]  # a word or phrase, and what it becomes

RESIDENT = True

# MicroPython changes the case of ASCII letters only.
_LOWER = const("абвгдеёжзийклмнопрстуфхцчшщъыьэюяієїґ")
_UPPER = const("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄЇҐ")


def _capital(text: str) -> str:
    first = text[:1]
    return (_UPPER[_LOWER.index(first)] if first in _LOWER else first.upper()) + text[1:]


def _small(text: str) -> str:
    first = text[:1]
    return (_LOWER[_UPPER.index(first)] if first in _UPPER else first.lower()) + text[1:]


def spellings(pairs: "Pairs") -> "list[tuple[str, str]]":
    """Each pair with a capital and with a small first letter, the longest phrases first."""
    found = [(case(old), case(new)) for old, new in pairs for case in (_capital, _small)]
    return sorted(found, key=lambda pair: -len(pair[0]))


def _joins(letter: str) -> bool:
    """Whether it would make its neighbour part of a longer word, or of a placeholder."""
    return bool(letter) and (letter.isalpha() or letter in _LOWER or letter in _UPPER + "%{_")


def replaced(text: str, spelt: "list[tuple[str, str]]") -> str:
    """Whole words only, and what one pair has put in is not looked at by the next."""
    for index, (old, new) in enumerate(spelt):
        start = text.find(old)
        while start >= 0:
            before, after = text[:start], text[start + len(old) :]
            if not _joins(before[-1:]) and not _joins(after[:1]):
                return replaced(before, spelt[index + 1 :]) + new + replaced(after, spelt[index:])
            start = text.find(old, start + 1)
    return text
