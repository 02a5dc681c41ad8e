"""The other badge: finding it, waiting for it, going on without it, or noting its number."""

from micropython import const

from badge.radio import activities
from badge.screen import words
from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.search import Search
    from badge.screen.view import Option

WORDS = "shell", "pair"

_MOST_DIGITS = const(4)


def _search(session: Session) -> "Search":
    return session.link.talk


def find(
    session: Session, kind: str, activity: str, wish: int, real: bool = False, me: int = 0
) -> View:
    """The search reads these arguments, and begins the fight once both players confirm."""
    search = _search(session) if me and session.link else None  # it sets `me` when it starts
    if session.no_radio:
        options = [tap("manual", _without_radio, kind, activity, real)]
        view = View("no_radio", options, lines=[say("no_radio")], tone=WARN)
    elif search and search.chosen:
        head, options = search.symbol(search.chosen), [tap("cancel", _cancel)]
        view = View("confirmed", options, head=head, lines=[say("confirmed")])
    elif search and (search.listed or search.crowded):
        view = _offers(session, search, tap("manual", _without_radio, kind, activity, real))
    else:
        view = View("search", [tap("cancel", Session.back)], lines=[say("search")])
        rules = activities.of(session, kind)
        with words.section(*rules.WORDS):
            view.head = rules.title(activity)
    view.radio, view.slow = "radio.search.Search", 2 if search and search.crowded else 1
    return view


def _tag_options(search: "Search") -> "list[Option]":
    from badge.radio.search import UNTAGGED

    if search.digit:
        return [tap("other_tag", _look_for, 0)]
    options = [tap(("text", "%d_" % digit), _look_for, digit) for digit in range(1, UNTAGGED)]
    return options + ([tap("untagged", _look_for, UNTAGGED)] if search.untagged else [])


def _offers(session: Session, search: "Search", by_hand: "Option") -> View:
    """A symbol for each badge on offer, and after them, in a crowd, the choice of a tag."""
    names, options = [], []
    for other in search.listed:
        if other not in search.near:
            name, option = "left", tap("search_on", _drop, other)
        elif other in search.unlike:
            name, option = "unlike", by_hand
        else:
            name, option = "symbol", tap("same", _confirm, other)
        names.append(name)
        options.append(option)
    if search.crowded:
        options += _tag_options(search)
    shown = session.focus if session.focus < len(options) else 0
    if shown >= len(names):
        head = say("own_tag", search.tag(search.me))
        line = "crowd" if not search.digit else "not_these" if names else "no_tag"
        return View("crowd", options, head=head, lines=[say(line)], follows=True)
    name, other = names[shown], search.listed[shown]
    if name != "symbol":
        line = say(name)
    elif search.crowded and other not in search.untagged:
        line = say("tags", search.tag(other), search.tag(search.me))
    else:
        line = say("symbol_many" if len(names) > 1 else "symbol")
    return View(name, options, head=search.symbol(other), lines=[line], follows=True)


def _look_for(session: Session, digit: int) -> None:
    _search(session).look_for(digit)


def _confirm(session: Session, other: int) -> None:
    _search(session).chosen = other


def _cancel(session: Session) -> None:
    search = _search(session)
    session.focus, search.chosen = search.listed.index(search.chosen), 0


def _drop(session: Session, other: int) -> None:
    _search(session).listed.remove(other)
    session.focus = 0


def _without_radio(session: Session, kind: str, activity: str, real: bool) -> None:
    activities.of(session, kind).by_hand(session, activity, real)


def wait(session: Session) -> View:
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


def manual(session: Session) -> View:
    return View("manual", [hold("manual", _unpair)], lines=[say("manual")], slow=1)


def _unpair(session: Session) -> None:
    """What has arrived stays."""
    fight = session.act
    assert fight
    change: "dict[str, object]" = {"link": None, "out": []}
    rules = activities.of(session, fight["kind"])
    if hasattr(rules, "unpaired"):
        change.update(rules.unpaired(fight))
    del rules
    session.step("unpair", change, kind=fight["kind"])


def opponent(session: Session, typed: str = "") -> View:
    """In a fight by hand, the other badge's number lets the chronicle name both sides."""
    options = [hold("done", _note_opponent, int(typed))] if typed else []
    if len(typed) < _MOST_DIGITS:
        digits = "1234567890" if typed else "123456789"
        options += [tap(("text", digit), _type, typed + digit) for digit in digits]
    return View("opponent", options, head=typed + "_", lines=[say("opponent")])


def _type(session: Session, typed: str) -> None:
    session.swap("shell.pair.opponent", 0, typed)


def _note_opponent(session: Session, number: int) -> None:
    session.note("answer", {"opponent": number}, opponent=number)
    session.back()
