"""Choosing an action, and its result."""

from badge.games.own.screens.parts import SHARED, look, option
from badge.modules import call
from badge.screen.view import Option, View, hold, tap
from badge.screen.words import say
from badge.shell.home import go_back, go_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.own.types import Action
    from badge.session import Session
    from badge.store.types import Stamp

WORDS = "games/own", "own"
KEEP = SHARED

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
    options = [hold(("text", str(number)), _take, key, number) for number in numbers]
    view = View("actions", options, head=action["ask"], secret=True)
    view.title = action["label"]
    return view


def _take(session: "Session", key: str, number: int) -> None:
    call("games.own.taking.take", session, "action", key, number)


def result(session: "Session", action: str, drawn: "list[str]", text: str, stamp: "Stamp") -> View:
    """Its stamp lets the player show that it is fresh."""
    head, *lines = drawn or [action]
    view = View("result", [tap("ok", go_home)], head=head, stamp=stamp, secret=True)
    view.lines = lines or [text or action if drawn else text]
    return view
