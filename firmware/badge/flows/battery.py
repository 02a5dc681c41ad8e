"""The early warning. It meets every waking until the player has acknowledged it."""

from ..screen.view import WARN, View, tap
from ..screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def low(app: "Session") -> View:
    options = [tap("ok", _noted)]
    return View("low", options, head=say("charge"), lines=[say("low")], tone=WARN, secret=True)


def _noted(app: "Session") -> None:
    app.request = "battery"
    app.back()
