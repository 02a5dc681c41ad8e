"""Random rule files, written as a master might: mostly right, sometimes not."""

from random import Random

from larpbadge.errors import Refusal
from tests.own.trial import read

_TIMES = ("0 s", "20 s", "45 s", "1 min", "2 min", "5 min", "c0 + 1 min", "d3 min")
_WOUNDS = ("light wound", "heavy wound", "coma", "stun", "bandage wounds", "heal wounds")


class Inventor:
    def __init__(self, luck: Random, wounds: bool):
        self.luck, self.wounds = luck, wounds
        self.counters = [f"c{n}" for n in range(luck.randint(1, 4))]
        self.conditions = [f"k{n}" for n in range(luck.randint(1, 6))]
        self.follow = [name for name in self.conditions if luck.random() < 0.3]
        self.timed = [name for name in self.conditions if luck.random() < 0.7]

    def maybe(self, chance, line):
        return [line] if self.luck.random() < chance else []

    def test(self, without="", depth=0):
        pick = self.luck.choice
        conditions = [name for name in self.conditions if name != without] + ["dead"]
        plain = [
            f"{pick(self.counters)} {pick(['=', '<', '>', '<=', '!='])} {pick('012')}",
            f"{pick(self.counters)} < max",
            pick(["", "not "]) + pick(conditions),
            f"{pick(conditions)} {pick(['running', 'stopped'])}",
            pick(["medic", "not medic", *["wounded", "heavy wound"] * self.wounds]),
        ]
        if depth or self.luck.random() < 0.6:
            return pick(plain)
        return f"{pick(plain)} {pick(['and', 'or'])} {self.test(without, 1)}"

    def step(self, more):
        pick = self.luck.choice
        free = [name for name in self.conditions if name not in self.follow] or ["dead"]
        counter = pick(self.counters)
        steps = [
            f"{counter} {pick('+--')} {pick(['1', '1', '2', 'd2', *more])}",
            f"{counter} = {pick(['0', 'max', 'start'])}",
            f"{counter} then {pick(self.counters)} {pick('+-')} 3{pick(['', ' in turn'])}",
            *[pick(free)] * 2,
            f"end {pick(free)}",
            f"restart {pick(self.conditions)}",
            pick(["dead", "respawn", "end dead", *_WOUNDS * self.wounds]),
        ]
        if self.timed:
            timed = pick(self.timed)
            steps += [f"{pick(['stop', 'resume'])} {timed}", f"extend {timed} by 30 s"]
        return pick(steps)

    def steps(self, more=(), chance=True):
        steps = [self.step(more) for _ in range(self.luck.randint(1, 3))]
        steps += self.maybe(0.2 * chance, self.luck.choice(["roll luck", "open deck"]))
        text = ", ".join(steps)
        if self.luck.random() < 0.25:
            test = self.luck.choice([self.test(), "50%"])
            return f"if {test}: {text}; otherwise: {self.step(more)}"
        return text

    def condition(self, name):
        lines = [f"[condition.{name}]"]
        if name in self.follow:
            lines.append(f'while = "{self.test(name)}"')
        else:
            lines += self.maybe(0.2, f'starts_when = "{self.test(name)}"')
        if name in self.timed:
            lines.append(f'lasts = "{self.luck.choice(_TIMES)}"')
            lines += self.maybe(0.8, f'then = "{self.steps()}"') + self.maybe(0.1, "repeats = true")
        for key in ("on_start", "on_end"):
            lines += self.maybe(0.15, f'{key} = "{self.steps()}"')
        return lines + self.maybe(0.15, "hidden = true") + self.maybe(0.3, 'text = "Act it out."')

    def action(self, number):
        asks = self.luck.random() < 0.15
        return [
            f"[action.a{number}]",
            f'do = "{self.steps(["amount"] * asks)}"',
            *['ask = "How many?"', "up_to = 3"] * asks,
            *self.maybe(0.5, f'when = "{self.test()}"'),
            *self.maybe(0.15, self.luck.choice(["once = true", 'once = "life"'])),
            *self.maybe(0.15, f'spends = "{self.luck.choice(self.counters)}"'),
            *self.maybe(0.15, 'by = "medic"\nhelper_spends = "c0"'),
            *self.maybe(0.2, 'group = "Some"'),
        ]

    def text(self):
        lines = ["[role.medic]"]
        for name in self.counters:
            lines += [f"[counter.{name}]", f"start = {self.luck.randint(0, 3)}"]
            lines.append("max = " + self.luck.choice(["4", '"start"', '"start + c0"']))
            lines += self.maybe(0.2, "min = -2") + self.maybe(0.2, "keep = true")
        for name in self.conditions:
            lines += self.condition(name)
        lines += self.maybe(0.4, f'[condition.dead]\nlasts = "1 min"\nthen = "{self.steps()}"')
        for heading in ("die.luck", "card.deck"):
            results = (
                f'{{ label = "R{n}", count = {n}, do = "{self.steps(chance=False)}" }}'
                for n in (1, 2)
            )
            lines += [f"[{heading}]", f"results = [{', '.join(results)}]"]
        for number in range(self.luck.randint(2, 7)):
            lines += self.action(number)
        return "\n".join(lines) + "\n"


def invent(seed, beside=""):
    """A text that `check` accepts, and its rules."""
    luck = Random(seed)
    while True:
        text = Inventor(luck, bool(beside)).text()
        try:
            return text, read(text, beside)
        except Refusal:
            continue


def story(rules, luck, length):
    """Lines for `try`."""
    at, lines = 0, []
    for _ in range(length):
        at += luck.choice([0, 0, 1, 10, 20, 45, 60, 200])
        action = luck.choice(list(rules.actions.values()))
        label = action["label"] + (f" {luck.randint(1, 3)}" if "ask" in action else "")
        lines.append(
            f"{at // 60}:{at % 60:02} "
            + luck.choice([label] * 8 + ["", "Pause", "Resume", "Resume"])
        )
    return "\n".join(lines)
