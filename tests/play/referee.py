"""A player at random, whose badge is judged after every press, wait and power cut.

The screen is held against `wound_model`, and the journal against what was already settled.
"""

import re
from collections import Counter
from math import inf
from random import Random
from typing import Any

from badge.store.fresh import empty
from badge.store.records import unseal
from badge.store.state import fold
from tests.firmware.faults.hands import read
from tests.play.paired import take
from tests.play.player import Player
from tests.play.wound_model import Event, Model, replay

_PEEK = """
import sys
app = sys.modules["badge.system.start"].app
session, view = app.session, app.ui.view
result = [
    session.now,
    session.real["n"],
    session.practice is not None,
    sys.modules["badge.screen.words"]._name + "/" + view.name,
    [option.label for option in view.options],
    len(session.stack) == 1,
]
"""
# Left to chance alone, a player would seldom get far. Any of these may be broken off at any step.
_ERRANDS = [
    *(("Wounds", "Light wound", limb) for limb in ("Left leg", "Left arm", "Not a limb")),
    ("Wounds", "Heavy wound", "Torso"),
    ("Wounds", "A result I heard", "4 Coma"),
    ("Wounds", "Aid", "Bandage is on"),
    ("Wounds", "Aid", "Healed"),
    ("Entered by mistake",),
    ("Pause", "Pause"),
    ("Resume the game",),
    ("Fight", "Armed", "Enter their result", "2 Light wound", "Entered by mistake"),
    ("The Line", "Throw", "Enter their total", "Theirs: 4"),
    ("The Line", "Abandon it", "Throw"),
    ("Dice duel", "Classic", "I start", "Throw"),
]
_STATES = {"Dead": "dead", "Dying": "dying", "Coma": "coma", "Heavy wound": "heavy"}
_STATES |= {"Light wound": "light", "Concussed": "concussed"}
_HOUSE_HARM = ("rest", "concussion", "light", "heavy", "coma")
_ENDS = ("fight", "duel", "line_end")
# What a player is shown once the outcome is known.
_VERDICTS = ("line/verdict", "house/exchanged", "duel/won", "duel/lost", "duel/draw")
_BEFORE_A_RESULT = ("hurt/pocket", "hurt/dead")
_THROWN = ("value", "cell", "die", "sheet")


