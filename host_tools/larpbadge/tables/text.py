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
# Small letters, for the capitals that look alike too: В and B, Н and H.
_TO_LATIN = str.maketrans("авекмнорстухіїјѕ", "abekmhopctyxiïjs")
_MOST_QUOTED = 20
_MARKS = str.maketrans("’‘ʼ`´«»“”„−–—‐‑_", "'''''\"\"\"\"\"----- ")


def clean(text: str) -> str:
    """One line, in NFC, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """Equal for texts that differ in case, spacing, ё/е or the style of quotes and dashes."""
    plain = unicodedata.normalize("NFKC", clean(text).translate(_MARKS))
    return " ".join(plain.casefold().replace("ё", "е").split())


@lru_cache(maxsize=65536)
def alike(text: str) -> str:
    """As `fold`, and also equal where a Latin letter stands for the Cyrillic one that it resembles.

    It is for comparing and not for showing or sorting.
    """
    return fold(text).replace("ë", "e").translate(_TO_LATIN)


def quote(text: object) -> str:
    """A user's text inside a message, cut short if it is long."""
    shown = clean(str(text))
    return f"«{shown[:69]}…»" if len(shown) > 70 else f"«{shown}»"


def quote_all(texts: Iterable[str]) -> str:
    """Those that are not blank, with an ellipsis after too many."""
    filled = [text for text in texts if text.strip()]
    shown = ", ".join(map(quote, filled[:_MOST_QUOTED]))
    return shown + "…" if len(filled) > _MOST_QUOTED else shown


def nearest(text: str, choices: Iterable[str], count: int = 1) -> list[str]:
    by_fold = {alike(choice): choice for choice in choices}
    return [by_fold[key] for key in difflib.get_close_matches(alike(text)[:100], by_fold, count)]
