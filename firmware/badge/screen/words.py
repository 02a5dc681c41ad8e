"""The badge's words: `<folder>/words/<language>/<section>.txt`, a `key=text` on each line.

A key that starts with @ names a screen and gives its title; > marks an option; | separates items.
Only `common` stays in RAM. A flow's own section is searched on flash, a piece at a time,
so the words of its busiest screen come first.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PACKAGE = __file__.rsplit("/", 2)[0]
_PIECE = 1024  # longer than any line

language = ""
_name = ""
_common = b""
_section: "Any" = None


def _open(folder: str, name: str) -> "Any":
    return open("%s/%s/words/%s/%s.txt" % (_PACKAGE, folder, language, name), "rb")


def use(wanted: str, folder: str, section: str) -> None:
    global language, _name, _common, _section
    if wanted != language:
        language, _name = wanted, ""
        _common = b"\n" + _open("shell", "common").read(2 * _PIECE)
    if section != _name:
        _name, _section = section, _open(folder, section)


def _find(words: bytes, key: str) -> "str | None":
    needle = b"\n" + key.encode() + b"="
    start = words.find(needle)
    end = words.find(b"\n", start + 1)
    return words[start + len(needle) : end].decode() if 0 <= start < end else None


def common(key: str, *values: object) -> str:
    """A word of the frame around every screen, which no section overrides."""
    text = _find(_common, key)
    if text is None:
        raise KeyError(key)
    return text % values if values else text


def say(key: str, *values: object) -> str:
    at = 0
    while True:
        _section.seek(at)
        words = b"\n" + _section.read(_PIECE)
        text = _find(words, key)
        if text is not None:
            return text % values if values else text
        if len(words) <= _PIECE:
            return common(key, *values)
        at += words.rfind(b"\n")


def item(key: str, index: int) -> str:
    return say(key).split("|")[index]


def count(key: str, number: int) -> str:
    """A number with its noun. English has two forms; Russian has three, for 1, 2 and 5."""
    form = 0 if number == 1 else 1
    if language == "ru":
        last = 0 if 10 < number % 100 < 20 else number % 10
        form = 0 if last == 1 else 1 if 1 < last < 5 else 2
    return item(key, form) % number


def clock(seconds: int) -> str:
    if seconds < 6000:
        return "%d:%02d" % divmod(seconds, 60)
    return "%d:%02d:%02d" % (seconds // 3600, seconds // 60 % 60, seconds % 60)


def span(seconds: int) -> str:
    """A length of time in its largest unit."""
    unit = 0 if seconds < 120 else 1 if seconds < 6000 else 2
    return common("span").split("|")[unit] % (seconds // (1, 60, 3600)[unit])
