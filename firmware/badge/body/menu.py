"""The Wounds menu, which the rule sets fill, and the aid that follows a wound."""

from badge import menus, rulesets
from badge.body.options import aid, releases, withdrawal
from badge.screen.view import View, tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "body", "wound"

_AID, _WITHDRAWAL = 50, 90


def wounds(session: "Session") -> View:
    own = {_AID: [tap("help", "body.menu.aid_menu")], _WITHDRAWAL: withdrawal(session)}
    theirs = menus.ask_all(session, lambda ruleset: ruleset.wounds_menu(session))
    return View("wounds", menus.merge([own] + theirs))


def aid_menu(session: "Session") -> View:
    settings = session.settings
    options = [aid("medic"), aid("heal")] + releases(session.body)
    bleeds = settings["light_to_heavy"] or settings["heavy_to_death"]
    if bleeds or any(ruleset.bandages for ruleset in rulesets.played(settings["rules"])):
        options.insert(0, aid("bandage"))
    return View("help", options)
