"""The main menu. It leaves out what the character cannot use."""

from micropython import const

from badge import menus, rulesets
from badge.body.state import game_time, hindrance
from badge.screen.view import View, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body
    from badge.rulesets import Items, Ruleset
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "shell", "home"

_FIGHTS = const(20)
_WOUNDS = const(40)
_THE_REST = const(80)


def _screen_before_a_fight(session: "Session", body: "Body") -> str:
    if session.act and (
        rulesets.owes_result(session) or rulesets.of_fight(session).must_finish(session.act)
    ):
        return "shell.fights.unfinished"
    return "shell.fights.reminder" if hindrance(body) else ""


def _items_of(session: "Session", ruleset: "Ruleset", before: str) -> "Items":
    fights = ruleset.fight_menu(session) if session.may_fight else []
    items = {
        _FIGHTS: [
            tap(word, before, route) if before else tap(word, route) for word, route in fights
        ]
    }
    items.update(ruleset.main_menu(session))
    return items


def _the_rest(session: "Session") -> "list[Option]":
    pause = tap("pause", "body.status.pause")
    if session.practice is None:
        options = [tap("history", "shell.history.entry"), pause]
        options += [tap("practice", _start_practice), tap("more", "shell.more.menu")]
    else:
        options = [pause, tap("end_practice", _end_practice)]
    if session.state["undo"]:
        from badge.body.options import withdrawal

        options += withdrawal(session)
    return options


def main(session: "Session") -> View:
    body = session.body
    own = {_THE_REST: _the_rest(session)}
    played = rulesets.played(session.settings["rules"])
    if "dead" not in body and any(ruleset.wounds for ruleset in played):
        own[_WOUNDS] = [tap("wounds", "body.menu.wounds")]
        if session.character.get("doctor") and session.settings["radio"] and session.may_fight:
            own[_WOUNDS].append(tap("treat", "field.doctor.helper.patients"))
    before = _screen_before_a_fight(session, body)
    theirs = [
        menus.ask(each, lambda ruleset: _items_of(session, ruleset, before)) for each in played
    ]
    view = View("menu", menus.merge([own] + theirs))
    view.title = session.character["name"]
    if "rest" in body:
        view.live = True
        view.tag = say("resting", clock(body["rest"] - game_time(body, session.now)))
    elif "ill" in body:
        view.tag = say("ill")
    return view


def _start_practice(session: "Session") -> None:
    session.practise({})
    session.home()


def _end_practice(session: "Session") -> None:
    session.practise(None)
    session.home()
