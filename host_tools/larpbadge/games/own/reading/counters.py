"""What the roster can set for a character: [counter.NAME] and [role.NAME]."""

from functools import partial
from typing import cast

from badge.games.own.types import Counter
from larpbadge.game import options
from larpbadge.games.own.reading.entries import Entries, Entry, Readers, switch
from larpbadge.games.own.rules import Role, mentions
from larpbadge.games.own.sentences.sentence import read_number
from larpbadge.games.own.sentences.sums import LARGEST
from larpbadge.language import _


def read(entries: Entries) -> None:
    for entry in entries.of_kind["role"]:
        _role(entries, entry)
    for entry in entries.of_kind["counter"]:
        _counter(entries, entry)


def _role(entries: Entries, entry: Entry) -> None:
    entries.rules.roles[entry.key] = Role(entry.key, entries.given(entry, {})["label"])


def _counter(entries: Entries, entry: Entry) -> None:
    bound = partial(read_number, scope=entries.scope, subject=entry.key)
    readers: Readers = {
        "start": options.Number(-LARGEST, LARGEST).read,
        "min": bound,
        "max": bound,
        **dict.fromkeys(("hidden", "private", "keep"), switch),
    }
    defaults = {"key": entry.key, "name": entry.name, "start": 0, "min": 0, "max": LARGEST}
    counter = cast(Counter, defaults | entries.given(entry, readers))
    for side in ("min", "max"):
        if list(mentions(counter.get(side), "min", "max")):
            entries.file.wrong(
                (*entry.at, side), _("a bound cannot use min or max. Use start, or a counter.")
            )
            counter["min"], counter["max"] = 0, LARGEST
    low, high = counter["min"], counter["max"]
    if (isinstance(low, int) and counter["start"] < low) or (
        isinstance(high, int) and counter["start"] > high
    ):
        entries.file.wrong(
            (*entry.at, "start"), _("start must lie between min and max. Change one of them.")
        )
    entries.rules.counters[entry.key] = counter
