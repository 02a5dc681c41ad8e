"""Voids in random orders, against a replay of the whole journal. The flows run here on CPython."""

from random import Random

import pytest

from badge.body import pocket, wounds
from badge.body.events import change_body
from badge.body.passing import alarm, settle
from badge.body.state import LIMBS
from badge.screen import words
from badge.session import Session
from badge.settings import defaults
from badge.shell import master, void
from badge.store.backwards import newest_first
from badge.store.opening import open_journal

SETTINGS = defaults() | {"light_to_heavy": 70, "heavy_to_death": 100, "coma_to_death": 60}
OPS = [
    *(["light", limb] for limb in LIMBS[:2]),
    *([op, None] for op in ("heavy", "coma", "bandage", "medic", "pause", "resume", "revive")),
]


def replayed(events, who, now):
    undone = {event["of"] for event in events if "of" in event}
    done = []
    for event in reversed(events):
        at = event.get("at", event["t"]), event["n"]
        if event.get("action") == "spare":
            done.append((at, [["pause" if event["who"] == who else "resume", None]]))
        elif event["who"] == who and "ops" in event and event["n"] not in undone:
            if event["event"] == "pocket":  # it overrides what was entered for the dead
                kept = () if event["answer"] == "pause" else ("pause", "resume")
                done = [each for each in done if each[0] < at or each[1][0][0] in kept]
            done.append((at, event["ops"]))
    body = {}
    for (at, _), ops in sorted(done):
        for op, detail in ops:
            body = wounds.apply(body, at, op, detail, SETTINGS)
    return settle(body, now)


@pytest.mark.parametrize("games", [25, pytest.param(1000, marks=pytest.mark.soak)])
def test_a_void_leaves_the_body_as_if_the_action_had_never_been(tmp_path, games):
    voids = 0
    words.use("en", "shell", "history")
    for seed in range(games):
        chance = Random(seed)
        (tmp_path / str(seed)).mkdir()
        app = Session(open_journal(str(tmp_path / str(seed))), chance.randrange)
        load = {"settings": SETTINGS, "characters": [{"name": "A"}, {"name": "B"}]}
        app.record("checkin", {"load": load})
        for _ in range(25):
            app.now += chance.choice((0, 1, 20, 80))
            app.watch(chance.random() < 0.3)
            app.jump(master.MENU)
            events, luck = list(newest_first(app.journal)), chance.random()
            undone, who = {event.get("of") for event in events}, app.state["who"]
            open_ = [e for e in events if "was" in e and e["who"] == who and e["n"] not in undone]
            if luck < 0.25 and open_:
                void._void(app, chance.choice(open_))
                events = list(newest_first(app.journal))
                assert app.body == replayed(events, who, app.now), seed
                voids += 1
            elif luck < 0.32:
                master._change_character(app)
            elif luck < 0.6 and app.state["ask"]:
                at, _ = alarm(app.state["ask"][0])
                pocket.helped(app, chance.choice(("medic", "pause")), at - 1)
            else:
                change_body(app, "master", [chance.choice(OPS)], action="stop")
    assert voids > 3 * games
