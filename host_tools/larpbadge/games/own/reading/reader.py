"""The sections of rules.toml to compiled rules."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from badge.games.own.keys import DEAD
from badge.games.own.types import Action, Chance, Condition, Counter, Result, Step, Value
from larpbadge.game import options
from larpbadge.game.toml_file import Keys, Table, TomlFile
from larpbadge.games.own.reading import names
from larpbadge.games.own.reading.labels import Labels, rows
from larpbadge.games.own.reading.names import Scope, is_word
from larpbadge.games.own.reading.sentence import (
    LARGEST,
    Sentence,
    read_number,
    read_test,
    read_time,
)
from larpbadge.games.own.reading.steps import read_steps
from larpbadge.games.own.rules import MONSTER, Role, Rules, mentions
from larpbadge.language import _, pgettext
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import clean, quote

MOST = {"counter": 16, "condition": 48, "action": 64, "role": 16, "chance": 12}
MOST_CARDS = 4
MOST_RESULTS = 12
LONGEST_NAME = 32
COMING_BACK = "back"  # the key of a dead monster's wait; other keys have three letters
CHANCES = ("die", "bag", "card")
SECTIONS = ("counter", "condition", "action", "role", *CHANCES, "monsters")

_MONSTERS_WAIT = 300
_switch = options.Switch().read
Readers = Mapping[str, Callable[[object], object]]
Given = dict[str, Any]  # a section's values, each of the type that its reader gives


@dataclass(frozen=True)
class Entry:
    """One [section.name]."""

    section: str
    name: str
    key: str
    table: Table

    @property
    def at(self) -> Keys:
        return self.section, self.name


class Reader:
    def __init__(self, file: TomlFile, labels: Labels, has_wounds: bool) -> None:
        self.file, self.labels = file, labels
        self.scope = Scope(has_wounds)
        self.rules = Rules()
        self.places: dict[tuple[str, str], Keys] = {}  # by kind and key
        self.warns: dict[str, bool] = {}  # where the master has said whether a timer does harm
        self._steps = partial(read_steps, scope=self.scope)
        self._test = partial(read_test, scope=self.scope)

    def read(self, document: Table) -> Rules:
        entries = {kind: self._declare(kind, document) for kind in MOST}
        self._built_in()
        for kind, some in entries.items():
            for entry in some:
                if isinstance(label := entry.table.get("label"), str):
                    self.scope.alias(kind, label, entry.key)
        for kind, read in (
            ("role", self._role),
            ("counter", self._counter),
            ("condition", self._condition),
            ("chance", self._chance),
            ("action", self._action),
        ):
            for entry in entries[kind]:
                read(entry)
        self.rules.conditions.setdefault(DEAD, {"key": DEAD, "name": DEAD, "label": ""})
        self._monsters(document.get("monsters", {}))
        return self.rules

    # Names come first, so that a sentence may use one from further down.

    def _declare(self, kind: str, document: Table) -> list[Entry]:
        found = []
        for section in CHANCES if kind == "chance" else (kind,):
            tables = document.get(section, {})
            if not isinstance(tables, dict) or not all(
                isinstance(t, dict) for t in tables.values()
            ):
                self.file.wrong(
                    (section,),
                    _("give each its own name in the heading, like {heading}.").format(
                        heading=f"[{section}.my_name]"
                    ),
                )
                continue
            found += [(section, name, table) for name, table in tables.items()]
        counted = [each for each in found if not (kind == "condition" and is_word(each[1], "dead"))]
        if len(counted) > MOST[kind]:
            section, name, _table = counted[MOST[kind]]
            self.file.wrong(
                (section, name),
                _("a badge holds {most} of these, and there are {count}. Remove some.").format(
                    most=MOST[kind], count=len(counted)
                ),
            )
            self.file.refuse_if_wrong()
        keys = names.short_keys([name for _section, name, _table in found])
        entries = []
        for section, name, table in found:
            key = name if kind == "role" else keys[name]
            for built_in, of_kind in ((DEAD, "condition"), (MONSTER, "role")):
                key = built_in if kind == of_kind and is_word(name, built_in) else key
            entry = Entry(section, name, key, table)
            if problem := self._name_problem(kind, entry):
                self.file.wrong(entry.at, problem)
                continue
            self.scope.add(kind, name, key)
            self.places[kind, key] = entry.at
            if kind == "counter" and "max" not in table:
                self.scope.without_max.add(key)
            entries.append(entry)
        return entries

    def _name_problem(self, kind: str, entry: Entry) -> str:
        name = entry.name
        if len(name) > LONGEST_NAME or not re.fullmatch(r"[^\W\d_][\w '’-]*", name):
            return _(
                "a name begins with a letter, and has up to {longest} letters, digits, _ or "
                "spaces. Put anything else in its label."
            ).format(longest=LONGEST_NAME)
        if kind in ("chance", "action"):
            rivals, reserved = [kind], []
        else:
            rivals, reserved = ["counter", "condition", "role"], [*names.RESERVED, "respawn"]
            reserved += [word for word in (DEAD, MONSTER) if word != entry.key]
        if any(is_word(name, word) for word in reserved):
            return _("{name} is a word of the rules themselves. Choose another name.").format(
                name=quote(name)
            )
        if (kind, entry.key) in self.places or any(self.scope.find(k, name) for k in rivals):
            return _("the name {name} is already taken. Choose another.").format(name=quote(name))
        return ""

    def _built_in(self) -> None:
        for kind, word in (("condition", DEAD), ("role", MONSTER)):
            self.scope.names[kind].append(names.WORDS[word].label())
            for spelling in names.WORDS[word].spellings():
                self.scope.alias(kind, spelling, word)

    def _given(self, entry: Entry, readers: Readers) -> Given:
        """Its values, with a label made from its name if it has none. False ones are left out."""
        given = self.file.read(entry.at, entry.table, {"label": self.labels.label, **readers})
        if "label" not in entry.table:
            plain = clean(entry.name.replace("_", " "))
            try:
                given["label"] = self.labels.label(plain[:1].upper() + plain[1:])
            except Mistake as mistake:
                self.file.wrong(entry.at, f"{mistake} " + _('Or add label = "…".'))
        given.setdefault("label", entry.name)
        return {key: value for key, value in given.items() if value is not False}

    def _role(self, entry: Entry) -> None:
        self.rules.roles[entry.key] = Role(entry.key, self._given(entry, {})["label"])

    def _counter(self, entry: Entry) -> None:
        bound = partial(read_number, scope=self.scope, subject=entry.key)
        readers: Readers = {
            "start": options.Number(-LARGEST, LARGEST).read,
            "min": bound,
            "max": bound,
            **dict.fromkeys(("hidden", "private", "keep"), _switch),
        }
        defaults = {"key": entry.key, "name": entry.name, "start": 0, "min": 0, "max": LARGEST}
        counter = cast(Counter, defaults | self._given(entry, readers))
        for side in ("min", "max"):
            if list(mentions(counter.get(side), "min", "max")):
                self.file.wrong(
                    (*entry.at, side), _("a bound cannot use min or max. Use start, or a counter.")
                )
                counter["min"], counter["max"] = 0, LARGEST
        low, high = counter["min"], counter["max"]
        if (isinstance(low, int) and counter["start"] < low) or (
            isinstance(high, int) and counter["start"] > high
        ):
            self.file.wrong(
                (*entry.at, "start"), _("start must lie between min and max. Change one of them.")
            )
        self.rules.counters[entry.key] = counter

    def _lasts(self, value: object) -> Value:
        lasts = read_time(value, self.scope)
        if lasts == 0 and not re.search("[0-9]", str(value)):
            raise Mistake(_("for a condition with no timer, leave this line out."))
        return lasts

    def _condition(self, entry: Entry) -> None:
        readers: Readers = {
            "text": self.labels.text,
            "while": self._test,
            "starts_when": self._test,
            "lasts": self._lasts,
            **dict.fromkeys(("then", "on_start", "on_end"), self._steps),
            **dict.fromkeys(("repeats", "hidden"), _switch),
            "warn": lambda value: self.warns.setdefault(entry.key, _switch(value)),
        }
        given = self._given(entry, readers)
        given.pop("warn", None)
        if "text" in given:
            given["rows"] = rows(given["text"])
        if "while" in given and "starts_when" in given:
            self.file.wrong((*entry.at, "starts_when"), _("use while or starts_when, not both."))
        for key in ("then", "repeats"):
            if key in given and "lasts" not in entry.table:
                self.file.wrong(
                    (*entry.at, key), _('this needs a timer. Add one, like lasts = "15 min".')
                )
        if entry.key == DEAD:
            given.pop("hidden", None)
            if "label" not in entry.table:
                given["label"] = ""  # the badge has its own word, in each language
        # Death never ends by itself, so for it `while` means no more than `starts_when`.
        follows = "while" in given and entry.key != DEAD
        tests = [given.pop(key) for key in ("while", "starts_when") if key in given]
        if tests:
            self.rules.triggers[entry.key] = {
                "key": entry.key,
                "test": tests[0],
                "follows": follows,
            }
        if follows:
            given["follows"] = True
        self.rules.conditions[entry.key] = cast(
            Condition, {"key": entry.key, "name": entry.name} | given
        )

    def _monsters(self, table: object) -> None:
        readers: Readers = {"back_after": self._lasts, "then": self._steps}
        given: Given = self.file.read(("monsters",), table, readers)
        self.places["condition", COMING_BACK] = ("monsters",)
        self.rules.triggers[COMING_BACK] = {
            "key": COMING_BACK,
            "test": ["and", ["role", MONSTER], ["holds", DEAD]],
            "follows": True,
        }
        self.rules.conditions[COMING_BACK] = {
            "key": COMING_BACK,
            "name": "coming_back",
            "label": self.labels.ours(lambda: pgettext("a dead monster", "Coming back")),
            "follows": True,
            "monsters": True,
            "lasts": given.get("back_after", _MONSTERS_WAIT),
            "then": given.get("then", [["respawn"]]),
        }

    def _chance(self, entry: Entry) -> None:
        given = self._given(entry, {"results": partial(self._results, entry)})
        if "results" not in entry.table:
            self.file.wrong(entry.at, _results_example())
        cards = [each for each in self.rules.chances.values() if each["kind"] == "card"]
        if entry.section == "card" and len(cards) == MOST_CARDS:
            self.file.wrong(
                entry.at, _("a badge holds {most} cards. Make this a bag.").format(most=MOST_CARDS)
            )
        chance: Chance = {
            "key": entry.key,
            "label": given["label"],
            "kind": entry.section,
            "results": given.get("results", []),
        }
        self.rules.chances[entry.key] = chance

    def _results(self, entry: Entry, value: object) -> list[Result]:
        if not (isinstance(value, list) and value and all(isinstance(t, dict) for t in value)):
            raise Mistake(_results_example())
        if len(value) > MOST_RESULTS:
            raise Mistake(
                _("there may be {most} results at most. Join some.").format(most=MOST_RESULTS)
            )
        readers: Readers = {
            "label": self.labels.label,
            "count": partial(read_number, scope=self.scope),
            "do": self._steps,
        }
        results: list[Result] = []
        for number, table in enumerate(value, 1):
            at = (*entry.at, "results", number)
            given: Given = self.file.read(at, table, readers)
            if "label" not in table:
                self.file.wrong(at, _('give this result a label = "…".'))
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

    def _once(self, value: object) -> str | bool:
        if is_word(str(value), "life"):
            return "life"
        try:
            return _switch(value) and "game"
        except Mistake:
            raise options.misfit(value, _('true, or "life" for once in each life')) from None

    def _by(self, value: object) -> str:
        """The role's key, ":anyone" or ":master"."""
        text = options.Text().read(value)
        for word in ("anyone", "master"):
            if is_word(text, word) and not self.scope.find("role", text):
                return f":{word}"
        sentence = Sentence(text, self.scope)
        role = sentence.need_name("role")
        if not sentence.ended():
            raise Mistake(_("name one role. For another, write a second action."))
        return role

    def _spends(self, value: object) -> list[tuple[str, Value]]:
        """ "bandages", or "2 herbs, water"."""
        items = value if isinstance(value, list) else [value]
        costs: list[tuple[str, Value]] = []
        for item in ",".join(map(options.Text().read, items)).split(","):
            sentence = Sentence(item, self.scope)
            count = sentence.peek()
            counted = count.isascii() and count.isdigit() and len(count) <= len(str(LARGEST))
            sentence.at += counted
            costs.append((sentence.need_name("counter"), int(count) if counted else 1))
            if not sentence.ended():
                raise options.misfit(item, _('a counter, like "potions" or "2 potions"'))
        return costs

    def _action(self, entry: Entry) -> None:
        readers: Readers = {
            "text": self.labels.text,
            "group": self.labels.label,
            "when": self._test,
            "do": self._steps,
            "spends": self._spends,
            "once": self._once,
            "ask": self.labels.label,
            "up_to": options.Number(1, 99).read,
            "hidden": _switch,
            "by": self._by,
            "helper_label": self.labels.label,
            "helper_when": self._test,
            "helper_spends": self._spends,
            "helper_do": self._steps,
        }
        given = self._given(entry, readers)
        helper = {key: given.pop(key) for key in list(given) if key.startswith("helper_")}
        by = given.pop("by", None)
        if by == ":master":
            given["master"] = True
        elif by:
            role = self.rules.roles.get(by)
            given["by"] = "" if by == ":anyone" else role.label if role else str(by)
            label = helper.get("helper_label") or given["label"]
            gift: Action = {"key": entry.key, "label": label}
            tests: list[Value] = [] if by == ":anyone" else [["role", by]]
            tests += [helper["helper_when"]] if "helper_when" in helper else []
            _pay(gift, tests, helper.get("helper_spends", []), helper.get("helper_do", []))
            self.rules.gifts[entry.key] = gift
        if helper and "by" not in given and ("by" not in entry.table or by):
            self.file.wrong(
                (*entry.at, next(iter(helper))),
                _('say who the helper is, like by = "medic" or by = "anyone".'),
            )
        if "ask" in given:
            given.setdefault("up_to", 10)
        elif "up_to" in given and "ask" not in entry.table:
            self.file.wrong((*entry.at, "up_to"), _('add the question, like ask = "Damage".'))
        tests = [given.pop("when")] if "when" in given else []
        costs, steps = given.pop("spends", []), given.pop("do", [])
        action = cast(Action, {"key": entry.key} | given)
        _pay(action, tests, costs, steps)
        self.rules.actions[entry.key] = action
        self.rules.action_names[entry.key] = entry.name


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


def _results_example() -> str:
    results = (
        _('label = "White", count = 7, do = "hits + 1"'),
        _('label = "Red", count = 3'),
    )
    listed = ", ".join(f"{{ {result} }}" for result in results)
    return _("list what can come up, like results = [{listed}].").format(listed=listed)
