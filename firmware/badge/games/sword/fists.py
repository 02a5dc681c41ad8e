"""Fists and shots: how many blows you need, and how many you can take."""

from badge.body.state import state as worst
from badge.games.sword.rules.fists import blows
from badge.screen.view import View, tap
from badge.screen.words import count, say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "games/sword", "fists"


def menu(session: "Session") -> View:
    options = [
        tap("need", "games.sword.fists.need"),
        tap("take", "games.sword.fists.take"),
        tap("shot", "games.sword.wounds.shot"),
    ]
    return View("fists", options + [tap("reminders", "shell.guide.topics", "acted")])


def _view(name: str, by_kind: "list[int]", last: str) -> View:
    kinds = zip(("civilian", "military"), by_kind)
    lines = [say(name + "_" + kind, count("blows", number)) for kind, number in kinds] + [last]
    return View(name, [tap("ok", go_back)], lines=lines, secret=True, slow=True)


def need(session: "Session") -> View:
    mine = session.character["military"]
    weak = say("need_weak", count("blows", blows(mine, False, True)))
    return _view("need", [blows(mine, theirs, False) for theirs in (False, True)], weak)


def take(session: "Session") -> View:
    mine, weak = session.character["military"], worst(session.body) not in ("unhurt", "concussed")
    last = say("take_weak") if weak else say("take_ill", count("blows", blows(False, mine, True)))
    return _view("take", [blows(theirs, mine, weak) for theirs in (False, True)], last)
