"""Reading a rules text and playing it on the host, with no game folder."""

import random

import pytest

from badge.settings import defaults
from larpbadge.errors import Refusal
from larpbadge.games.own.reading import read_rules
from larpbadge.games.own.reading.labels import Labels
from larpbadge.games.own.timeline import Trial, on_the_host, read_timeline
from tests.own.timelines import Timeline, check


def read(text, beside=""):
    return read_rules(text, "rules.toml", Labels(), beside)


def mistakes(text, beside=""):
    with pytest.raises(Refusal) as caught:
        read(text, beside)
    return str(caught.value)


def character(rules, roster):
    roles = [name for name in roster if name in rules.roles or name == "monster"]
    counters = {name: value for name, value in roster.items() if name not in roles}
    return {"name": "Anna", "player": "", "counters": counters, "roles": roles}


def trial(rules, roster=None, beside="", seed=1):
    engine = on_the_host(rules, character(rules, roster or {}), defaults(beside or "own"))
    return Trial(engine, random.Random(seed))


def play(rules, text, roster=None, beside="", seed=1):
    return list(trial(rules, roster, beside, seed).play(read_timeline(text, rules, bool(beside))))


def holds(rules_text, story, roster=None, beside=""):
    """`story` is written as in `timelines`."""
    lines = Timeline("", {}, story).lines
    entries = play(read(rules_text, beside), "\n".join(line for line, _ in lines), roster, beside)
    for (_, expected), entry in zip(lines, entries, strict=True):
        check(expected, entry)
    return entries
