"""The wound rules once more, written from docs/rules.md and sharing no code with the badge.

Each light wound has its own clock here, and time is game time, which a pause does not advance.
"""

from dataclasses import dataclass, field
from math import inf
from typing import Any

Event = dict[str, Any]


@dataclass
class Model:
    settings: dict[str, Any]
    conditions: set[str] = field(default_factory=set)
    limb_hit: bool = False
    bandaged: bool = False  # a bandage has been put on since the last medic
    scratches: int = 0
    turning: list[float] = field(default_factory=list)  # when each light wound turns heavy
    kills: dict[str, float] = field(default_factory=dict)  # when each condition does
    paused_at: int | None = None
    stood: int = 0
    now: int = 0

    def advance(self, badge_time: int) -> None:
        self.now = (badge_time if self.paused_at is None else self.paused_at) - self.stood
        death = self.death
        for due in [due for due in self.turning if due <= min(self.now, death)]:
            self.turning.remove(due)
            self._start("heavy", due + self.settings["heavy_to_death"])
        if death <= self.now:
            self.conditions.add("dead")
            self.turning, self.kills = [], {}

    @property
    def death(self) -> float:
        later = [due + self.settings["heavy_to_death"] for due in self.turning]
        return min([inf, *self.kills.values(), *later])

    @property
    def state(self) -> str:
        order = ("dead", "dying", "coma", "heavy", "light", "concussed")
        return next((each for each in order if each in self.conditions), "unhurt")

    def _start(self, condition: str, kills: float) -> None:
        self.conditions.add(condition)
        self.kills.setdefault(condition, kills)
        self.kills[condition] = min(self.kills[condition], kills)

    def _light(self, limbs: list[str | None]) -> None:
        second = self.limb_hit
        for limb in limbs:
            if limb and second:
                self._start("heavy", self.now + self.settings["heavy_to_death"])
            else:
                self.conditions.add("light")
                self.turning.append(self.now + self.settings["light_to_heavy"])
            self.limb_hit |= bool(limb)

    def apply(self, at: int, op: str, detail: Any) -> None:
        self.advance(at)
        if op == "pause" and self.paused_at is None:
            self.paused_at = at
        elif op == "resume" and self.paused_at is not None:
            self.stood, self.paused_at = self.stood + at - self.paused_at, None
        elif self.state == "dead":
            pass
        elif op in ("light", "duel"):
            self._light(detail if op == "duel" else [detail])
        elif op == "scratch":
            wounds, self.scratches = divmod(self.scratches + detail, 30)
            self._light([None] * wounds)
        elif op == "heavy":
            self._start("heavy", self.now + self.settings["heavy_to_death"])
            self.limb_hit |= detail not in (None, "", "torso")
        elif op == "concussion":
            self.conditions.add("concussed")
        elif op == "coma":
            self._start("coma", self.now + self.settings["coma_to_death"])
        elif op == "finish":
            self._start("dying", self.now + self.settings["last_words"])
        elif op in ("bandage", "medic", "heal"):
            self.turning, self.bandaged = [], op == "bandage"
            for saved_from in ("heavy",) if op == "bandage" else ("heavy", "coma"):
                self.kills.pop(saved_from, None)
            if op == "heal":
                self.conditions &= {"dying"}
                self.limb_hit, self.scratches = False, 0


def replay(events: list[Event], settings: dict[str, Any], now: int) -> Model:
    """A player's own journal: a withdrawn entry never was, and a late answer takes its place."""
    withdrawn = {event["of"] for event in events if event["event"] == "withdraw"}
    steps: list[tuple[int, str, Any]] = []
    for event in events:
        if "ops" not in event or event["n"] in withdrawn:
            continue
        at = event.get("at", event["t"])
        new = [(at, op, detail) for op, detail in event["ops"]]
        if event["event"] == "pocket":
            # What was entered for a character who seemed dead goes, but for a pause that stands.
            pauses = [step for step in steps if step[0] > at and step[1] in ("pause", "resume")]
            steps = [step for step in steps if step[0] <= at]
            if event["answer"] != "pause":
                new += [step for step in pauses[-1:] if step[1] == "pause"]
        steps += new
    model = Model(settings)
    for step in steps:
        model.apply(*step)
    model.advance(now)
    return model
