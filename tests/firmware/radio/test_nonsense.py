"""Frames that should not have come: broken, replayed, foreign, newer, or tagged and senseless."""

import copy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from badge import modules
from badge.radio import frames
from badge.radio.link import Link
from badge.screen import words
from badge.session import Session
from tests.firmware.radio.couples import act_of, couple, forge, gather, judge, key_of, listen
from tests.firmware.radio.nonsense import entries, headers, tagged
from tests.play.paired import Fighter, pair, play, search

FULL = [12, 18, 22, 18, 30, 43, 44, 0, 28]
_SEALED = {"value": 2, "shift": 0, "side": "armed", "stamp": [1, 0, 0], "seal": "0" * 20}
STAGES = {
    "a cell to open": ("single", {}),
    "a sealed cell": ("single", _SEALED | {"sealed": [[2], "salt"]}),
    "a sealed die": ("line", _SEALED | {"die": 3, "total": 5, "sealed": [[5, 0], "salt"]}),
    "throwing": ("classic", {}),
    "their feint": ("classic", {"sheet": FULL, "theirs": FULL[::-1], "my_move": False}),
    "their parry": ("classic", {"gold": ["disarm", False]}),
    "disarmed": ("classic", {"threat": ["disarm", True]}),
}
_SETTINGS = {"deadline": None, "suppress_health_check": [HealthCheck.function_scoped_fixture]}


class Antenna:
    def __init__(self):
        self.coming, self.send = [], lambda frame: None

    def receive(self):
        return self.coming.pop() if self.coming else None


@pytest.fixture(autouse=True)
def _no_collections(monkeypatch):
    """The radio's code asks for them often, and on CPython each walks the whole test run's heap."""
    monkeypatch.setattr("gc.collect", lambda: None)


@pytest.fixture(scope="module")
def states(_stage):
    """What a badge holds at the start of each kind of fight."""
    found = {
        activity: couple(_stage, activity, "Gold", "Boris")[0].reading().fold
        for activity in ("single", "line", "classic")
    }
    _stage.clear()
    return found


def session_in(state):
    app = Session(None, lambda limit: 0)
    app.real = app.state = copy.deepcopy(state)
    app.practice = {}  # so that events are folded and not saved
    return app


def build(app):
    found = app.route
    while isinstance(found, str):
        name, screen = modules.split(found)
        module = modules.load(name)
        words.use("en", *getattr(module, "WORDS", ("shell", "home")))
        found = getattr(module, screen)(app, *app.top.args)
    assert found.options


@pytest.mark.parametrize("examples", [100, pytest.param(2000, marks=pytest.mark.soak)])
def test_tagged_nonsense_raises_nothing_and_wounds_nobody(states, examples):
    @settings(max_examples=examples, **_SETTINGS)
    @given(st.sampled_from(list(STAGES)), st.lists(entries, min_size=1, max_size=6))
    def check(name, heard):
        follow(states, name, heard)

    check()


def follow(states, name, heard):
    activity, changes = STAGES[name]
    app, antenna = session_in(states[activity]), Antenna()
    app.act.update(changes)
    app.resume()
    app.link, key = Link(app, antenna), app.state["load"]["radio"].encode()
    me, other, code, _ = app.act["link"]
    for entry in heard:
        antenna.coming.append(frames.encode(key, (code, other, me, 0, 0, app.act["got"], entry)))
        app.link.work(0)
        build(app)
    assert set(app.practice) <= {"act"}
    assert not app.act.get("opened")


@settings(max_examples=50, **_SETTINGS)
@given(st.lists(st.tuples(headers, st.integers(0, 3), entries), max_size=5))
def test_nor_does_it_begin_a_fight(states, heard):
    app, antenna = session_in(states["line"] | {"act": None}), Antenna()
    app.go("shell.pair.find", "line", "line", 0)
    app.link, key = Link(app, antenna), app.state["load"]["radio"].encode()
    app.link.work(0, "radio.search.Search")
    code, me = app.link.talk.call()[:2]
    for header, sender, entry in heard:
        to = (0, me, header[2])[header[0] % 3]
        antenna.coming.append(frames.encode(key, (code, me + sender, to, *header[3:], entry)))
        app.link.work(0, "radio.search.Search")
        build(app)
    assert not app.act


@pytest.mark.parametrize("name", ["a sealed cell", "throwing", "their feint"])
def test_a_sample_of_it_on_micropython(stage, name):
    activity, changes = STAGES[name]
    one, other = couple(stage, activity, "Gold", "Boris")
    other.badge.power(False)
    one.alter(act=changes)
    one.power_cut()

    @settings(max_examples=40, database=None, derandomize=True, **_SETTINGS)
    @given(entries)
    def hear(entry):
        one.badge.inject(forge(one, entry))
        one.wait(0.03)

    hear()
    assert one.badge.lit and one.reading().fold["body"] == {}


def test_malformed_foreign_and_newer_frames_change_nothing(stage):
    one, other = couple(stage, "classic", "Anna", "Anna")
    other.badge.power(False)
    key, row = key_of(one), ["row", 0, 12]
    good, (me, them, code, _) = forge(one, row), act_of(one)["link"]
    flash = one.badge.snapshot()
    for raw in (
        *(b"", good[:-1], good[:20] + b"0" + good[21:], bytes(1470)),
        tagged(good[:-8], b"another game"),
        tagged(b"LB\2" + good[3:-8], key),
        forge(one, row, sender=them + 1),
        forge(one, row, to=me + 1),
        forge(one, row, sender=me, to=them),
        forge(one, row, code=code + 128),  # from a practice
        forge(one, row, number=1),
        forge(one, row, held=1),
        forge(one, ["seal", "0" * 20]),
        forge(one, ["row", 0, 12.0]),
        forge(one, ["row", -1, 12]),
        forge(one, ["feint", "left_hand", [0], 1]),
        forge(one, ["parry", False]),
        forge(one, ["after", True]),
    ):
        one.badge.inject(raw)
        one.wait(0.03)
        assert one.badge.snapshot() == flash, raw
    one.badge.inject(good)
    one.wait(0.03)
    assert act_of(one)["theirs"][0] == 12


def test_replayed_frames_change_nothing_in_this_round_the_next_or_the_next_fight(stage):
    one, other = players = gather(stage, "Child", "Child")
    heard = listen(one)

    def replay():
        one.wait(0.5)
        flashes = [player.badge.snapshot() for player in players]
        for data in dict.fromkeys(frame.data for frame in heard):
            for player in players:
                player.badge.inject(data)
            one.wait(0.01)
        assert [player.badge.snapshot() for player in players] == flashes

    pair(one, other, "death_duel")
    for _ in range(2):
        for player in players:
            player.choose("Unarmed", "Send it")
        replay()
        for player in players:
            player.choose("Next round")
        replay()
    for player in players:
        player.back()
        player.choose("Fight", "Abandon it")
        player.home()
    pair(one, other, "single")
    replay()
    play(Fighter(one), Fighter(other))
    assert judge(one, other) == 0


def test_a_flood_does_not_stop_the_buttons(stage):
    (anna,) = gather(stage, "Anna")
    search(anna, "line")
    anna.badge.evaluate(
        "import sys\nsys.modules['badge.system.start'].app.board.radio.receive = lambda: b'noise'"
    )
    anna.choose("Cancel")
    assert anna.screen == "line/line"
