import json
import time
import urllib.request
from contextlib import ExitStack

import pytest

from larpbadge import language
from larpbadge.desk import server
from larpbadge.desk.checkin import gate
from larpbadge.usb import ports
from larpbadge.usb.install import prepare
from larpbadge.virtual.device import VirtualBadge
from tests.gate import conftest as desk

game = desk.game

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """The flash of a badge that has the firmware and no game."""
    with VirtualBadge(tmp_path_factory.mktemp("prepared"), seed=1) as badge:
        prepare(badge.direct_port)
        return badge.snapshot()


class Table:
    """A running desk, and a hub into which virtual badges are plugged."""

    def __init__(self, game, folder, flash, stack):
        self.game, self.hub = game, []
        self._folder, self._flash, self._stack = folder, flash, stack
        self._made = 0

    def open(self):
        self.page = self._stack.enter_context(server.Desk(self.game.path)).page

    def badge(self):
        self._made += 1
        badge = VirtualBadge(self._folder / f"badge{self._made}", seed=self._made)
        self._stack.enter_context(badge).restore(self._flash)
        return badge

    def plug(self, badge=None):
        badge = badge or self.badge()
        self.hub.append(badge.direct_port)
        return badge

    def call(self, action, **body):
        request = urllib.request.Request(
            f"{self.page.url}api/{action}", json.dumps(body).encode(), {"X-Token": self.page.token}
        )
        with DIRECT.open(request) as answer:
            return json.load(answer)

    def settled(self, count=None):
        """The badges' cards, once each has been noticed and nothing is in progress."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            cards = self.call("state")["badges"]
            noticed = len(cards) == (len(self.hub) if count is None else count)
            if noticed and not any(card["work"] for card in cards):
                return cards
            time.sleep(0.02)
        raise TimeoutError(cards)

    def do(self, action, badge, **body):
        self.settled()
        self.call(action, port=badge.direct_port, **body)
        return next(card for card in self.settled() if card["port"] == badge.direct_port)

    def answer(self, badge, card, choice=0):
        return self.do("answer", badge, question=card["question"]["id"], choice=choice)

    def people(self):
        return {person["name"]: person for person in self.call("state")["people"]}


@pytest.fixture
def table(game, prepared, tmp_path, monkeypatch):
    language.use(None)
    monkeypatch.setenv("LARPBADGE_GAMES", str(tmp_path / "games"))
    with ExitStack() as stack:
        table = Table(game, tmp_path, prepared, stack)
        monkeypatch.setattr(ports, "attached", lambda *_: list(table.hub))
        monkeypatch.setattr(gate, "_SCAN", 0.02)
        table.open()
        yield table
