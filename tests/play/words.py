"""The badge's words, as the host reads them."""

import re
from functools import cache

from larpbadge.bundle import FIRMWARE

LANGUAGES = tuple(sorted(path.name for path in (FIRMWARE / "shell" / "words").iterdir()))
PLACEHOLDER = re.compile(r"%\+?[ds]")

Words = dict[str, str]


@cache
def files(language: str) -> dict[tuple[str, str], Words]:
    """Each file's words, by the folder and section that a module's `WORDS` would name."""
    return {
        (path.parents[2].relative_to(FIRMWARE).as_posix(), path.stem): dict(
            line.split("=", 1) for line in path.read_text("utf-8").splitlines()
        )
        for path in sorted(FIRMWARE.rglob(f"words/{language}/*.txt"))
    }


@cache
def sections(language: str) -> dict[str, Words]:
    """Files of one name are joined, as a rule set's screens join the badge's own."""
    joined: dict[str, Words] = {}
    for (_, section), words in files(language).items():
        joined.setdefault(section, {}).update(words)
    return joined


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
    said = sections(language)
    words = said["common"] | said["ruleset"] | said[section]
    first, *rest = map(re.escape, PLACEHOLDER.split(words.get(">" + key) or words[key]))
    filled = [".+" if value is None else re.escape(str(value)) for value in values]
    filled += [".+"] * len(rest)
    return re.compile(first + "".join(map(str.__add__, filled, rest)))
