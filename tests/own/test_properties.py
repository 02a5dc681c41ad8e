"""Random rule files: no crash, and one result on the host and under MicroPython."""

import contextlib
import json
import os
import re
import subprocess
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from larpbadge import bundle
from larpbadge.errors import Refusal
from larpbadge.games.own.printed.svg import svg
from larpbadge.games.own.printed.wording import Wording
from larpbadge.games.own.timeline import read_timeline
from larpbadge.virtual.interpreter import micropython
from tests.own.invent import invent, story
from tests.own.timelines import TIMELINES
from tests.own.trial import character, read, trial


def recorded(rules, text, roster, beside=""):
    """What MicroPython is given, and the bodies that `try` had."""
    played = trial(rules, roster, beside)
    bodies = []
    for _ in played.play(read_timeline(text, rules, bool(beside))):
        bodies.append((len(played.ops) - 1, played.body))
    given = [rules.data.decode(), character(rules, roster), played.rules.settings, played.ops]
    return given, bodies


def agree(games):
    done = subprocess.run(
        [micropython(), Path(__file__).with_name("on_micropython.py")],
        input="".join(json.dumps(given, ensure_ascii=False) + "\n" for given, _ in games),
        env=os.environ | {"MICROPYPATH": str(bundle.FIRMWARE.parent)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    for (_, bodies), line in zip(games, done.stdout.splitlines(), strict=True):
        theirs = json.loads(line)
        for place, body in bodies:
            assert theirs[place] == json.loads(json.dumps(body))


def test_the_rulebooks_hold_under_micropython():
    agree(
        [
            recorded(read(each.rules), "\n".join(line for line, _ in each.lines), each.roster)
            for each in TIMELINES
        ]
    )


def sound(rules, roster, beside, bodies):
    engine = trial(rules, roster, beside).rules
    for _, body in bodies:
        seen = engine.look(body)
        assert seen.holds("dead") == ("dead" in body)
        assert not seen.due.keys() & seen.held.keys()
        assert seen.own.get("alarm", "") in ("", *seen.due)


@pytest.mark.parametrize("files", [25, pytest.param(2000, marks=pytest.mark.soak)])
def test_random_rule_files(files):
    games = []
    for seed in range(files):
        luck, beside = Random(seed), "both" if seed % 3 == 0 else ""
        text, rules = invent(seed, beside)
        roster = luck.choice([{}, {"medic": "yes"}, {"monster": "yes"}, {"c0": 2}])
        try:
            games.append(recorded(rules, story(rules, luck, 30), roster, beside))
            sound(rules, roster, beside, games[-1][1])
            ElementTree.fromstring(svg(rules))
            words = Wording(rules)
            assert all(map(words.action, rules.actions.values()))
            assert "[" not in "".join(map(words.life_of, rules.conditions))
        except Exception as error:
            error.add_note(f"seed {seed}:\n{text}")
            raise
    agree(games)


@pytest.mark.parametrize("files", [100, pytest.param(5000, marks=pytest.mark.soak)])
def test_a_mangled_file_is_read_or_refused(files):
    texts = [invent(seed, "both")[0] for seed in range(5)] + [each.rules for each in TIMELINES[::3]]
    strays = [
        "",
        "[",
        "]",
        '"',
        "=",
        "{",
        "(",
        ")",
        ":",
        ";",
        ",",
        "%",
        "-",
        "0",
        "99999999",
        "1.5",
    ]
    strays += ["if", "max", "dead", "true", "[]", "²", "d0", "amount", "\n", "of", "min", "{a=1}"]
    for seed in range(files):
        luck = Random(seed)
        words = re.findall(r"\w+|\W", luck.choice(texts))
        for _ in range(luck.randint(1, 3)):
            words[luck.randrange(len(words))] = luck.choice(strays + luck.sample(words, 9))
        with contextlib.suppress(Refusal):
            rules = read("".join(words), "both")
            svg(rules)
            if rules.actions:
                recorded(rules, story(rules, luck, 8), {}, "both")
