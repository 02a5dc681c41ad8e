"""What comes between the menu and a fight: an unfinished one, a waiting result, a reminder."""

from badge import menus
from badge.body.events import finish_fight
from badge.body.state import hindrance
from badge.rulesets import of_fight, owes_result
from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.details import Details

WORDS = "shell", "home"


def _details(session: Session) -> "Details":
    from badge import details

    return details.of(of_fight(session).name)


def _name(session: Session) -> str:
    assert session.act
    kind = session.act["kind"]
    return menus.ask(of_fight(session), lambda _: say(kind))


def waiting(session: Session) -> "View | str":
    """It says nothing of the result, since it is what a glance at the badge finds."""
    if not owes_result(session):
        return "shell.home.first"
    options = [tap("continue", Session.resume), tap("menu", "shell.menu.main")]
    return View("waiting", options, head=_name(session), lines=[say("waiting")], tone=WARN)


def unfinished(session: Session, route: str) -> View:
    """A new fight was chosen while another is unfinished."""
    options = [tap("continue", Session.resume)]
    if not session.act:  # a master or the other badge has ended it meanwhile
        return View("unfinished", [tap("ok", _begin, route)])
    if owes_result(session) or _details(session).abandon(session, session.act) is None:
        return View("unfinished", options, head=_name(session), lines=[say("binding")])
    options.append(hold("abandon", _abandon, route))
    return View("unfinished", options, head=_name(session), lines=[say("unfinished")])


def _abandon(session: Session, route: str) -> None:
    fight, rules = session.act, _details(session)
    assert fight
    changes = rules.abandon(session, fight)
    finish_fight(
        session, "abandon", [], changes=changes, kind=fight["kind"], thrown=rules.thrown(fight)
    )
    _begin(session, route)


def _begin(session: Session, route: str) -> None:
    if hindrance(session.body):
        session.jump("shell.fights.reminder", route)
    else:
        session.jump(route)


def reminder(session: Session, route: str) -> View:
    """The badge reminds, and does not block."""
    reason = hindrance(session.body)
    options = [tap("anyway", Session.jump, route), tap("back", Session.back)]
    lines = [say("unfit_" + reason)] if reason else []
    return View("unfit", options, lines=lines, tone=WARN, secret=True)
