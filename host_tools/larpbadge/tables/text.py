"""Text as people type it: cleaned to be kept, folded to be compared."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colours
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufe0e\ufe0f\ufeff]"
)
_ALIKE = str.maketrans("’‘ʼ`´«»“”„−–—‐‑_", "'''''\"\"\"\"\"----- ")


def clean(text: str) -> str:
    """One line, in NFC, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """Equal for texts that differ in case, spacing, ё/е or the style of quotes and dashes."""
    plain = unicodedata.normalize("NFKC", clean(text).translate(_ALIKE))
    return " ".join(plain.casefold().replace("ё", "е").split())


def quote(text: object) -> str:
    """A user's text inside a message, cut short if it is long."""
    shown = clean(str(text))
    return f"«{shown[:69]}…»" if len(shown) > 70 else f"«{shown}»"


def nearest(text: str, choices: Iterable[str], count: int = 1) -> list[str]:
    by_fold = {fold(choice): choice for choice in choices}
    return [by_fold[key] for key in difflib.get_close_matches(fold(text)[:100], by_fold, count)]
