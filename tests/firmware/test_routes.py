"""A route is a string, so mypy cannot check it. These tests read them all from the source."""

import ast
import re

import pytest

from larpbadge.bundle import FIRMWARE

TREES = {
    ".".join(path.relative_to(FIRMWARE).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in sorted(FIRMWARE.rglob("*.py"))
}
DOTTED = re.compile(r"[a-z]\w*(\.\w+)+")
FILE_NAME = re.compile(r".*\.(json|txt|bin|py|mpy)")
# Where the route stands among a call's arguments, and where the screen's own begin.
OPENERS = {"tap": (1, 2), "hold": (1, 2), "go": (0, 1), "jump": (0, 1), "swap": (0, 2)}


def definition(route):
    module, _, name = route.rpartition(".")
    body = TREES[module].body if module in TREES else ()
    return next((node for node in body if getattr(node, "name", "") == name), None)


def is_route(node):
    text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
    return DOTTED.fullmatch(text) and not FILE_NAME.fullmatch(text)


def nodes(tree):
    """All but the annotations, where a dotted name is a type."""
    for field, value in ast.iter_fields(tree):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                yield child
                yield from nodes(child)


def wrong_arguments(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    at, first = OPENERS.get(name, (len(call.args), 0))
    if at >= len(call.args) or not is_route(call.args[at]):
        return False
    screen = definition(call.args[at].value)
    if not screen or screen.args.vararg or any(isinstance(a, ast.Starred) for a in call.args):
        return False
    most = len(screen.args.args) - 1  # after the session
    return not most - len(screen.args.defaults) <= len(call.args) - first <= most


def mistakes(tree):
    for node in nodes(tree):
        if is_route(node):
            path = node.value.removeprefix("badge.")
            if path not in TREES and not definition(path):
                yield f"line {node.lineno}: there is no {node.value}"
        elif isinstance(node, ast.Call) and wrong_arguments(node):
            yield f"line {node.lineno}: the screen takes other arguments"


def test_every_route_leads_to_a_screen_that_takes_its_arguments():
    assert [f"{name}, {text}" for name, tree in TREES.items() for text in mistakes(tree)] == []


@pytest.mark.parametrize(
    "source",
    [
        'session.go("shell.home.frist")',
        'route = "shel.home.first"',
        'borrow("badge.body.wound_s")',
        'tap("ok", "shell.home.first", 1)',
    ],
)
def test_a_mistake_is_found(source):
    assert list(mistakes(ast.parse(source)))
