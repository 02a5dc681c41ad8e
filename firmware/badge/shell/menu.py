"""The main menu. Its items keep their places, whatever state the character is in."""

from badge import menus, rulesets
from badge.body.state import game_time
from badge.screen.view import View, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.rulesets import Items, Ruleset
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "shell", "home"

_FIGHTS, _WOUNDS, _THE_REST = 20, 40, 80


def _fight(session: "Session", word: str, route: str) -> "Option":
    fight = session.state["act"]
    if fight and rulesets.of_fight(session.settings["rules"], fight["kind"]).must_finish(fight):
        return tap(word, "shell.unfinished.ask", route)
    return tap(word, route)


def _items_of(session: "Session", ruleset: "Ruleset") -> "Items":
    items = {_FIGHTS: [_fight(session, word, route) for word, route in ruleset.fight_menu(session)]}
    items.update(ruleset.main_menu(session))
    return items


def _own_items(session: "Session") -> "Items":
    pause = tap("pause", "body.status.pause")
    if session.practice is None:
        rest = [tap("history", "shell.history.entry"), pause]
        rest += [tap("practice", _start_practice), tap("more", "shell.more.menu")]
    else:
        rest = [pause, tap("end_practice", _end_practice)]
    return {_WOUNDS: [tap("wounds", "body.menu.wounds")], _THE_REST: rest}


def main(session: "Session") -> View:
    theirs = menus.ask_all(session, lambda ruleset: _items_of(session, ruleset))
    view = View("menu", menus.merge([_own_items(session)] + theirs))
    view.title = session.character["name"]
    body = session.body
    if "rest" in body:
        view.live = True
        view.tag = say("resting", clock(body["rest"] - game_time(body, session.now)))
    return view


def _start_practice(session: "Session") -> None:
    session.practise({})
    session.home()


def _end_practice(session: "Session") -> None:
    session.practise(None)
    session.home()
