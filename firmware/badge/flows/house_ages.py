"""Children and adults: asks who stands where, as far as the result depends on it."""

from ..screen.view import View, tap
from ..screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_MOST = 9


def menu(app: "Session") -> View:
    if app.character["adult"]:
        options = [tap("only_children", "house_ages.targets")]
        options.append(tap("helped", "house.sides", {"mode": "helped"}))
    else:
        options = [tap("no_adult", "house_ages.children")]
        options.append(tap("helping", "house.sides", {"mode": "helping"}))
    return View("ages", options + [tap("mixed", "house_ages.mixed")])


def mixed(app: "Session") -> View:
    return View("mixed", [tap("next", "house.sides", {"mode": "group"})], lines=[say("mixed")])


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