class Referee(Player):
    def __init__(self, player: Player, tally: Counter[str]) -> None:
        super().__init__(player.badge)
        self.tally = tally
        self.journal: list[Event] = []
        self.state: Any = empty()
        self.owed: int | None = None  # the fight whose result must be taken
        self.die: int | None = None  # of a Line that has not been compared
        self.check()

    def press(self, button: str) -> None:
        super().press(button)
        self.tally["presses"] += 1
        self.check()

    def check(self) -> None:
        if not self.badge.lit:
            return
        now, number, practising, screen, labels, first = self.badge.evaluate(_PEEK)
        if number != self.state["n"]:
            self._read_journal()
        if practising:
            return
        if screen in _VERDICTS and not self.owed:
            self.owed = self.state["act"]["id"]
            self.tally["results owed"] += 1
        if self.owed and first and screen not in _BEFORE_A_RESULT:
            assert screen == "home/waiting" or "Take the result" in labels, (screen, labels)
        if "Entered by mistake" in labels:
            *_, entry = [each for each in self.journal if "ops" in each or each["event"] in _ENDS]
            assert "pair" not in entry or entry["event"] == "duel", entry
        look, text = self.look(), self.text
        # The screen is drawn once a second, and a deadline may fall between it and the peek.
        models = [replay(self.journal, self.state["load"]["settings"], at) for at in (now - 1, now)]
        assert any(
            _state_agrees(model, screen, look.title, text, labels, first)
            and _time_agrees(model, screen, text)
            for model in models
        ), (text, models, self.journal)
        self.tally[models[-1].state] += 1
        self.tally["times"] += " in " in text and screen.startswith("hurt/")

    def _read_journal(self) -> None:
        before, known = dict(self.state), self.journal
        lines = read(self.badge.snapshot(), "game/journal").splitlines(keepends=True)
        self.journal = [event for event in map(unseal, lines) if isinstance(event, dict)]
        assert self.journal[: len(known)] == known
        for event in self.journal[len(known) :]:
            fold(self.state, event)
            self._judge(event)
        assert not self.owed or (self.state["act"] or {}).get("id") == self.owed, self.journal
        for side in ("armed", "unarmed"):
            cells = zip(before[side], self.state[side], strict=True)
            assert all(was in (".", now) for was, now in cells)
        if before["act"] and self.state["act"]:
            self._judge_sheet(before["act"], self.state["act"])

    def _judge_sheet(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Only a feint changes a row that is filled."""
        if before["id"] == after["id"] and "sheet" in before and not any(before["feints"].values()):
            rows = zip(before["sheet"], after["sheet"], strict=True)
            assert all(was in (None, now) for was, now in rows)

    def _judge(self, event: Event) -> None:
        name, ops = event["event"], [op for op, _ in event.get("ops", ())]
        if name == "line":
            assert self.die in (None, event["die"]), "an unlucky die was thrown again"
            self.die = event["die"]
        elif name == "line_end":
            self.die = None
            assert ("finish" in ops) == (event["result"] in ("lost", "both")), event
        elif name == "fight":
            assert ops[0] == _HOUSE_HARM[event["told"]], event
        elif name == "withdraw":
            self._judge_withdrawal(event)
        if name in _ENDS and event["act"] == self.owed:
            self.owed = None
        self.tally[name] += 1

    def _judge_withdrawal(self, event: Event) -> None:
        """The end of a fight goes back to its question, with what was thrown as it was."""
        (ended,) = [each for each in self.journal if each["n"] == event["of"]]
        if ended["event"] not in _ENDS:
            return
        self.owed, reopened = ended["act"], event["set"]["act"]
        played: dict[str, Any] = {}
        for earlier in self.journal[: self.journal.index(ended)]:
            if earlier.get("act") == self.owed:
                changes = earlier.get("set", {})
                played |= changes.get("act") or changes.get("act+", {})
        assert all(reopened.get(key) == played.get(key) for key in _THROWN), (reopened, played)
        self.tally["fights reopened"] += 1

    def errand(self, labels: tuple[str, ...]) -> None:
        self.home()
        if labels[0] not in self.place.labels:
            labels = ("Menu", *labels)
        for label in labels:
            if label in self.place.labels:
                take(self, label)  # a deadline may take the screen away

    def play(self, chance: Random, presses: int) -> None:
        last = self.tally["presses"] + presses
        while self.tally["presses"] < last:
            luck = chance.random()
            if luck < 0.12:
                self.errand(chance.choice(_ERRANDS)[: chance.choice((2, 3, 5, 5))])
            elif luck < 0.2:
                self.wait(chance.choice((1, 8, 35, 65)))
            elif luck < 0.22:
                self.power_cut(chance.choice((0, 40)))
                self.tally["power cuts"] += 1
            elif luck < 0.24 and self.badge.lit:
                self._cut_while_saving(chance.randint(1, 3))
            else:
                self.press(chance.choices("abBA", (35, 10, 45, 10))[0])
            self.check()

    def _cut_while_saving(self, write: int) -> None:
        self.badge.cut(write)
        self.badge.hold("b")
        self.badge.cut(0)
        if not self.badge.powered:
            self.badge.power(True)
            self.tally["torn writes"] += 1


def _state_agrees(
    model: Model, screen: str, title: str, text: str, labels: list[str], first: bool
) -> bool:
    if screen == "home/menu":
        unfit = model.state in ("dead", "dying", "coma")
        return ("Fight" in labels) != unfit and not (first and model.state != "unhurt")
    if screen == "house/over":
        return "Unhurt" not in text or model.state == "unhurt"
    if screen == "hurt/paused":
        return model.paused_at is not None
    if screen == "hurt/pocket":
        return ("Died" in text) == (model.state == "dead")
    if screen.startswith("hurt/") and title in _STATES:
        return _STATES[title] == model.state and ("Bandaged" not in text or model.bandaged)
    return True


def _time_agrees(model: Model, screen: str, text: str) -> bool:
    shown = re.search(r"(Dead|Heavy) in (\d+):(\d\d)", text)
    if not shown:
        return model.death == inf or screen[5:] not in (*_STATES.values(), "paused", "pocket")
    what, due = "Dead", model.death
    if model.state == "light":
        what, due = "Heavy", min(model.turning, default=inf)
    return (shown[1], 60 * int(shown[2]) + int(shown[3])) == (what, due - model.now)
