"""The Wounds menu, which the rule sets fill, and the aid that follows a wound."""

from micropython import const

from badge import details, menus
from badge.body.events import change_body
from badge.body.options import aid, releases, role_for, withdrawal
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "body", "wound"

_AID = const(50)
_WITHDRAWAL = const(90)


def wounds(session: "Session") -> View:
    own = {_AID: [tap("help", "body.menu.aid_menu")], _WITHDRAWAL: withdrawal(session)}
    theirs = menus.ask_all(session, lambda ruleset: ruleset.wounds_menu(session))
    return View("wounds", menus.merge([own] + theirs))


def aid_menu(session: "Session") -> View:
    settings, body = session.settings, session.body
    ops = ["medic", "heal"] + (["recover"] if "ill" in body else [])
    bleeds = settings["light_to_heavy"] or settings["heavy_to_death"]
    if bleeds or any(ruleset.bandages for ruleset in details.played(settings["rules"])):
        ops.insert(0, "bandage")
    options = [aid(session, op) for op in ops] + releases(session, body)
    return View("help", options + _by_radio(session))


def _by_radio(session: "Session") -> "list[Option]":
    return [tap("call", "field.doctor.patient.calling")] if session.settings["radio"] else []


def by_whom(session: "Session", op: str) -> View:
    """Aid that the game keeps for a role. The answer is taken on trust, and recorded."""
    options = [tap("no", _back), hold("yes", _given, op)] + _by_radio(session)
    head = role_for(session, op)
    return View("by_whom", options, head=head, lines=[say("by_whom")], slow=True, secret=True)


def _back(session: "Session") -> None:
    session.back()


def _given(session: "Session", op: str) -> None:
    change_body(session, "help", [[op, None]], role=role_for(session, op))
    session.home()
