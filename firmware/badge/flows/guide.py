"""Short reminders of the rules that are acted and not counted."""

from ..screen.view import View, tap
from ..screen.words import say, span
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_HOUSE = ("brawl", "group", "death")
_ACTED = ("fists", "holds", "shots", "finishing", "stunning", "binding")
_SWORD = ("dice", "fencing") + _ACTED
_DURATIONS = "fight_limit rest blows_within stay_down parry_within cover_within last_words"


def topics(app: "Session", which: str = "") -> View:
    names = _ACTED if which else _HOUSE * app.plays("house") + _SWORD * app.plays("sword")
    return View("topics", [tap(name, "guide.page", name, 0) for name in names])


def page(app: "Session", topic: str, index: int) -> View:
    pages = say(topic).split("|")
    text = pages[index]
    for setting in _DURATIONS.split():
        text = text.replace("{" + setting + "}", span(app.settings[setting]))
    last = index + 1 == len(pages)
    option = tap("ok", go_back) if last else tap("next", _turn, topic, index + 1)
    view = View("page", [option], lines=[text], slow=True, tag="%d/%d" % (index + 1, len(pages)))
    view.title = say(">" + topic)
    return view


def _turn(app: "Session", topic: str, index: int) -> None:
    app.swap("guide.page", 0, topic, index)
