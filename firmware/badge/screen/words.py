"""The badge's words: `languages/<language>/<section>.txt`, a `key=text` on each line.

A key that starts with @ names a screen and gives its title; > marks an option; | separates items.
A section stays in RAM as the file's own bytes, a third of what a dict of it would take.
"""

_FOLDER = __file__.rsplit("/", 1)[0] + "/languages/"

language = ""
_name = ""
_common = b""
_section = b""


def _read(name: str) -> bytes:
    with open("%s%s/%s.txt" % (_FOLDER, language, name), "rb") as file:
        return b"\n" + file.read()


def use(wanted: str, section: str) -> None:
    global language, _name, _common, _section
    if wanted != language:
        language, _name = wanted, ""
        _common = _read("common")
    if section != _name or not _section:
        _name, _section = section, b""
        _section = _read(section)


def release() -> None:
    """A view that is built has its words. `say` reads the section again if it must."""
    global _section
    _section = b""


def say(key: str, *values: object) -> str:
    needle = b"\n" + key.encode() + b"="
    for words in (_section, _common):
        start = words.find(needle)
        if start >= 0:
            text = words[start + len(needle) : words.find(b"\n", start + 1)].decode()
            return text % values if values else text
    if _section:
        raise KeyError(key)
    use(language, _name)
    return say(key, *values)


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
    return item("span", unit) % (seconds // (1, 60, 3600)[unit])
