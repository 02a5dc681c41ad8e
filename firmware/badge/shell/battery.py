"""The early warning. It meets every waking until the player has acknowledged it."""

from badge.screen.view import WARN, View, tap
from badge.screen.words import say
from badge.session import BATTERY_NOTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "shell", "battery"


def low(session: "Session") -> View:
    options = [tap("ok", _noted)]
    return View("low", options, head=say("charge"), lines=[say("low")], tone=WARN, secret=True)


def _noted(session: "Session") -> None:
    session.request = BATTERY_NOTED
    session.back()
