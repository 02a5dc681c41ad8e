"""The badge's words: `<folder>/words/<language>/<section>.txt`, a `key=text` on each line.

A key that starts with @ names a screen and gives its title; > marks an option; | separates items.
A section is searched on flash, a piece at a time, so the words of its busiest screen come first.
What it lacks is looked for in the shell's `common` and `language`.

`language.txt` says what the firmware must know of a language:
  name       its name for itself
  alphabet   `latin` or `cyrillic`: the glyphs to keep in RAM
  plural     which item `count` takes: a digit for each of 0 to 19, then | and one for each last
             digit of a larger number. 110 to 119 count as 10 to 19.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader
    from typing import Sequence

RESIDENT = True

PACKAGE = __file__.rsplit("/", 2)[0]
_PIECE = const(640)  # longer than any line
FALLBACK = "en"  # for a section that a language lacks, and for a badge with no game

language = alphabet = ""
_folder = _name = ""
_common: "list[BufferedReader]" = []
_section: "BufferedReader"
_piece = bytearray(b"\n" + bytes(_PIECE))  # one for all searches, or they would litter the heap
_after_newline = memoryview(_piece)[1:]
_pairs: "Sequence[Sequence[str]]" = ()
_renames: "list[tuple[str, str]]" = []


def open_section(folder: str, name: str, wanted: str) -> "BufferedReader":
    path = "%s/%s/words/%s/%s.txt"
    try:
        return open(path % (PACKAGE, folder, wanted, name), "rb")
    except OSError:
        return open(path % (PACKAGE, folder, FALLBACK, name), "rb")


def use(wanted: str, folder: str, name: str) -> None:
    """Choose the language, and the section that `say` looks in."""
    global language, alphabet, _folder, _name, _common, _section
    if wanted != language:
        language, _name = wanted, ""
        _common = [
            open_section("shell", "common", wanted),
            open_section("shell", "language", wanted),
        ]
        alphabet = common("alphabet")
    if name != _name or folder != _folder:
        _folder, _name, _section = folder, name, open_section(folder, name, language)


def rename(pairs: "Sequence[Sequence[str]]") -> None:
    """From now on say the game's own name for each of these words or phrases."""
    global _pairs, _renames
    if pairs != _pairs:
        from badge.screen.terms import spellings

        _pairs, _renames = pairs, spellings(pairs)


def _finished(text: str, values: "tuple[object, ...]") -> str:
    if _renames:
        from badge.screen.terms import replaced

        text = replaced(text, _renames)
    return text % values if values else text


class section:
    """`with section(folder, name):` says the words of another section for a moment."""

    def __init__(self, folder: str, name: str) -> None:
        self._wanted, self._before = (folder, name), (_folder, _name)

    def __enter__(self) -> None:
        use(language, *self._wanted)

    def __exit__(self, *_: object) -> None:
        use(language, *self._before)


def find(file: "BufferedReader", key: str) -> "str | None":
    needle, at = b"\n" + key.encode() + b"=", 0
    while True:
        file.seek(at)
        size = 1 + file.readinto(_after_newline)
        start = _piece.find(needle, 0, size)
        end = _piece.find(b"\n", start + 1, size)
        if 0 <= start < end:
            return _piece[start + len(needle) : end].decode()
        if size <= _PIECE:
            return None
        at += _piece.rfind(b"\n")


def common(key: str, *values: object) -> str:
    """A word of the frame around every screen, which no section overrides."""
    for file in _common:
        text = find(file, key)
        if text is not None:
            return _finished(text, values)
    raise KeyError(key)


def say(key: str, *values: object) -> str:
    text = find(_section, key)
    return common(key, *values) if text is None else _finished(text, values)


def item(key: str, index: int) -> str:
    return say(key).split("|")[index]


def count(key: str, number: int) -> str:
    """A number with its noun, in the language's plural form."""
    under_twenty, by_last_digit = common("plural").split("|")
    if number < 20 or 10 <= number % 100 < 20:
        form = under_twenty[number % 100]
    else:
        form = by_last_digit[number % 10]
    forms = say(key).split("|")
    return forms[min(int(form), len(forms) - 1)] % number  # the fallback may have fewer forms


def clock(seconds: int) -> str:
    if seconds < 100 * 60:
        return "%d:%02d" % divmod(seconds, 60)
    return "%d:%02d:%02d" % (seconds // 3600, seconds // 60 % 60, seconds % 60)


def span(seconds: int) -> str:
    """A length of time in its largest unit."""
    in_seconds, in_minutes, in_hours = common("span").split("|")
    if seconds < 2 * 60:
        return in_seconds % seconds
    return in_minutes % (seconds // 60) if seconds < 100 * 60 else in_hours % (seconds // 3600)
