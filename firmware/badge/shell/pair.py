"""Finding the other badge, waiting for it, and going on by hand without it."""

from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session


WORDS = "shell", "pair"


def find(session: "Session", activity: str, wish: int, real: bool = False, me: int = 0) -> View:
    """The search reads its arguments from this route, and begins the fight once both confirm."""
    if session.no_radio:
        options = [tap("manual", _without_radio, activity, real)]
        return View("no_radio", options, lines=[say("no_radio")], tone=WARN, slow=True)
    search = session.link and session.link.search
    if not search or not search.listed:
        head = say("activity_" + activity)
        return View("search", [tap("cancel", go_back)], head=head, lines=[say("search")], slow=True)
    if search.chosen:
        head, options = search.symbol(search.chosen), [tap("cancel", _cancel)]
        return View("confirmed", options, head=head, lines=[say("confirmed")], slow=True)
    options = [
        tap("same", _confirm, other) if other in search.near else tap("search_on", _drop, other)
        for other in search.listed
    ]
    other = search.listed[session.focus % len(options)]
    name = "symbol" if other in search.near else "left"
    view = View(name, options, head=search.symbol(other), follows=True, slow=True)
    view.lines = [say("symbol_many" if name == "symbol" and len(options) > 1 else name)]
    return view


def _confirm(session: "Session", other: int) -> None:
    session.link.search.chosen = other


def _cancel(session: "Session") -> None:
    search = session.link.search
    session.stack[-1][2], search.chosen = search.listed.index(search.chosen), 0


def _drop(session: "Session", other: int) -> None:
    session.link.search.listed.remove(other)
    session.stack[-1][2] = 0


def _without_radio(session: "Session", activity: str, real: bool) -> None:
    if activity == "line":
        session.jump("games.sword.line.start")
    elif activity in ("single", "death_duel"):
        session.jump("games.house.fight.menu")
    else:
        session.jump("games.sword.duel.start.who", activity, real, False)


def wait(session: "Session") -> View:
    act = session.act
    other = "no_radio" if session.no_radio else session.link.other if session.link else "silent"
    view = View(
        "no_radio" if session.no_radio else "wait", [tap("manual", "shell.pair.manual")], slow=True
    )
    view.lines = [say(other)]
    if act["kind"] == "duel":
        from badge.games.sword.rules.dice import total
        from badge.games.sword.rules.duel_moves import gold_side

        view.options.insert(0, tap("sheet", "games.sword.duel.sheet.show"))
        view.head = say("totals", total(act["sheet"]), total(act["theirs"]))
        view.slow = 2  # long enough for the opponent's last turn
        if act.get("gold") or act.get("threat"):
            view.head = say(gold_side(act))
    return view


def manual(session: "Session") -> View:
    return View("manual", [hold("manual", _unpair)], lines=[say("manual")], slow=True)


def _unpair(session: "Session") -> None:
    """What has arrived stays. Their sheet counts only if nothing more could change it."""
    act = session.act
    change: "dict[str, Any]" = {"link": None, "out": []}
    if act["kind"] == "duel" and (
        None in act["sheet"] + act["theirs"] or act["mine"] + act["their"] < 4
    ):
        change["theirs"] = None
    session.step("unpair", change, kind=act["kind"])
