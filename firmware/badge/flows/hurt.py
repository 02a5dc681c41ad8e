"""The first screen of someone hurt, dead or paused, and the question about an unseen deadline."""

from ..rules import wounds
from ..screen.view import BAD, WARN, View, hold, tap
from ..screen.words import clock, count, say, span
from .home import helps, suffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session


def _may_withdraw(app: "Session") -> bool:
    undo = app.state["undo"]
    fresh = undo and app.now - undo[1] <= app.settings["withdraw_within"]
    return bool(fresh and undo[2] == app.mark.get("boot", 0))


def _withdraw(app: "Session") -> None:
    if _may_withdraw(app):
        number, _, _, body = app.state["undo"]
        app.record("withdraw", {"body": body, "undo": None}, of=number, state=wounds.state(body))
    app.home()


def _next(app: "Session", body: "dict[str, Any]") -> str:
    """What happens next, and when."""
    due = wounds.deadline(body)
    if not due:
        return ""
    left = clock(due[0] - wounds.game_time(body, app.now))
    return say("heavy_in" if due[1] == "worsen" else "dead_in", left)


def _options(app: "Session", body: "dict[str, Any]") -> "list[Option]":
    """What would save them comes first, for a helper who does not know the badge."""
    options = []
    if "dying" not in body:
        if "fade" in body:
            options.append(helps(app, "medic"))
        elif "bleed" in body or "worsen" in body:
            options.append(helps(app, "bandage"))
    options.append(tap("menu", "home.menu"))
    if "dead" not in body:
        options += [helps(app, op) for flag, op in _FREED if flag in body]
        options += [tap("places", "hurt.places"), tap("help", "wound.help")]
    if _may_withdraw(app):
        options.append(hold("withdraw", _withdraw))
    return options


_FREED = (("stunned", "come_to"), ("bound", "untie"))


def status(app: "Session") -> View:
    body = app.body
    state = wounds.state(body)
    held = [flag for flag, _ in _FREED if flag in body]
    name = held[0] if held and state in ("unhurt", "concussed", "light") else state
    view = View(name, _options(app, body), figure=("person", body), live=True)
    view.tone = WARN if state in ("unhurt", "concussed", "light") else BAD
    if state == "dead":
        view.head = say("cause_" + body["cause"])
        view.lines = [say("died", span(app.now - body["dead"]))]
        return view
    limb = name == "light" and any(body["light"])
    view.head = _next(app, body)
    view.lines = [say("may_limb" if limb else "may_" + name)]
    if not view.head and "stun" in body:
        view.head = say("wakes_in", clock(body["stun"] - wounds.game_time(body, app.now)))
    elif not view.head:
        bleeds = state in ("light", "heavy") and app.settings["heavy_to_death"]
        view.head = say("bandaged" if bleeds else "stable" if state == "coma" else "@" + name)
    elif app.state["cuts"]:
        view.lines.append(say("interrupted", count("times", app.state["cuts"])))
    return view


def places(app: "Session") -> View:
    body = app.body
    lines = [
        say("at_" + kind, ", ".join(say("short_" + place) for place in body[kind]))
        for kind in ("heavy", "light")
        if kind in body
    ]
    flags = [say("@" + flag) for flag in ("coma", "concussed", "stunned", "bound") if flag in body]
    if body.get("scratches"):
        flags.append(count("scratches", body["scratches"]))
    lines.append(", ".join(flags))
    return View("places", [tap("help", "wound.help")], lines=lines)


def pause(app: "Session") -> "View | str":
    if "paused" in app.body:
        return "hurt.paused"
    return View("pause", [hold("pause", suffer, "pause", "pause")], lines=[say("pause")])


def paused(app: "Session") -> View:
    body = app.body
    options = [hold("resume", suffer, "resume", "resume"), tap("menu", "home.menu")]
    lines = [say("paused"), _next(app, body)]
    return View("paused", options, head=say("@" + wounds.state(body)), lines=lines, tone=WARN)


def pocket(app: "Session") -> View:
    due = wounds.deadline(app.state["ask"][0])
    assert due
    at, which = due
    body = app.body
    options = [hold("no", _answer, "no")]
    if which in ("worsen", "bleed"):
        options.append(hold("was_bandaged", _answer, "bandage"))
    if which != "dying":
        options.append(hold("was_treated", _answer, "medic"))
    options += [hold("was_paused", _answer, "pause"), tap("menu", "home.menu")]
    if "bleed" in body and "dying" not in body:
        options.insert(0, hold("bandage_now", suffer, "help", "bandage"))
    else:
        # The first place is for what does no harm: "no" here is a death.
        options.insert(0, tap("answer", _focus_answers))
    head = say("turned" if which == "worsen" else "died", span(app.now - at))
    lines = [say("pocket_dying" if which == "dying" else "pocket"), _next(app, body)]
    return View("pocket", options, head=head, lines=lines, tone=BAD, live=True, slow=True)


def _focus_answers(app: "Session") -> None:
    app.stack[-1][2] = 1


def _answer(app: "Session", answer: str) -> None:
    before, until = app.state["ask"]
    due = wounds.deadline(before)
    assert due
    at = due[0]
    if answer == "no":
        after = wounds.settle(before, at)
        later = wounds.deadline(after)
        ask = [after, until] if later and later[0] <= until else None
        app.record("pocket", {"ask": ask}, answer=answer, at=at, state=wounds.state(app.body))
    else:
        body = wounds.apply(before, at - 1, answer, None, app.settings)
        if "paused" in app.body and answer != "pause":
            body = wounds.apply(body, app.body["paused"], "pause", None, app.settings)
        changes = {"body": body, "ask": None, "cuts": 0}
        event = {"answer": answer, "at": at - 1, "flagged": True, "state": wounds.state(body)}
        app.record("pocket", changes, ops=[[answer, None]], was=before, **event)
        app.watch(False)  # another clock may have run out since
    app.home()
