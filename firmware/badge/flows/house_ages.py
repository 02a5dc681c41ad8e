"""Children and adults: asks who stands where, as far as the result depends on it."""

from ..screen.view import View, tap
from ..screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session

_MOST = 9


def menu(app: "Session") -> View:
    """Each case is described while it has the focus."""
    cases: "list[Any]"
    if app.character["adult"]:
        cases = [("only_children", "house_ages.targets")]
        cases.append(("helped", "house.sides", {"mode": "helped"}))
    else:
        cases = [("no_adult", "house_ages.children")]
        cases.append(("helping", "house.sides", {"mode": "helping"}))
        cases.append(("defending", "house.sides", {"mode": "group"}))
    cases.append(("mixed", "house.sides", {"mode": "group"}))
    lines = [say("about_" + cases[app.focus % len(cases)][0])]
    return View("ages", [tap(*case) for case in cases], lines=lines, follows=True)


def targets(app: "Session") -> View:
    options = [
        tap(("text", str(n)), "house.sides", {"mode": "adult", "targets": n}) for n in range(1, 6)
    ]
    return View("targets", options, lines=[say("targets")])


def children(app: "Session") -> View:
    options = [tap(("text", str(n)), "house_ages.defenders", n) for n in range(1, _MOST + 1)]
    return View("children", options, lines=[say("children")])


def defenders(app: "Session", children: int) -> View:
    options = [tap(("text", "0"), "house.sides", _capped(children, 0))]
    options += [
        tap(("text", str(n)), "house_ages.target", children, n) for n in range(1, _MOST + 1)
    ]
    return View("defenders", options, lines=[say("defenders")])


def _capped(children: int, defenders: int) -> "dict[str, object]":
    return {"mode": "children", "children": children, "defenders": defenders}


def target(app: "Session", children: int, defenders: int) -> View:
    options = [tap("at_adult", "house.sides", _capped(children, defenders))]
    return View("target", options + [tap("at_child", "house.sides", {"mode": "children"})])
