"""Paired play as the laptop sees it: in the report and in the demo."""

import json
import re
import time
from urllib.request import Request, urlopen

from larpbadge.gate import checkin, readback
from larpbadge.virtual.world import World
from scripts.demo_picture import demo
from tests.paper.games import new_game, report
from tests.play.paired import fight
from tests.play.player import Player

CAST = [{"name": "Anna", "level": "steel"}, {"name": "Boris", "level": "silver", "dodge": 1}]


def test_the_report_joins_both_sides_of_a_paired_duel(stage, tmp_path):
    game, world, players = new_game(tmp_path / "game", CAST), World(1), []
    for seed, row in enumerate(CAST):
        badge = stage.badge(seed=seed, world=world)
        badge.restore(stage.image(None, "t-display", None))
        checkin.check_in(game, row["name"], badge.direct_port)
        players.append(Player(badge))
    players[0].wait(2)
    fight(*players, "classic", seed=1)
    for player in players:
        readback.pull(game, player.badge.direct_port)

    _, book = report(game)
    (entry,) = book["Fights"]
    assert {entry["Character"], entry["Opponent"]} == {"Anna", "Boris"}
    totals = [player.events("duel")[0]["total"] for player in players]
    assert sorted(row["Total"] for row in book["Duel sheets"]) == sorted(totals)


class Page:
    """The calls that the demo's page makes. Its time is real, and can be skipped."""

    def __init__(self, address):
        self.address = address
        with urlopen(address) as page:
            self.token = re.search(r'name="token" content="([^"]+)"', page.read().decode())[1]

    def call(self, name, **asked):
        request = Request(f"{self.address}api/{name}", json.dumps(asked).encode())
        request.add_header("X-Token", self.token)
        request.add_header("Content-Type", "application/json")
        with urlopen(request) as answer:
            return json.load(answer)

    def press(self, buttons):
        for button in buttons:
            for badge in (0, 1):
                for down in (True, False):
                    self.call("button", badge=badge, button=button, down=down)

    def both_show(self, phrase):
        give_up = time.monotonic() + 30
        while time.monotonic() < give_up:
            texts = [" ".join(badge["texts"]) for badge in self.call("state")["badges"]]
            if all(phrase in text for text in texts):
                return True
            self.call("skip", seconds=1)
        raise AssertionError(texts)


def test_the_demos_badges_pair_and_its_switch_parts_them():
    with demo("--language", "en", "--seed", "1") as address:
        page = Page(address)
        assert page.both_show("The Line")
        page.press("abab")
        assert page.both_show("They see the same")
        page.press("b")
        assert page.both_show("Throw")
        page.call("part", parted=True)
        page.press("b")
        assert page.both_show("No answer yet")
        page.call("part", parted=False)
        assert page.both_show("hold B")
