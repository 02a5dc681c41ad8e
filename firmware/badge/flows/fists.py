"""Fists and shots: how many blows you need, and how many you can take."""

from ..rules.body import state as worst
from ..rules.fists import blows
from ..screen.view import View, tap
from ..screen.words import count, say
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def menu(app: "Session") -> View:
    options = [tap("need", "fists.need"), tap("take", "fists.take"), tap("shot", "wound.shot")]
    return View("fists", options + [tap("reminders", "guide.topics", "acted")])


def _view(name: str, by_kind: "list[int]", last: str) -> View:
    kinds = zip(("civilian", "military"), by_kind)
    lines = [say(name + "_" + kind, count("blows", number)) for kind, number in kinds] + [last]
    return View(name, [tap("ok", go_back)], lines=lines, secret=True, slow=True)


def need(app: "Session") -> View:
    mine = app.character["military"]
    weak = say("need_weak", count("blows", blows(mine, False, True)))
    return _view("need", [blows(mine, theirs, False) for theirs in (False, True)], weak)


def take(app: "Session") -> View:
    mine, weak = app.character["military"], worst(app.body) not in ("unhurt", "concussed")
    last = say("take_weak") if weak else say("take_ill", count("blows", blows(False, mine, True)))
    return _view("take", [blows(theirs, mine, weak) for theirs in (False, True)], last)
