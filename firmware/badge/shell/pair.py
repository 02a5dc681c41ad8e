"""Finding the other badge, waiting for it, and going on by hand without it."""

from badge.radio import activities
from badge.screen import words
from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.search import Search
    from badge.session import Session

WORDS = "shell", "pair"


def _search(session: "Session") -> "Search":
    return session.link.talk


def find(
    session: "Session", kind: str, activity: str, wish: int, real: bool = False, me: int = 0
) -> View:
    """The search reads these arguments, and begins the fight once both players confirm."""
    search = _search(session) if me and session.link else None  # it sets `me` when it starts
    if session.no_radio:
        options = [tap("manual", _without_radio, kind, activity, real)]
        view = View("no_radio", options, lines=[say("no_radio")], tone=WARN)
    elif not (search and search.listed):
        view = View("search", [tap("cancel", go_back)], lines=[say("search")])
        rules = activities.of(session, kind)
        with words.section(*rules.WORDS):
            view.head = rules.title(activity)
    else:
        view = _found(session, search)
    view.radio, view.slow = "radio.search.Search", 1
    return view


def _found(session: "Session", search: "Search") -> View:
    if search.chosen:
        head, options = search.symbol(search.chosen), [tap("cancel", _cancel)]
        return View("confirmed", options, head=head, lines=[say("confirmed")])
    options = [
        tap("same", _confirm, other) if other in search.near else tap("search_on", _drop, other)
        for other in search.listed
    ]
    other = search.listed[session.focus % len(options)]
    if other not in search.near:
        name, line = "left", "left"
    else:
        name, line = "symbol", "symbol_many" if len(options) > 1 else "symbol"
    return View(name, options, head=search.symbol(other), lines=[say(line)], follows=True)


def _confirm(session: "Session", other: int) -> None:
    _search(session).chosen = other


def _cancel(session: "Session") -> None:
    search = _search(session)
    session.focus, search.chosen = search.listed.index(search.chosen), 0


def _drop(session: "Session", other: int) -> None:
    _search(session).listed.remove(other)
    session.focus = 0


def _without_radio(session: "Session", kind: str, activity: str, real: bool) -> None:
    activities.of(session, kind).by_hand(session, activity, real)


def wait(session: "Session") -> View:
    if session.no_radio:
        name, line = "no_radio", "no_radio"
    else:
        name, line = "wait", session.link.other if session.link else "silent"
    view = View(name, [tap("manual", "shell.pair.manual")], lines=[say(line)], slow=1)
    assert session.act
    rules = activities.of(session, session.act["kind"])
    if hasattr(rules, "waiting"):
        with words.section(*rules.WORDS):
            rules.waiting(session, view)
    return view


def manual(session: "Session") -> View:
    return View("manual", [hold("manual", _unpair)], lines=[say("manual")], slow=1)


def _unpair(session: "Session") -> None:
    """What has arrived stays."""
    fight = session.act
    assert fight
    change: "dict[str, object]" = {"link": None, "out": []}
    rules = activities.of(session, fight["kind"])
    if hasattr(rules, "unpaired"):
        change.update(rules.unpaired(fight))
    del rules
    session.step("unpair", change, kind=fight["kind"])
