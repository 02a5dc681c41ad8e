"""The languages that the badge has, which a player steps through."""

import os

from badge.screen import words


def known() -> "list[str]":
    return sorted(os.listdir(words.PACKAGE + "/shell/words"))


def after(first: str, steps: int) -> str:
    codes = known()
    start = codes.index(first if first in codes else words.FALLBACK)
    return codes[(start + steps) % len(codes)]


def next_name() -> str:
    file = words.open_section("shell", "language", after(words.language, 1))
    name = words.find(file, "name")
    file.close()
    return name or ""
