"""The first screen of someone hurt, dead or paused, and the question about an unseen deadline."""

from badge.body.options import RESTRAINTS, aid, enter, life_saving, releases, withdrawal
from badge.body.state import game_time, state
from badge.screen.view import BAD, WARN, View, hold, tap
from badge.screen.words import clock, count, say, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "body", "hurt"

_ON_FOOT = ("unhurt", "concussed", "light")
_MENU = "shell.menu.main"


def _countdown(session: "Session", body: "Body") -> str:
    """What happens next, and when."""
    due = session.body_rules.deadline(body)
    if not due:
        return ""
    at, which = due
    left = clock(at - game_time(body, session.now))
    return say("heavy_in" if which == "worsen" else "dead_in", left)


def _options(session: "Session", body: "Body") -> "list[Option]":
    """What would save them comes first, for a helper who does not know the badge."""
    options = [aid(op) for op in life_saving(body)] + [tap("menu", _MENU)]
    if "dead" not in body:
        options += releases(body)
        options += [tap("another", "body.menu.wounds"), tap("help", "body.menu.aid_menu")]
        options.append(tap("places", "body.places.show"))
    return options + withdrawal(session)


def _screen_name(body: "Body") -> str:
    """Being stunned or bound matters more than a wound that one can walk with."""
    if state(body) in _ON_FOOT:
        for restraint, _ in RESTRAINTS:
            if restraint in body:
                return restraint
    return state(body)


def _what_they_may_do(name: str, body: "Body", treated: bool) -> str:
    limbs = [place for place in body["light"] if place] if name == "light" else []
    if len(limbs) > 1:
        return say("may_limbs")
    if limbs:
        return say("may_limb", say(">" + limbs[0]))
    return say("may_treated" if treated else "may_" + name)


def show(session: "Session") -> View:
    body, settings = session.body, session.settings
    name = _screen_name(body)
    view = View(name, _options(session, body), figure=("body.figure.person", body), live=True)
    view.tone = WARN if state(body) in _ON_FOOT else BAD
    if name == "dead":
        view.head = say("cause_" + body["cause"])
        view.lines = [say("died", span(session.now - body["dead"]))]
        return view
    treated = name == "coma" and settings["coma_to_death"] > 0 and "fade" not in body
    view.lines = [_what_they_may_do(name, body, treated)]
    countdown = _countdown(session, body)
    if countdown and session.state["cuts"]:
        view.lines.append(say("interrupted", count("times", session.state["cuts"])))
    elif not countdown and "stun" in body:
        countdown = say("wakes_in", clock(body["stun"] - game_time(body, session.now)))
    under_100_minutes = countdown.count(":") == 1
    if under_100_minutes and len(view.lines) == 1:  # or there is no room for large figures
        view.figure = "body.figure.person", body, countdown
    elif countdown:
        view.head = countdown
    elif treated:
        view.head = say("stable")
    elif (
        name == "light"
        and settings["light_to_heavy"]
        or name == "heavy"
        and settings["heavy_to_death"]
    ):
        view.head = say("bandaged")
    else:
        view.title, view.head = say("no_clock"), view.title
    return view


def pause(session: "Session") -> "View | str":
    if "paused" in session.body:
        return "body.status.paused"
    return View("pause", [hold("pause", enter, "pause", "pause")], lines=[say("pause")])


def paused(session: "Session") -> View:
    body = session.body
    options = [hold("resume", enter, "resume", "resume")]
    options += [aid(op) for op in reversed(life_saving(body))]
    options += [tap("menu", _MENU)] + withdrawal(session)
    lines = [say("paused"), _countdown(session, body)]
    return View("paused", options, head=say("@" + state(body)), lines=lines, tone=WARN)


def pocket(session: "Session") -> View:
    question = session.state["ask"]
    assert question
    before, _ = question
    due = session.body_rules.deadline(before)
    assert due
    at, which = due
    body = session.body
    options = [hold(op + "_now", enter, "help", op) for op in life_saving(body)]
    options += [tap("answer", "body.pocket.answers"), tap("menu", _MENU)]
    head = say("turned" if which == "worsen" else "died", span(session.now - at))
    lines = [say("pocket_dying" if which == "dying" else "pocket")]
    if which == "worsen" and "dead" in body:
        lines.append(say("died", span(session.now - body["dead"])))
    else:
        lines.append(_countdown(session, body))
    return View("pocket", options, head=head, lines=lines, tone=BAD, live=True, slow=True)
