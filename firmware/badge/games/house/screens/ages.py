"""Children and adults: asks who stands where, as far as the result depends on it."""

from micropython import const

from badge.games.house import state, stored
from badge.screen.view import View, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP

_SIDES = const("games.house.screens.menu.sides")
_MOST_CHILDREN = const(9)
_MOST_TARGETS = const(5)  # even a 4 has nothing left for the fifth


def _number(number: int, route: str, *args: object) -> "Option":
    return tap(("text", str(number)), route, *args)


def menu(session: "Session") -> View:
    """Each case is described while it has the focus."""
    if stored.character(session)["adult"]:
        cases = ["only_children", "helped", "mixed"]
    else:
        cases = ["no_adult", "helping", "defending", "mixed"]
    options = {
        "only_children": tap("only_children", "games.house.screens.ages.targets"),
        "no_adult": tap("no_adult", "games.house.screens.ages.children"),
        "helped": tap("helped", _SIDES, state.new("helped")),
        "helping": tap("helping", _SIDES, state.new("helping")),
        "defending": tap("defending", _SIDES, state.new("group")),
        "mixed": tap("mixed", _SIDES, state.new("group")),
    }
    lines = [say("about_" + cases[session.focus % len(cases)])]
    return View("ages", [options[case] for case in cases], lines=lines, follows=True)


def targets(session: "Session") -> View:
    options = [
        _number(count, _SIDES, state.adult_against_children(count))
        for count in range(1, _MOST_TARGETS + 1)
    ]
    return View("targets", options, lines=[say("targets")])


def children(session: "Session") -> View:
    options = [
        _number(count, "games.house.screens.ages.defenders", count)
        for count in range(1, _MOST_CHILDREN + 1)
    ]
    return View("children", options, lines=[say("children")])


def defenders(session: "Session", children: int) -> View:
    options = [_number(0, _SIDES, state.child_against_adult(children, 0))]
    options += [
        _number(count, "games.house.screens.ages.target", children, count)
        for count in range(1, _MOST_CHILDREN + 1)
    ]
    return View("defenders", options, lines=[say("defenders")])


def target(session: "Session", children: int, defenders: int) -> View:
    at_adult = tap("at_adult", _SIDES, state.child_against_adult(children, defenders))
    return View("target", [at_adult, tap("at_child", _SIDES, state.new("children"))])
