"""Which characters the badge can draw."""

from functools import cache

from larpbadge import bundle
from larpbadge.language import _

_FONT = bundle.FIRMWARE / "screen" / "fonts" / "main.bin"


@cache
def _charset() -> frozenset[str]:
    font = _FONT.read_bytes()
    length = int.from_bytes(font[2:4], "little")
    return frozenset(font[4 : 4 + length].decode("utf-8"))


def glyph_warning(text: str) -> str | None:
    lacking = " ".join(dict.fromkeys(each for each in text if each not in _charset()))
    if not lacking:
        return None
    return _(
        "the badge's font lacks {lacking} and will show ? instead. Respell it if that matters."
    ).format(lacking=lacking)
