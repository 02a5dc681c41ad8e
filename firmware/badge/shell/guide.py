"""Short reminders of the rules that are acted and not counted."""

from badge.screen.view import View, tap
from badge.screen.words import item, say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "shell", "guide"
_HOUSE = ("brawl", "group", "death")
_ACTED = ("fists", "holds", "shots", "finishing", "stunning", "binding")
_SWORD = ("dice", "rows", "feints", "fencing") + _ACTED
_DURATIONS = "fight_limit rest blows_within stay_down parry_within cover_within last_words"


def topics(session: "Session", which: str = "") -> View:
    names = _ACTED if which else _HOUSE * session.plays("house") + _SWORD * session.plays("sword")
    return View("topics", [tap(name, "shell.guide.page", name, 0) for name in names])


def _exactly(seconds: int) -> str:
    whole = seconds and not seconds % 60
    return item("span", 1) % (seconds // 60) if whole else item("span", 0) % seconds


def page(session: "Session", topic: str, index: int) -> View:
    pages = say(topic).split("|")
    text = pages[index]
    for setting in _DURATIONS.split():
        text = text.replace("{" + setting + "}", _exactly(session.settings[setting]))
    text = text.replace("{two_plus_two}", say(session.settings["two_plus_two"]))
    last = index + 1 == len(pages)
    option = tap("ok", go_back) if last else tap("next", _turn, topic, index + 1)
    view = View("page", [option], lines=[text], slow=True, tag="%d/%d" % (index + 1, len(pages)))
    view.title = say(">" + topic)
    return view


def _turn(session: "Session", topic: str, index: int) -> None:
    session.swap("shell.guide.page", 0, topic, index)
