"""A new fight was chosen while another is unfinished."""

from badge import menus, rulesets
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "shell", "home"


def ask(session: "Session", route: str) -> View:
    assert session.act
    kind = session.act["kind"]
    name = menus.ask(rulesets.of_fight(session.settings["rules"], kind), lambda _: say(kind))
    options = [tap("continue", _go_on), hold("abandon", _abandon, kind, route)]
    return View("unfinished", options, head=name, lines=[say("unfinished")])


def _go_on(session: "Session") -> None:
    session.resume()


def _abandon(session: "Session", kind: str, route: str) -> None:
    session.finish("abandon", [], kind=kind)
    session.jump(route)
