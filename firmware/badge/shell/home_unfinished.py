"""A new fight was chosen while another is unfinished."""

from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "shell", "home"


def ask(session: "Session", route: str) -> View:
    options = [tap("continue", _go_on), hold("abandon", _abandon, route)]
    return View("unfinished", options, head=say(session.act["kind"]), lines=[say("unfinished")])


def _go_on(session: "Session") -> None:
    session.resume()


def _abandon(session: "Session", route: str) -> None:
    session.finish("abandon", [], kind=session.act["kind"])
    session.jump(route)
