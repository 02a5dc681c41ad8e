"""Children and adults: asks who stands where, as far as the result depends on it."""

from badge.screen.view import View, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session

WORDS = "games/house", "house"
_MOST = 9


def menu(session: "Session") -> View:
    """Each case is described while it has the focus."""
    cases: "list[Any]"
    if session.character["adult"]:
        cases = [("only_children", "games.house.ages.targets")]
        cases.append(("helped", "games.house.fight.sides", {"mode": "helped"}))
    else:
        cases = [("no_adult", "games.house.ages.children")]
        cases.append(("helping", "games.house.fight.sides", {"mode": "helping"}))
        cases.append(("defending", "games.house.fight.sides", {"mode": "group"}))
    cases.append(("mixed", "games.house.fight.sides", {"mode": "group"}))
    lines = [say("about_" + cases[session.focus % len(cases)][0])]
    return View("ages", [tap(*case) for case in cases], lines=lines, follows=True)


def targets(session: "Session") -> View:
    options = [
        tap(("text", str(n)), "games.house.fight.sides", {"mode": "adult", "targets": n})
        for n in range(1, 6)
    ]
    return View("targets", options, lines=[say("targets")])


def children(session: "Session") -> View:
    options = [tap(("text", str(n)), "games.house.ages.defenders", n) for n in range(1, _MOST + 1)]
    return View("children", options, lines=[say("children")])


def defenders(session: "Session", children: int) -> View:
    options = [tap(("text", "0"), "games.house.fight.sides", _capped(children, 0))]
    options += [
        tap(("text", str(n)), "games.house.ages.target", children, n) for n in range(1, _MOST + 1)
    ]
    return View("defenders", options, lines=[say("defenders")])


def _capped(children: int, defenders: int) -> "dict[str, object]":
    return {"mode": "children", "children": children, "defenders": defenders}


def target(session: "Session", children: int, defenders: int) -> View:
    options = [tap("at_adult", "games.house.fight.sides", _capped(children, defenders))]
    return View(
        "target", options + [tap("at_child", "games.house.fight.sides", {"mode": "children"})]
    )
