"""Short reminders of the rules that are acted and not counted.

Each rule set has its own in `guide.txt`, with | between pages. {setting} stands for its value.
"""

from micropython import const

from badge import details
from badge.screen import words
from badge.screen.view import View, tap
from badge.screen.words import item, say
from badge.session import Session

WORDS = "shell", "guide"

_SECONDS = const(0)  # items of the word "span"
_MINUTES = const(1)


def topics(session: Session, group: str = "") -> View:
    options = []
    for ruleset in details.played(session.settings["rules"]):
        off = [name for name in ruleset.activities if not session.offers(name)]
        for topic in ruleset.topics(group):
            if any(topic in ruleset.activities[name] for name in off):
                continue
            with words.section("games/" + ruleset.name, "guide"):
                options.append(tap(topic, "shell.guide.page", topic, 0))
    return View("topics", options or [tap("ok", Session.back)])


def _spoken(setting: object) -> str:
    """A setting is a duration, or a choice that has a word."""
    if not isinstance(setting, int):
        return say(str(setting))
    if setting and not setting % 60:
        return item("span", _MINUTES) % (setting // 60)
    return item("span", _SECONDS) % setting


def _filled(session: Session, text: str) -> str:
    while "{" in text:
        before, rest = text.split("{", 1)
        setting, after = rest.split("}", 1)
        text = before + _spoken(session.settings.get(setting)) + after
    return text


def page(session: Session, topic: str, index: int) -> View:
    known = details.known(session.settings["rules"])
    owner = next(ruleset for ruleset in known if topic in ruleset.topics(""))
    with words.section("games/" + owner.name, "guide"):
        title, pages = say(">" + topic), say(topic).split("|")
        text = _filled(session, pages[index])
    last = index + 1 == len(pages)
    option = tap("ok", Session.back) if last else tap("next", _turn, topic, index + 1)
    view = View("page", [option], lines=[text], slow=True, tag="%d/%d" % (index + 1, len(pages)))
    view.title = title
    return view


def _turn(session: Session, topic: str, index: int) -> None:
    session.swap("shell.guide.page", 0, topic, index)
