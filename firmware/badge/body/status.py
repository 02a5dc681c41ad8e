"""The first screen of someone hurt, dead or paused, and the question about an unseen deadline."""

from micropython import const

from badge.body.options import (
    RESTRAINTS,
    aid,
    before_menu,
    enter,
    life_saving,
    releases,
    withdrawal,
)
from badge.body.passing import alarm, dies_in
from badge.body.state import game_time, state
from badge.screen.view import BAD, WARN, View, hold, tap
from badge.screen.words import clock, say, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "body", "hurt"

_ON_FOOT = const(("unhurt", "concussed", "light"))


def _until(session: "Session", body: "Body", word: str, at: int) -> str:
    return say(word, clock(at - game_time(body, session.now)))


def _countdown(session: "Session", body: "Body") -> str:
    """The time to death. Only someone lightly wounded is told of an earlier change instead."""
    left = dies_in(body, session.now)
    if left is not None and state(body) != "light":
        return say("dead_in", clock(left))
    due = alarm(body)
    if not due:
        return ""
    at, which = due
    return _until(session, body, "heavy_in" if which == "worsen" else "slips_in", at)


def _options(session: "Session", body: "Body") -> "list[Option]":
    options = before_menu(session, [aid(session, op) for op in life_saving(body)])
    if "dead" not in body:
        options += releases(session, body)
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


def _wears_off(session: "Session", name: str, body: "Body") -> str:
    if "stun" in body:
        return _until(session, body, "wakes_in", body["stun"])
    if name == "concussed" and "clears" in body:
        return _until(session, body, "clears_in", body["clears"])
    return ""


def show(session: "Session") -> View:
    body, settings = session.body, session.settings
    name = _screen_name(body)
    view = View(name, _options(session, body), figure=("body.figure.person", body), live=True)
    view.tone = WARN if state(body) in _ON_FOOT else BAD
    if name == "dead":
        view.head = say("cause_" + body["cause"])
        view.lines = [say("died", span(session.now - body["dead"])), say("may_dead")]
        return view
    treated = name == "coma" and settings["coma_to_death"] > 0 and "fade" not in body
    view.lines = [_what_they_may_do(name, body, treated)]
    countdown = _countdown(session, body)
    if countdown and session.state["cuts"]:
        view.lines.append(say("interrupted"))
    elif "slips" in body and state(body) != "light":
        view.lines.append(_until(session, body, "slips_in", body["slips"]))
    countdown = countdown or _wears_off(session, name, body)
    under_100_minutes = countdown.count(":") == 1
    clock_of = {"light": settings["light_to_heavy"], "heavy": settings["heavy_to_death"]}
    if under_100_minutes and len(view.lines) == 1:  # or there is no room for large figures
        view.figure = "body.figure.person", body, countdown
    elif countdown:
        view.head = countdown
    elif treated or clock_of.get(name):
        view.head = say("bandaged" if "bandaged" in body and not treated else "stable")
    else:
        view.title, view.head = say("no_clock"), view.title
    return view


def pause(session: "Session") -> "View | str":
    if "paused" in session.body and "quiet" not in session.body:
        return "body.status.paused"
    return View("pause", [hold("pause", enter, "pause", "pause")], lines=[say("pause")])


def paused(session: "Session") -> View:
    body = session.body
    resume = [hold("resume", enter, "resume", "resume")]
    helps = [aid(session, op) for op in reversed(life_saving(body))]
    left = session.quiet_turn_in()
    if "quiet" in body and left is not None:
        name, options = "quiet", before_menu(session, helps) + resume
        lines = [say("quiet", clock(max(0, left))), _countdown(session, body)]
    else:
        name, options = "paused", before_menu(session, resume + helps)
        lines = [say("paused"), _countdown(session, body)]
    options += withdrawal(session)
    head = say("@" + state(body))
    return View(name, options, head=head, lines=lines, tone=WARN, live=name == "quiet")


def pocket(session: "Session") -> View:
    question = session.state["ask"]
    assert question
    before, _ = question
    due = session.body_rules.alarm(before)
    body = session.body
    if not due or due[0] > session.now:
        return paused(session) if "paused" in body else show(session)  # an older firmware's
    at, which = due
    helps = [aid(session, op, op + "_now") for op in life_saving(body)]
    answer = [tap("answer", "body.pocket.answers")]
    options = answer + helps if session.just_held else helps + answer
    options.append(tap("menu", "shell.menu.main"))
    if "dead" in body:
        head = say("died", span(session.now - body["dead"]))
    else:
        head = _countdown(session, body) or say("@" + state(body))
    lines = [say("turned", span(session.now - at))] if which == "worsen" else []
    lines.append(say("pocket_dying" if which == "dying" else "pocket"))
    return View("pocket", options, head=head, lines=lines, tone=BAD, live=True, slow=True)
