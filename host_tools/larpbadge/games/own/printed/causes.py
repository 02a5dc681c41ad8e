"""What leads to what, as trees. A condition is followed further only where it first appears."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from badge.games.own.keys import DEAD
from badge.games.own.types import Step
from larpbadge.games.own.checking import flow
from larpbadge.games.own.checking.leaning import may_turn
from larpbadge.games.own.printed.wording import Wording
from larpbadge.games.own.rules import COMING_BACK, Rules, keys_in, mentions
from larpbadge.language import NP_, _

COLUMNS = 4  # the depth of a tree; a deeper branch begins a new one
_EFFECTS = ("add", "share", "set", "wound", "respawn", "show")
_RELIEF = {
    "end": NP_("an arrow", "ends"),
    "stop": NP_("an arrow", "stops the timer"),
    "resume": NP_("an arrow", "resumes the timer"),
}


@dataclass
class Node:
    text: str
    kind: str  # "action", "condition", "hidden", "dead" or "effect"
    arrow: str = ""  # what is written on the way to it
    relief: bool = False
    key: str = ""  # of the condition, if it can be followed further
    children: list["Node"] = field(default_factory=list)


class Grower:
    def __init__(self, rules: Rules, secrets: bool) -> None:
        self.rules, self.secrets, self.words = rules, secrets, Wording(rules)
        self.followed: set[str] = set()

    def condition(self, key: str, arrow: str = "", relief: bool = False) -> Node:
        hidden = self.rules.conditions[key].get("hidden")
        kind = "dead" if key == DEAD else "hidden" if hidden else "condition"
        return Node(self.words.condition(key), kind, arrow, relief, "" if relief else key)

    def effects(self, steps: Sequence[Step], arrow: str) -> Iterator[Node]:
        if not self.secrets:
            steps = [step for step in steps if not keys_in(step) & self.rules.secrets]
        changes = [step for step in steps if step[0] in _EFFECTS]
        if changes:
            yield Node(
                self.words.steps(changes), "effect", arrow, children=self._triggered(changes)
            )
        for step in steps:
            verb = step[0]
            if verb in ("start", "restart"):
                follows = self.rules.conditions[step[1]].get("follows")
                again = _(NP_("an arrow", "restarts the timer")) if follows else ""
                yield self.condition(step[1], _both(arrow, again), relief=bool(follows))
            elif verb in _RELIEF:
                yield self.condition(step[1], _both(arrow, _(_RELIEF[verb])), relief=True)
            elif verb == "extend":
                _verb, key, sign, seconds = step
                said = ("+" if sign > 0 else "−") + self.words.time(seconds)
                yield self.condition(key, _both(arrow, said), relief=True)
            elif verb == "if":
                _verb, test, then, otherwise = step
                said = _("if {test}").format(test=self.words.value(test))
                yield from self.effects(then, _both(arrow, said))
                yield from self.effects(otherwise, _both(arrow, _(NP_("an arrow", "otherwise"))))
            elif verb == "do":
                yield from self.effects(self.rules.actions[step[1]].get("do", []), arrow)
            elif verb == "draw":
                yield self._chance(step, arrow)

    def _chance(self, step: Step, arrow: str) -> Node:
        node = Node(self.words.step(step), "effect", arrow)
        if "chance " + step[1] not in self.followed:
            self.followed.add("chance " + step[1])
            for result in self.rules.chances[step[1]]["results"]:
                node.children += self.effects(result["do"], result["label"])
        return node

    def _triggered(self, steps: Sequence[Step]) -> list[Node]:
        nodes = []
        for key, trigger in self.rules.triggers.items():
            test = trigger["test"]
            if not self.secrets and keys_in(test) & self.rules.secrets:
                continue
            begins = may_turn(self.rules, steps, test, 1)
            ends = trigger["follows"] and may_turn(self.rules, steps, test, -1)
            if begins and (key not in self.followed or not ends):
                nodes.append(self.condition(key, self.words.value(test)))
            elif ends and "warn" in self.rules.conditions[key]:
                nodes.append(self.condition(key, _(_RELIEF["end"]), relief=True))
        return nodes

    def follow(self, node: Node) -> None:
        condition = self.rules.conditions[node.key]
        self.followed.add(node.key)
        node.children += self.effects(condition.get("on_start", []), _(NP_("an arrow", "at once")))
        if "lasts" in condition:
            time = self.words.time(condition["lasts"])
            said = _("every {time}") if "repeats" in condition else _("after {time}")
            then = list(self.effects(condition.get("then", []), said.format(time=time)))
            node.children += then or [Node(_("it passes"), "effect", said.format(time=time))]
        node.children += self.effects(condition.get("on_end", []), _(NP_("an arrow", "as it ends")))
        for key, trigger in self.rules.triggers.items():
            test = trigger["test"]
            needs = set(mentions(test, "holds")) - set(flow.negated(test))
            if node.key in needs and key not in self.followed and key != COMING_BACK:
                node.children.append(self.condition(key, self.words.value(test)))

    def grow(self, root: Node) -> list[Node]:
        """The tree, then one more for each branch that reached the right edge."""
        roots, pending = [root], [(root, 1)]
        while pending:
            node, column = pending.pop(0)
            if node.key and node.key not in self.followed:
                self.follow(node)
            node.children = [c for c in node.children if self.secrets or c.kind != "hidden"]
            if column == COLUMNS and node.children:
                again = Node(node.text, node.kind, children=node.children)
                node.children = []
                roots.append(again)
                pending.append((again, 1))
            pending += [(child, column + 1) for child in node.children]
        return roots

    def roots(self) -> Iterator[Node]:
        for action in self.rules.actions.values():
            if not action.get("hidden") and (self.secrets or not action.get("master")):
                children = list(self.effects(action.get("do", []), ""))
                yield from self.grow(Node(action["label"], "action", children=children))
        for key in self.rules.conditions:
            trigger = self.rules.triggers.get(key)
            node = self.condition(key)
            if (
                key in self.followed
                or key == COMING_BACK
                or (node.kind == "hidden" and not self.secrets)
            ):
                continue
            if trigger and (self.secrets or not keys_in(trigger["test"]) & self.rules.secrets):
                node = Node(self.words.value(trigger["test"]), "effect", children=[node])
            yield from self.grow(node)


def _both(first: str, second: str) -> str:
    return ", ".join(filter(None, (first, second)))
