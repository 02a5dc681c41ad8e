"""Choosing an action, and its result."""

from micropython import const

from badge.games.own.screens.listing import listing
from badge.games.own.screens.parts import SHARED, look, option
from badge.modules import call
from badge.screen.view import Option, View, hold, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.own.types import Action
    from badge.store.types import Stamp

WORDS = "games/own", "own"
KEEP = SHARED

MENU = "games.own.screens.actions.menu"
AMOUNT = "games.own.screens.actions.amount"
_AT_ONCE = const(20)  # amounts; of more, the ten is chosen first


def menu(session: Session, group: str = "") -> View:
    seen = look(session)
    book = seen.book
    items: "list[Option | int]" = []
    groups: "list[str]" = []
    for action in book.each("action"):
        its = action.get("group", "")
        if "hidden" in action or "master" in action or its in groups:
            continue
        if (its == group or not group) and seen.offers(action):
            if its == group:
                items.append(book.place("action", action["key"]))
            else:
                groups.append(its)
                items.append(Option(its, False, MENU, (its,)))
    if not group and any("do" in gift and seen.offers(gift) for gift in book.each("gift")):
        items.append(tap("gifts", "games.own.screens.actions.gifts"))
    if not items:
        return View("actions", [tap("ok", Session.back)], lines=[say("nothing")])
    options = listing(items, lambda place: option(book.read(place)))
    view = View("actions", options, secret=True)
    view.title = group or view.title
    return view


def gifts(session: Session) -> "View | str":
    """The helper's side of what was done without radio: it only spends."""
    seen = look(session)
    offered = [
        option(gift, "gift")
        for gift in seen.book.each("gift")
        if "do" in gift and seen.offers(gift)
    ]
    return View("gifts", offered, secret=True) if offered else MENU


def amount(session: Session, key: str, in_pocket: bool = False, first: int = 0) -> View:
    action: "Action | None" = look(session).book.get("action", key)
    if not action:
        return View("actions", [tap("ok", Session.home)], lines=[say("nothing")])
    most = action["up_to"]
    if most > _AT_ONCE and not first:
        options = [
            tap(("text", "%d-%d" % (low, min(most, low + 9))), AMOUNT, key, in_pocket, low)
            for low in range(1, most + 1, 10)
        ]
    else:
        numbers = range(first, min(most, first + 9) + 1) if first else range(1, most + 1)
        options = [hold(("text", str(each)), _take, key, in_pocket, each) for each in numbers]
    view = View("actions", options, head=action["ask"], secret=True)
    view.title = action["label"]
    return view


def _take(session: Session, key: str, in_pocket: bool, number: int) -> None:
    if in_pocket:
        call("games.own.screens.pocket.was_helped", session, key, number)
    else:
        call("games.own.taking.take", session, "action", key, number)


def result(session: Session, action: str, drawn: "list[str]", text: str, stamp: "Stamp") -> View:
    """Its stamp lets the player show that it is fresh."""
    if not drawn:
        head, lines = action, [text]
    else:
        head, lines = drawn[0], drawn[1:] or [text or action]
    return View(
        "result", [tap("ok", Session.home)], head=head, lines=lines, stamp=stamp, secret=True
    )
