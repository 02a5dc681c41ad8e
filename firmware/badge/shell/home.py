"""Which screen comes first, and the way back into an unfinished fight."""

from badge.body.state import state
from badge.modules import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

_fight_routes: "dict[str, str]" = {}  # by kind, so that a fight needs no rule set in RAM


def first(session: "Session") -> str:
    from badge import rulesets

    body = session.body
    if session.state["notice"]:
        return "shell.notice.news"
    if "secret" in session.load:
        return "field.master.home.first"
    if "quiet" in session.state and resolve("body.quiet.is_in_doubt")(session):
        return "shell.time_of_day.doubt"
    unsettled = session.state.get("offer") and session.practice is None
    if unsettled and session.may_fight and session.alarm_in() is None:
        return "field.doctor.helper.unsettled"
    for ruleset in rulesets.played(session.settings["rules"]):
        route = ruleset.first_screen(session)
        if route:
            return route
    if session.state["ask"]:
        return "body.status.pocket"
    if session.owes_result and session.alarm_in() is None:  # or a helper needs the wound first
        return "shell.fights.waiting"
    if "paused" in body:
        return "body.status.paused"
    if state(body) != "unhurt" or "stunned" in body or "bound" in body:
        return "body.status.show"
    return "shell.menu.main"


def act(session: "Session") -> str:
    """The screen on which the fight in progress stands."""
    if not session.act or not (session.may_fight or session.owes_result):
        return "shell.home.first"
    kind = session.act["kind"]
    if kind not in _fight_routes:
        _fight_routes[kind] = session.fight_rules.fights[kind]
    return _fight_routes[kind]


def go_home(session: "Session") -> None:
    session.home()


def go_back(session: "Session") -> None:
    session.back()
