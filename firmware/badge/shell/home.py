"""Which screen comes first."""

from badge import rulesets
from badge.body.state import state
from badge.modules import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


def first(session: "Session") -> str:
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
    # While a clock runs, a helper needs the wound first.
    if rulesets.owes_result(session) and session.alarm_in() is None:
        return "shell.fights.waiting"
    if "paused" in body:
        return "body.status.paused"
    if state(body) != "unhurt" or "stunned" in body or "bound" in body:
        return "body.status.show"
    return "shell.menu.main"
