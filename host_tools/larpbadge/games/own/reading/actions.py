"""[action.NAME], and the helper's side of one that needs help."""

from functools import partial
from typing import cast

from badge.games.own.types import Action, Step, Value
from larpbadge.game import options
from larpbadge.games.own.reading.entries import Entries, Entry, Given, Readers, switch
from larpbadge.games.own.sentences.names import is_word
from larpbadge.games.own.sentences.sentence import Sentence
from larpbadge.games.own.sentences.sums import LARGEST
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake


def read(entries: Entries) -> None:
    for entry in entries.of_kind["action"]:
        _action(entries, entry)


def _once(value: object) -> str | bool:
    for word in ("life", "game"):
        if is_word(str(value), word):
            return word
    try:
        return switch(value) and "game"
    except Mistake:
        raise options.misfit(value, _('true, or "life" for once in each life')) from None


def _by(entries: Entries, value: object) -> list[str]:
    """The keys of the roles, of which one is enough; or only ":anyone" or ":master"."""
    items = value if isinstance(value, list) and value else [value]
    text = ", ".join(map(options.Text().read, items))
    for word in ("anyone", "master"):
        if is_word(text, word) and not entries.scope.find("role", text):
            return [f":{word}"]
    sentence = Sentence(text, entries.scope)
    roles = [sentence.need_name("role")]
    while sentence.take("or") or sentence.take_sign(","):
        roles.append(sentence.need_name("role"))
    if not sentence.ended():
        raise options.misfit(text, _('a role, like "medic" or "medic or priest"'))
    return roles


def _gift(entries: Entries, entry: Entry, roles: list[str], given: Given, helper: Given) -> None:
    """Also gives the action its `by`, which is the roles in words."""
    known = entries.rules.roles
    given["by"] = " / ".join(known[key].label if key in known else key for key in roles)
    tests: list[Value] = [["role", key] for key in roles]
    tests = [["or", *tests]] if tests[1:] else tests
    tests += [helper["helper_when"]] if "helper_when" in helper else []
    gift: Action = {"key": entry.key, "label": helper.get("helper_label") or given["label"]}
    _pay(gift, tests, helper.get("helper_spends", []), helper.get("helper_do", []))
    entries.rules.gifts[entry.key] = gift


def _spends(entries: Entries, value: object) -> list[tuple[str, Value]]:
    """ "bandages", or "2 herbs, water"."""
    items = value if isinstance(value, list) else [value]
    costs: list[tuple[str, Value]] = []
    for item in ",".join(map(options.Text().read, items)).split(","):
        sentence = Sentence(item, entries.scope)
        count = sentence.peek()
        counted = count.isascii() and count.isdigit() and len(count) <= len(str(LARGEST))
        sentence.at += counted
        costs.append((sentence.need_name("counter"), int(count) if counted else 1))
        if not sentence.ended():
            raise options.misfit(item, _('a counter, like "potions" or "2 potions"'))
    return costs


def _action(entries: Entries, entry: Entry) -> None:
    readers: Readers = {
        "text": entries.labels.text,
        "group": entries.labels.label,
        "when": entries.test,
        "do": entries.steps,
        "spends": partial(_spends, entries),
        "once": _once,
        "ask": entries.labels.label,
        "up_to": options.Number(1, 99).read,
        "hidden": switch,
        "by": partial(_by, entries),
        "helper_label": entries.labels.label,
        "helper_when": entries.test,
        "helper_spends": partial(_spends, entries),
        "helper_do": entries.steps,
    }
    given = entries.given(entry, readers)
    helper = {key: given.pop(key) for key in list(given) if key.startswith("helper_")}
    by = given.pop("by", None)
    if by == [":master"]:
        given["master"] = True
    elif by:
        _gift(entries, entry, [] if by == [":anyone"] else by, given, helper)
    if helper and "by" not in given and ("by" not in entry.table or by):
        entries.file.wrong(
            (*entry.at, next(iter(helper))),
            _('say who the helper is, like by = "medic" or by = "anyone".'),
        )
    if "ask" in given:
        given.setdefault("up_to", 10)
    elif "up_to" in given and "ask" not in entry.table:
        entries.file.wrong((*entry.at, "up_to"), _('add the question, like ask = "Damage".'))
    tests = [given.pop("when")] if "when" in given else []
    costs, steps = given.pop("spends", []), given.pop("do", [])
    action = cast(Action, {"key": entry.key} | given)
    _pay(action, tests, costs, steps)
    entries.rules.actions[entry.key] = action
    entries.rules.action_names[entry.key] = entry.name


def _pay(
    action: Action, tests: list[Value], costs: list[tuple[str, Value]], steps: list[Step]
) -> None:
    """What an action spends is one more test, and its first steps."""
    tests = tests + [[">=", ["count", key], count] for key, count in costs]
    steps = [["add", [key], -1, count, None] for key, count in costs] + steps
    if tests:
        action["when"] = ["and", *tests] if tests[1:] else tests[0]
    if steps:
        action["do"] = steps
