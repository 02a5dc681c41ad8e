"""Mistakes are gathered and told together, so that one round of editing fixes a file."""

from collections.abc import Iterable

from larpbadge.errors import Refusal
from larpbadge.language import _, ngettext
from larpbadge.tables.text import nearest, quote


class Mistake(Exception):
    """What is wrong with one value, and the fix. Whoever catches it adds the place."""


class Mistakes:
    def __init__(self, source: str, ending: str = "") -> None:
        self.source = source
        self._ending = ending
        self._found: list[tuple[tuple[int, int], str]] = []

    def add(self, place: str, message: object, row: int = 0, column: int = 0) -> None:
        self._found.append(((row, column), f"  {place}: {message}" if place else f"  {message}"))

    def refuse_if_any(self) -> None:
        if not self._found:
            return
        count = len(self._found)
        heading = ngettext(
            "{source} has {count} mistake to fix:", "{source} has {count} mistakes to fix:", count
        ).format(source=self.source, count=count)
        self._found.sort(key=lambda found: found[0])
        raise Refusal("\n".join([heading, *(line for _, line in self._found)]) + self._ending)


def did_you_mean(text: str, choices: Iterable[str], count: int = 1) -> str:
    """A sentence to append, or nothing."""
    near = ", ".join(map(quote, nearest(text, choices, count)))
    return near and _(" Did you mean {near}?").format(near=near)


def newer_format(name: str) -> Refusal:
    return Refusal(
        _(
            "{name} was made by a newer larpbadge. Update larpbadge; nothing has been changed."
        ).format(name=name)
    )
