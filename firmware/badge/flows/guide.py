"""Short reminders of the rules that are acted and not counted."""

from ..screen.view import View, tap
from ..screen.words import item, say
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_HOUSE = ("brawl", "group", "death")
_ACTED = ("fists", "holds", "shots", "finishing", "stunning", "binding")
_SWORD = ("dice", "rows", "feints", "fencing") + _ACTED
_DURATIONS = "fight_limit rest blows_within stay_down parry_within cover_within last_words"


def topics(app: "Session", which: str = "") -> View:
    names = _ACTED if which else _HOUSE * app.plays("house") + _SWORD * app.plays("sword")
    return View("topics", [tap(name, "guide.page", name, 0) for name in names])


def _exactly(seconds: int) -> str:
    whole = seconds and not seconds % 60
    return item("span", 1) % (seconds // 60) if whole else item("span", 0) % seconds


def page(app: "Session", topic: str, index: int) -> View:
    pages = say(topic).split("|")
    text = pages[index]
    for setting in _DURATIONS.split():
        text = text.replace("{" + setting + "}", _exactly(app.settings[setting]))
    text = text.replace("{two_plus_two}", say(app.settings["two_plus_two"]))
    last = index + 1 == len(pages)
    option = tap("ok", go_back) if last else tap("next", _turn, topic, index + 1)
    view = View("page", [option], lines=[text], slow=True, tag="%d/%d" % (index + 1, len(pages)))
    view.title = say(">" + topic)
    return view


def _turn(app: "Session", topic: str, index: int) -> None:
    app.swap("guide.page", 0, topic, index)
