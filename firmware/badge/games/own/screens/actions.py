"""Choosing an action, taking it, and its result."""

from badge.games.own.body import OWN, seed
from badge.games.own.screens.first import look, option, rules
from badge.screen.view import Option, View, hold, tap
from badge.screen.words import say
from badge.shell.home import go_back, go_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.own.types import Action, Order
    from badge.session import Session
    from badge.store.types import Changes, Stamp

WORDS = "games/own", "own"
KEEP = ("badge.games.own.screens.first", "badge.games.own.look", "badge.games.own.book")

MENU = "games.own.screens.actions.menu"


def menu(session: "Session", group: str = "") -> View:
    seen = look(session)
    options: "list[Option]" = []
    groups: "list[str]" = []
    for action in seen.book.each("action"):
        its = action.get("group", "")
        if "hidden" in action or "master" in action or its in groups:
            continue
        if (its == group or not group) and seen.offers(action):
            if its == group:
                options.append(option(action))
            else:
                groups.append(its)
                options.append(Option(its, False, MENU, (its,)))
    if not group and any("do" in gift and seen.offers(gift) for gift in seen.book.each("gift")):
        options.append(tap("gifts", "games.own.screens.actions.gifts"))
    if not options:
        return View("actions", [tap("ok", go_back)], lines=[say("nothing")])
    view = View("actions", options, secret=True)
    view.title = group or view.title
    return view


def gifts(session: "Session") -> "View | str":
    """The helper's side of what was done without radio: it only spends."""
    seen = look(session)
    offered = [gift for gift in seen.book.each("gift") if "do" in gift and seen.offers(gift)]
    if not offered:
        return MENU
    return View("gifts", [option(gift, "gift") for gift in offered], secret=True)


def amount(session: "Session", key: str) -> View:
    action: "Action | None" = look(session).book.get("action", key)
    if not action:
        return View("actions", [tap("ok", go_home)], lines=[say("nothing")])
    numbers = range(1, action["up_to"] + 1)
    options = [hold(("text", str(number)), take, "action", key, number) for number in numbers]
    view = View("actions", options, head=action["ask"], secret=True)
    view.title = action["label"]
    return view


def order(session: "Session", kind: str, key: str, number: int = 0) -> "Order":
    given: "Any" = {kind: key, "seed": seed(session.below)}
    if number:
        given["amount"] = number
    return given


def facts(session: "Session", action: "Action", given: "Order", body: "Any", at: int) -> "Any":
    """What the event says of the action, which is played once here to find that out."""
    before = rules(session).settle(body, at)
    told = rules(session).changes(before, rules(session).apply(before, at, OWN, given))
    if "master" not in action:
        told.pop("hidden", None)  # Results leaves out what a master did in secret
    told["label"] = action["label"]
    if "amount" in given:
        told["amount"] = given["amount"]
    if "by" in action:
        told["role"] = action["by"]  # on trust, unless the event also names the helper
    return told


def take(
    session: "Session",
    kind: str,
    key: str,
    number: int = 0,
    changes: "Changes | None" = None,
    **more: "Any",
) -> None:
    """`kind` is "action", or "gift" for a helper's side. `more` goes into the event."""
    seen = look(session)
    action: "Action | None" = seen.book.get(kind, key)
    if not action or not seen.offers(action):
        return session.home()  # a timer ran out since the screen was drawn
    given = order(session, kind, key, number)
    told = dict(facts(session, action, given, seen.body, session.now), **more)
    stamp = session.stamp()
    if "master" in action:
        from badge.shell.master import done

        session.change("master", [[OWN, given]], {"ask": None}, action=OWN, **told)
        return done(session)
    # Only a master can take back what chance has settled, or what another badge has recorded.
    settled = "chance" in action or bool(more)
    session.change(kind, [[OWN, given]], changes, withdrawable=not settled, **told)
    session.home()
    if "drawn" in told or "text" in action:
        drawn, text = told.get("drawn", []), action.get("text", "")
        session.go("games.own.screens.actions.result", action["label"], drawn, text, stamp)


def result(session: "Session", title: str, drawn: "list[str]", text: str, stamp: "Stamp") -> View:
    view = View("result", [tap("ok", go_home)], stamp=stamp, secret=True)
    view.title, view.head, view.lines = title, "".join(drawn[:1]), drawn[1:] or [text]
    return view
