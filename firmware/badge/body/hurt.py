"""The first screen of someone hurt, dead or paused, and the question about an unseen deadline."""

from badge.body.state import deadline, game_time
from badge.body.state import state as worst
from badge.screen.view import BAD, WARN, View, hold, tap
from badge.screen.words import clock, count, say, span
from badge.shell.home import helps, suffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session

WORDS = "body", "hurt"
_FREED = (("stunned", "come_to"), ("bound", "untie"))
_CLOCK_OF = {"light": "light_to_heavy", "heavy": "heavy_to_death"}


def withdrawal(session: "Session") -> "list[Option]":
    """The option to take back the last wound, while there is one."""
    undo = session.state["undo"]
    fresh = undo and session.now - undo[1] <= session.settings["withdraw_within"]
    return [hold("withdraw", _withdraw)] if fresh and undo[2] == session.mark.get("boot", 0) else []


def _withdraw(session: "Session") -> None:
    if withdrawal(session):
        number, _, _, body = session.state["undo"]
        session.record("withdraw", {"body": body, "undo": None}, of=number, state=worst(body))
    session.home()


def _next(session: "Session", body: "dict[str, Any]") -> str:
    """What happens next, and when."""
    due = deadline(body)
    if not due:
        return ""
    left = clock(due[0] - game_time(body, session.now))
    return say("heavy_in" if due[1] == "worsen" else "dead_in", left)


def _saving(body: "dict[str, Any]") -> "list[str]":
    """The help that would stop a running clock."""
    if "dying" in body:
        return []
    return ["medic"] * ("fade" in body) + ["bandage"] * ("bleed" in body or "worsen" in body)


def _options(session: "Session", body: "dict[str, Any]") -> "list[Option]":
    """What would save them comes first, for a helper who does not know the badge."""
    options = [helps(session, op) for op in _saving(body)] + [tap("menu", "shell.home_menu.menu")]
    if "dead" not in body:
        options += [helps(session, op) for flag, op in _FREED if flag in body]
        options += [tap("another", "body.wound.menu"), tap("help", "body.wound.help")]
        options.append(tap("places", "body.hurt_places.show"))
    return options + withdrawal(session)


def status(session: "Session") -> View:
    body, settings = session.body, session.settings
    state = worst(body)
    walks = state in ("unhurt", "concussed", "light")
    name = ([flag for flag, _ in _FREED if walks and flag in body] + [state])[0]
    view = View(name, _options(session, body), figure=("person", body), live=True)
    view.tone = WARN if walks else BAD
    if state == "dead":
        view.head = say("cause_" + body["cause"])
        view.lines = [say("died", span(session.now - body["dead"]))]
        return view
    treated = name == "coma" and settings["coma_to_death"] and "fade" not in body
    limbs = [place for place in body["light"] if place] if name == "light" else []
    if limbs:
        view.lines = [say("may_limbs") if limbs[1:] else say("may_limb", say(">" + limbs[0]))]
    else:
        view.lines = [say("may_treated" if treated else "may_" + name)]
    coming = _next(session, body)
    if coming and session.state["cuts"]:
        view.lines.append(say("interrupted", count("times", session.state["cuts"])))
    elif not coming and "stun" in body:
        coming = say("wakes_in", clock(body["stun"] - game_time(body, session.now)))
    if coming.count(":") == 1 == len(view.lines):
        view.figure = "person", body, coming
    elif coming:
        view.head = coming  # with hours, or a line more, there is no room for large figures
    elif treated:
        view.head = say("stable")
    elif name in ("light", "heavy") and settings[_CLOCK_OF[name]]:
        view.head = say("bandaged")
    else:
        view.title, view.head = say("no_clock"), view.title
    return view


def pause(session: "Session") -> "View | str":
    if "paused" in session.body:
        return "body.hurt.paused"
    return View("pause", [hold("pause", suffer, "pause", "pause")], lines=[say("pause")])


def paused(session: "Session") -> View:
    body = session.body
    options = [hold("resume", suffer, "resume", "resume")]
    options += [helps(session, op) for op in reversed(_saving(body))] + [
        tap("menu", "shell.home_menu.menu")
    ]
    head, lines = say("@" + worst(body)), [say("paused"), _next(session, body)]
    return View("paused", options + withdrawal(session), head=head, lines=lines, tone=WARN)


def pocket(session: "Session") -> View:
    due = deadline(session.state["ask"][0])
    assert due
    at, which = due
    body = session.body
    options = [hold(op + "_now", suffer, "help", op) for op in _saving(body)]
    options += [tap("answer", "body.hurt_pocket.answers"), tap("menu", "shell.home_menu.menu")]
    head = say("turned" if which == "worsen" else "died", span(session.now - at))
    lines = [say("pocket_dying" if which == "dying" else "pocket"), _next(session, body)]
    if which == "worsen" and "dead" in body:
        lines[1] = say("died", span(session.now - body["dead"]))
    return View("pocket", options, head=head, lines=lines, tone=BAD, live=True, slow=True)
