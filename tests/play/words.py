"""The badge's words, as the host reads them."""

import re
from functools import cache

from larpbadge.bundle import FIRMWARE

LANGUAGES = ("en", "ru")
PLACEHOLDER = re.compile(r"%\+?[ds]")


@cache
def sections(language: str) -> dict[str, dict[str, str]]:
    return {
        path.stem: dict(line.split("=", 1) for line in path.read_text("utf-8").splitlines())
        for path in sorted(FIRMWARE.rglob(f"words/{language}/*.txt"))
    }


def screens() -> set[str]:
    """Every screen, as `Player.screen` names it.

    The states in `common` are the first screens of the hurt. The unhurt have the menu instead.
    """
    found = {
        f"{'hurt' if section == 'common' else section}/{key[1:]}"
        for section, words in sections("en").items()
        for key in words
        if key[0] == "@"
    }
    return found - {"hurt/unhurt"}


def label(language: str, section: str, key: str, *values: object) -> re.Pattern[str]:
    """Matches an option's label. A placeholder with no value, or with None, matches anything."""
    words = sections(language)["common"] | sections(language)[section]
    first, *rest = map(re.escape, PLACEHOLDER.split(words.get(">" + key) or words[key]))
    filled = [".+" if value is None else re.escape(str(value)) for value in values]
    filled += [".+"] * len(rest)
    return re.compile(first + "".join(map(str.__add__, filled, rest)))
