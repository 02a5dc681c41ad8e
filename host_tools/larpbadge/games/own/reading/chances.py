"""[die.NAME], [bag.NAME] and [card.NAME]."""

from functools import partial

from badge.games.own.types import Chance, Result
from larpbadge.games.own.reading.entries import Entries, Entry, Given, Readers
from larpbadge.games.own.sentences.sentence import (
    read_number,
)
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake

MOST_CARDS = 4
MOST_RESULTS = 12


def read(entries: Entries) -> None:
    for entry in entries.of_kind["chance"]:
        _chance(entries, entry)


def _chance(entries: Entries, entry: Entry) -> None:
    given = entries.given(entry, {"results": partial(_results, entries, entry)})
    if "results" not in entry.table:
        entries.file.wrong(entry.at, _results_example())
    cards = [each for each in entries.rules.chances.values() if each["kind"] == "card"]
    if entry.section == "card" and len(cards) == MOST_CARDS:
        entries.file.wrong(
            entry.at, _("a badge holds {most} cards. Make this a bag.").format(most=MOST_CARDS)
        )
    chance: Chance = {
        "key": entry.key,
        "label": given["label"],
        "kind": entry.section,
        "results": given.get("results", []),
    }
    entries.rules.chances[entry.key] = chance


def _results(entries: Entries, entry: Entry, value: object) -> list[Result]:
    if not (isinstance(value, list) and value and all(isinstance(t, dict) for t in value)):
        raise Mistake(_results_example())
    if len(value) > MOST_RESULTS:
        raise Mistake(
            _("there may be {most} results at most. Join some.").format(most=MOST_RESULTS)
        )
    readers: Readers = {
        "label": entries.labels.label,
        "count": partial(read_number, scope=entries.scope),
        "do": entries.steps,
    }
    results: list[Result] = []
    for number, table in enumerate(value, 1):
        at = (*entry.at, "results", number)
        given: Given = entries.file.read(at, table, readers)
        if "label" not in table:
            entries.file.wrong(at, _('give this result a label = "…".'))
        results.append(
            {
                "label": given.get("label", ""),
                "count": given.get("count", 1),
                "do": given.get("do", []),
            }
        )
    if all(isinstance(each["count"], int) and each["count"] <= 0 for each in results):
        raise Mistake(_("no result can come up. Give one a count of 1 or more."))
    return results


def _results_example() -> str:
    results = (
        _('label = "White", count = 7, do = "hits + 1"'),
        _('label = "Red", count = 3'),
    )
    listed = ", ".join(f"{{ {result} }}" for result in results)
    return _("list what can come up, like results = [{listed}].").format(listed=listed)
