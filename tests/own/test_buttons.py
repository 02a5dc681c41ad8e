"""What `try` says is what a badge does, worked by its buttons."""

from random import Random

import pytest

from larpbadge.games.own.timeline import Trial, on_the_host, read_timeline
from tests.own.hands import anna, status, take
from tests.own.invent import invent, story
from tests.own.timelines import TIMELINES, check
from tests.own.trial import character, read

SAMPLE = (0,)  # the rest are left to `make soak`


def _play(player, timeline):
    """False if chance gave another result. Presses take time, which makes later deadlines late."""
    rules, badge = read(timeline.rules), player.badge
    texts, expectations = zip(*timeline.lines, strict=True)
    lines = read_timeline("\n".join(texts), rules, False)
    start, late = badge.now, 0
    for line, expected, following in zip(lines, expectations, [*lines[1:], None], strict=True):
        just_before = not line.keys and following and following.at == line.at + 1
        player.wait(max(0, start + line.at + (-5 if just_before else late + 2) - badge.now))
        refused = bool(line.keys) and not take(player, rules, line)
        if line.keys:
            late = max(late, badge.now - start - line.at)
        if line.wanted and line.wanted not in player.text:
            return False
        check(expected, status(player) | {"refused": refused})
    return True


@pytest.mark.parametrize(
    "timeline",
    [
        pytest.param(each, id=each.book, marks=() if number in SAMPLE else pytest.mark.soak)
        for number, each in enumerate(TIMELINES)
    ],
)
def test_the_rulebooks(stage, timeline):
    players = (anna(stage, timeline.rules, timeline.roster, seed=seed) for seed in range(1, 20))
    assert any(_play(player, timeline) for player in players)


class SameDice:
    """Gives `try` the seeds that the badge drew."""

    def __init__(self, events):
        seeds = [event["ops"][0][1]["seed"] - 1 for event in events if event["ops"][0][0] == "own"]
        self.bytes = [byte for seed in seeds for byte in seed.to_bytes(3)]

    def randrange(self, _limit):
        return self.bytes.pop(0)


def _as_timeline(events, until):
    zero = events[0]["t"]
    lines = [(e["t"], f"{e['label']} {e.get('amount', '')}") for e in events[1:]] + [(until, "")]
    return "\n".join(f"{(t - zero) // 60}:{(t - zero) % 60:02} {said}" for t, said in lines)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 61))]
)
def test_a_random_rule_file(stage, seed):
    luck, beside = Random(seed), "both" if seed % 3 == 0 else ""
    text, rules = invent(seed, beside)
    roster = luck.choice([{}, {"medic": "yes"}, {"c0": 2}])
    player = anna(stage, text, roster, beside or "own")
    start = player.badge.now
    for line in read_timeline(story(rules, luck, 10), rules, bool(beside)):
        player.wait(max(0, start + line.at - player.badge.now))
        if line.keys:
            take(player, rules, line)
    reading = player.reading()
    events = player.events("rules", "action")
    engine = on_the_host(rules, character(rules, roster), reading.load["settings"])
    lines = read_timeline(_as_timeline(events, reading.saved.now), rules, bool(beside))
    *_, last = entries = list(Trial(engine, SameDice(events)).play(lines))
    assert not any(entry["refused"] for entry in entries), text
    assert status(player) == {key: last[key] for key in ("counters", "conditions", "dead")}, text
