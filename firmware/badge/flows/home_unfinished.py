"""A new fight was chosen while another is unfinished."""

from ..screen.view import View, hold, tap
from ..screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def ask(app: "Session", route: str) -> View:
    options = [tap("continue", _go_on), hold("abandon", _abandon, route)]
    return View("unfinished", options, head=say(app.act["kind"]), lines=[say("unfinished")])


def _go_on(app: "Session") -> None:
    app.resume()


def _abandon(app: "Session", route: str) -> None:
    app.finish("abandon", [], kind=app.act["kind"])
    app.jump(route)
