"""What leads to what, as trees that grow to the right. No two arrows cross, however many there are.

A condition is followed further only where it first appears. Lengths are the SVG's pixels.
"""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape

from badge.games.own.keys import DEAD
from badge.games.own.types import Step
from larpbadge.games.own.printed.wording import Wording
from larpbadge.games.own.reading import flow
from larpbadge.games.own.reading.reader import COMING_BACK
from larpbadge.games.own.rules import Rules, keys_in, mentions
from larpbadge.language import N_, NP_, _

COLUMNS = 4
BOX_WIDTH, BOX_HEIGHT, GAP, ROW = 128, 34, 106, 42
WIDTH = COLUMNS * BOX_WIDTH + (COLUMNS - 1) * GAP
_FORK = 10  # from a box to where its arrows part
_BOX_LETTERS, _ARROW_LETTERS = 20, 17
_RELIEF = {
    "end": NP_("an arrow", "ends"),
    "stop": NP_("an arrow", "stops the timer"),
    "resume": NP_("an arrow", "resumes the timer"),
}
# Fill, outline and text.
_COLOURS = {
    "action": ("#e3ecfb", "#3763b0", "#14233f"),
    "condition": ("#fff3d6", "#a9770a", "#3a2a05"),
    "hidden": ("#ffffff", "#a9770a", "#3a2a05"),
    "dead": ("#2b2b2b", "#2b2b2b", "#ffffff"),
    "effect": ("#f3f3f3", "#9a9a9a", "#222222"),
}
LEGEND = N_(
    "Rounded boxes are actions and square ones conditions. A dashed box is hidden from the "
    "player, and a dashed arrow ends a condition or holds it back."
)


@dataclass
class Node:
    text: str
    kind: str  # a key of _COLOURS
    arrow: str = ""  # what is written on the way to it
    relief: bool = False
    key: str = ""  # of the condition, if it can be followed further
    children: list["Node"] = field(default_factory=list)


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    lines: list[str]
    kind: str


@dataclass(frozen=True)
class Arrow:
    points: list[tuple[int, int]]
    lines: list[str]
    dashed: bool


@dataclass
class Tree:
    """Its top is at 0."""

    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    height: int = 0


class _Grower:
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
        changes = [step for step in steps if step[0] in ("add", "share", "set", "wound", "respawn")]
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
                yield from self.effects(then, _both(arrow, self.words.value(test)))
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
            begins = flow.may_turn(self.rules, steps, test, 1)
            ends = trigger["follows"] and flow.may_turn(self.rules, steps, test, -1)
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


def _lines(text: str, letters: int) -> list[str]:
    return textwrap.wrap(text, letters, max_lines=2, placeholder="…")


def _place(tree: Tree, node: Node, column: int) -> None:
    x, y = column * (BOX_WIDTH + GAP), tree.height
    tree.boxes.append(Box(x, y, _lines(node.text, _BOX_LETTERS), node.kind))
    for child in node.children:
        start, level = (x + BOX_WIDTH, y + BOX_HEIGHT // 2), tree.height + BOX_HEIGHT // 2
        fork = start[0] + _FORK
        points = [start, (fork, start[1]), (fork, level), (start[0] + GAP, level)]
        tree.arrows.append(Arrow(points, _lines(child.arrow, _ARROW_LETTERS), child.relief))
        _place(tree, child, column + 1)
    if not node.children:
        tree.height += ROW


def trees(rules: Rules, secrets: bool = True) -> list[Tree]:
    """Without `secrets`, it is for players: no hidden condition, and no master's action."""
    found = []
    for root in _Grower(rules, secrets).roots():
        if root.children:
            found.append(Tree())
            _place(found[-1], root, 0)
    return found


def _svg_text(x: float, y: float, lines: list[str], size: int, step: int, ink: str) -> str:
    top = y - (len(lines) - 1) * step / 2 + size * 0.35
    return "".join(
        f'<text x="{x}" y="{top + row * step:.1f}" font-size="{size}" fill="{ink}">'
        f"{escape(line)}</text>"
        for row, line in enumerate(lines)
    )


def _svg_arrow(arrow: Arrow) -> str:
    x, y = arrow.points[-1]
    path = " ".join(f"{px},{py}" for px, py in arrow.points)
    ink, dashes = ("#2d7a45", ' stroke-dasharray="4 3"') if arrow.dashed else ("#555555", "")
    lift = 8 if len(arrow.lines) == 1 else 0  # two lines stand on both sides of the arrow
    return (
        f'<polyline points="{path}" fill="none" stroke="{ink}"{dashes}/>'
        f'<polygon points="{x},{y} {x - 6},{y - 3} {x - 6},{y + 3}" fill="{ink}"/>'
        + _svg_text(x - (GAP - _FORK + 4) / 2, y - lift, arrow.lines, 10, 15, ink)
    )


def _svg_box(box: Box) -> str:
    fill, outline, ink = _COLOURS[box.kind]
    dashes = ' stroke-dasharray="4 3"' if box.kind == "hidden" else ""
    radius = BOX_HEIGHT // 2 if box.kind == "action" else 3
    return (
        f'<rect x="{box.x}" y="{box.y}" width="{BOX_WIDTH}" height="{BOX_HEIGHT}" rx="{radius}" '
        f'fill="{fill}" stroke="{outline}"{dashes}/>'
        + _svg_text(box.x + BOX_WIDTH / 2, box.y + BOX_HEIGHT / 2, box.lines, 11, 13, ink)
    )


def svg(rules: Rules) -> str:
    """With attributes only, so that a page that forbids inline styles can show it."""
    groups, top = [], 0
    for tree in trees(rules):
        shapes = "".join([*map(_svg_arrow, tree.arrows), *map(_svg_box, tree.boxes)])
        groups.append(f'<g transform="translate(2 {top + 2})">{shapes}</g>')
        top += tree.height + ROW // 4
    width, height = WIDTH + 4, max(top, 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" text-anchor="middle">'
        f"<title>{escape(_('What leads to what'))}</title>{''.join(groups)}</svg>"
    )
