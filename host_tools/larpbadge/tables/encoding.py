"""Bytes to text, in whatever encoding Notepad, Excel or an exporter chose."""

import codecs
import re
from collections import Counter
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE = 200_000
# Russian letters, the rarest first.
_RUSSIAN = {letter: rank for rank, letter in enumerate("ъёфэщцюшжхйчбзгьыяупдмклврстниаео", 20)}
_RUSSIAN |= dict.fromkeys("іїєґў«»—–’№…\xa0", 25)
_WESTERN = "éèàçäöüßñáíóúëêôâãõåøæïîìòùûýðþœšž‘’“”«»–—…€£°\xa0"


def decode(data: bytes, path: Path, encoding: str | None = None) -> str:
    """`encoding` settles only what the bytes leave open: which 8-bit code page they are in."""
    certain = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if certain is None and b"\0" in data.rstrip(b"\0"):
        certain = _unmarked_utf16(data)
    name = certain or "utf-8"
    try:
        return data.decode(name).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeDecodeError as error:
        if certain or _is_partly_utf8(data):
            line = data[: error.start].decode(name, "replace").count("\n") + 1
            raise Refusal(
                _(
                    "{file}, line {line}: the text is damaged or mixes two encodings. Retype that "
                    "line and save the file as UTF-8."
                ).format(file=path.name, line=line)
            ) from None
    return data.decode(encoding or _code_page(data[:_SAMPLE]), "replace").rstrip("\0\x1a")


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:4000]
    for name, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) + high_bytes.count(4) > 0.8 * len(high_bytes):  # Latin, Cyrillic
            return name
    return None


def _is_partly_utf8(data: bytes) -> bool:
    text = data[:_SAMPLE].decode("utf-8", "replace")
    # Code-page text is valid UTF-8 by chance for a letter here and there, never for a word.
    return re.search("[а-яё]{3}|[a-z][à-ÿ][a-z]", text) is not None


def _code_page(data: bytes) -> str:
    # Cyrillic fills whole words with high bytes; a Western accent sits among ASCII letters.
    in_runs = sum(map(len, re.findall(rb"(?<![A-Za-z])[\x80-\xff]{2,}(?![A-Za-z])", data)))
    accents = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
    if in_runs > 2 * accents:
        pages, worth = ["cp1251", "cp866", "koi8-r", "mac-cyrillic"], _RUSSIAN
    else:
        pages, worth = ["cp1252", "mac-roman", "cp850"], dict.fromkeys(_WESTERN, 1)
    best = max(worth.values())
    counts = Counter(byte for byte in data if byte > 127)

    def score(page: str) -> float:
        letters = bytes(counts).decode(page, "replace")
        total = sum(
            worth.get(letter.lower(), -best) * count * (1 if letter == letter.lower() else 0.9)
            for letter, count in zip(letters, counts.values(), strict=True)
        )
        # Windows is by far the likeliest, and a letter or two cannot outweigh that.
        return total + abs(total) / 10 + best if page == pages[0] else total

    return max(pages, key=score)
