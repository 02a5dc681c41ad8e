"""Badges with no chip: the firmware's screens, session and radio under CPython, on a lossy air.

They run some hundred times faster than virtual badges, for tests that need sixty badges or a
thousand fights. Nothing is drawn, and the journal is a list.
"""

import heapq
import itertools
import json
from importlib import import_module
from random import Random
from typing import Any
from unittest.mock import patch

from badge import modules
from badge.radio.link import Link
from badge.screen import words
from badge.screen.view import View
from badge.session import FIGHT, Session
from badge.settings import defaults
from badge.store.fresh import empty
from badge.store.state import fold
from tests.play.paired import Sight

KEY = "0" * 32
_NO_COLLECTIONS = patch("gc.collect", lambda: None)  # they would take nine tenths of the time
_STEP_MS = 50
_BUFFER = 2972  # bytes of frames that the chip holds unread
_CHARACTER = {"name": "Anna", "player": "", "adult": False, "fighter": False}
_CHARACTER |= {"armed": [9, 9, 8, 8, 8], "unarmed": [21, 21], "level": None, "line": 0}
# Loaded for good, since the badge would otherwise borrow them again at every use.
_BORROWED = ("body.wounds", "body.rules", "games.house.radio", "games.sword.line.radio")


class _Journal:
    folder = ""

    def __init__(self, load: dict[str, Any]) -> None:
        self.state: Any = empty() | {"load": load}
        self.mark: dict[str, int] = {}
        self.events: list[dict[str, Any]] = []

    def append(self, event: dict[str, Any]) -> None:
        self.events.append(json.loads(json.dumps(event | {"n": self.state["n"] + 1})))
        fold(self.state, self.events[-1])


class Air:
    def __init__(self, seed: int = 1, loss: float = 0, repeats: float = 0, delay_ms: int = 0):
        self.luck, self.loss, self.repeats, self.delay_ms = Random(seed), loss, repeats, delay_ms
        self.now = 0  # milliseconds
        self.badges: list[Bare] = []
        self.sent: list[bytes] = []
        self._order = itertools.count()

    def send(self, sender: "Bare | None", frame: bytes) -> None:
        self.sent.append(frame)
        luck = self.luck
        for badge in self.badges if sender is None or sender.in_range else ():
            if badge is not sender and badge.in_range and badge.session.link:
                for _ in range(1 + (luck.random() < self.repeats)):
                    if luck.random() >= self.loss:
                        at = self.now + 1 + luck.random() * self.delay_ms
                        heapq.heappush(badge.coming, (at, next(self._order), frame))

    def wait(self, seconds: float) -> None:
        with _NO_COLLECTIONS:
            for _ in range(round(seconds * 1000 / _STEP_MS)):
                self.now += _STEP_MS
                for badge in self.badges:
                    badge.work()


class Bare:
    def __init__(self, air: Air, settings: dict[str, Any] | None = None, **character: Any) -> None:
        for name in _BORROWED:
            import_module("badge." + name)
        air.badges.append(self)
        load = {"number": len(air.badges), "radio": KEY, "characters": [_CHARACTER | character]}
        load |= {"moves": [None], "ages": True}
        self.air, self._journal = air, _Journal(load | {"settings": defaults() | (settings or {})})
        self.in_range = self.lit = True
        self.presses = 0
        self.coming: list[tuple[float, int, bytes]] = []
        self._heard: list[bytes] = []
        self.power_cut()

    def power_cut(self) -> None:
        self.session = Session(self._journal, self.air.luck.randrange)
        if self.session.act:
            self.session.resume()
        self._build()

    def _build(self) -> None:
        session = self.session
        found: View | str = session.route
        while isinstance(found, str):
            name, function = modules.split(found)
            module = modules.load(name)
            if hasattr(module, "WORDS"):
                self._section = module.WORDS
                words.use("en", *module.WORDS)
            found = getattr(module, function)(session, *session.top.args)
        self.view = found
        if session.focus >= len(found.options):
            session.focus = 0

    def send(self, frame: bytes) -> None:
        self.air.send(self, frame)

    def receive(self) -> bytes | None:
        return self._heard.pop(0) if self._heard else None

    def work(self) -> None:
        """As the main loop does in one step of the air."""
        session, now = self.session, self.air.now
        session.now = now // 1000
        fighting = session.stack[1:] and session.stack[1].route == FIGHT and session.act
        needed = self.view.radio or (fighting and session.act.get("link"))
        if not (self.lit and (needed or (session.link and session.link.parting()))):
            session.link, self.coming, self._heard = None, [], []
            return
        session.link = session.link or Link(session, self)
        while self.coming and self.coming[0][0] <= now:
            *_, frame = heapq.heappop(self.coming)
            if sum(map(len, self._heard)) + len(frame) <= _BUFFER:
                self._heard.append(frame)
        for _ in range(_STEP_MS // 10):
            if session.link.work(now, self.view.radio):
                self._build()
            if not self._heard:
                break

    def glance(self) -> Sight:
        if not self.lit:
            self.lit = True
            self._build()
        view, fight = self.view, self.session.act or {}
        labels = [option.label for option in view.options]
        screen = f"{self._section[1]}/{view.name}"
        return Sight(screen, view.head, labels, bool(fight), bool(fight.get("link")))

    @property
    def text(self) -> str:
        view = self.view
        return " ".join([view.title, view.head, *view.lines])

    @property
    def number(self) -> int:
        return self.view.figure[1]

    @property
    def focus(self) -> str:
        return self.view.options[self.session.focus].label

    def press(self, button: str) -> None:
        session, option = self.session, self.view.options[self.session.focus]
        self.presses += 1
        if button == "a":
            session.focus = (session.focus + 1) % len(self.view.options)
        elif isinstance(option.target, str):
            session.go(option.target, *option.args)
        else:
            words.use("en", *self._section)  # all the badges share one module of words
            with _NO_COLLECTIONS:
                option.target(session, *option.args)
        if button != "a" or self.view.follows:
            self._build()

    def accept(self) -> None:
        self.press("b")

    def choose(self, *labels: str) -> None:
        """Press A until the option has the focus, then B. A label that ends in * is a start."""
        for label in labels:
            offered = self.glance().options
            found = [
                each
                for each in offered
                if each == label or (label.endswith("*") and each.startswith(label[:-1]))
            ]
            assert found, f"{label!r} is not among {offered}: {self.text}"
            while self.focus != found[0]:
                self.press("a")
            self.accept()

    def back(self) -> None:
        self.session.back()
        self._build()

    def wait(self, seconds: float) -> None:
        self.air.wait(seconds)

    def events(self, *names: str) -> list[dict[str, Any]]:
        return [event for event in self._journal.events if not names or event["event"] in names]
