"""The master's menu. It closes when the panel goes dark, and all done in it is on record."""

from ..rules import wounds
from ..rules.card import COVERED
from ..screen.view import View, hold, tap
from ..screen.words import clock, say
from ..store.state import fresh_character
from .home import go_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session

_LEVELS = (None, "steel", "silver", "gold")
_FEINTS = ("dodge", "false_attack", "left_hand", "disarm", "stun")


def guarded(name: str, options: "list[Option]", **parts: "Any") -> View:
    return View(name, options, secret=True, slow=True, **parts)


def menu(app: "Session") -> View:
    state = wounds.state(app.body)
    options = [tap("void", "history_void.entry")]
    if state in ("dead", "dying"):
        options.append(hold("revive", _body, "revive"))
    if state != "dead":
        options += [hold("cure", _body, "heal"), hold("stop", _body, "stop")]
    if state in ("light", "heavy", "coma", "dying"):
        options.append(tap("clock", "master.clocks"))
    options += [tap("grants", "master.grants"), hold("refill", _refill)]
    if len(app.state["load"]["characters"]) > 1:
        options.append(hold("spare", _spare))
    return guarded("master", options + [tap("close", go_home)])


def done(app: "Session") -> None:
    while app.stack[-1][0] != "master.menu":
        app.back()
    app.swap("master.menu", 0)
    app.go("master.recorded", app.state["n"])


def recorded(app: "Session", number: int) -> View:
    options = [tap("close", go_home), tap("more", _again)]
    head = say("@" + wounds.state(app.body))
    return guarded("recorded", options, head=head, lines=[say("recorded", number)])


def _again(app: "Session") -> None:
    app.back()


def _body(app: "Session", op: str, seconds: "int | None" = None) -> None:
    ops = [[op, seconds]]
    if op == "heal" and "dying" in app.body:
        ops.insert(0, ["revive", None])  # no player's aid stops that clock
    app.change("master", ops, {"ask": None}, action=op, value=seconds)
    done(app)


def clocks(app: "Session") -> View:
    minutes = (1, 2, 5, 10, 15, 30, 45, 60, 90)
    return guarded(
        "clock", [hold(("text", clock(60 * m)), _body, "clock", 60 * m) for m in minutes]
    )


def grants(app: "Session") -> View:
    character, options = app.character, []
    if app.plays("house"):
        fighter = character["fighter"]
        options.append(hold("no_fighter" if fighter else "fighter", _grant, "fighter", not fighter))
    if app.plays("sword"):
        options.append(tap("level", "master.level"))
        for feint in _FEINTS[: (0, 0, 3, 5)[_LEVELS.index(character["level"])]]:
            label = "count", say("feint_" + feint), character["feints"].get(feint, 0)
            options.append(tap(label, "master.feints", feint))
    return guarded("grants", options)


def level(app: "Session") -> View:
    options = [
        hold(("text", say("level_" + (at or "none"))), _grant, "level", at) for at in _LEVELS
    ]
    return guarded("level", options)


def feints(app: "Session", feint: str) -> View:
    options = [hold(("text", str(number)), _grant, feint, number) for number in range(10)]
    return guarded("feints", options, head=say("feint_" + feint), lines=[say("feints")])


def _grant(app: "Session", what: str, value: "Any") -> None:
    changes, owned = {"grants": dict(app.state["grants"])}, app.character["feints"]
    if what in _FEINTS:
        changes["grants"]["feints"] = dict(owned, **{what: value})
    else:
        changes["grants"][what] = value
    if what == "level":  # a level that has no such feints takes them away
        allowed = _FEINTS[: (0, 0, 3, 5)[_LEVELS.index(value)]]
        changes["grants"]["feints"] = {feint: owned[feint] for feint in owned if feint in allowed}
    granted = changes["grants"].get("feints")
    if granted:
        changes["grants"]["feints"] = {feint: granted[feint] for feint in granted if granted[feint]}
    app.record("master", changes, action="grant", what=what, value=value)
    done(app)


def _refill(app: "Session") -> None:
    for side in ("armed", "unarmed") if app.plays("house") else ():
        if app.state[side] != COVERED:
            app.record("refill", {side: COVERED}, side=side, joined=True)
    app.record("master", {"spent": {}}, action="refill")
    done(app)


def _spare(app: "Session") -> None:
    """The character who leaves keeps their card and wounds, with the clocks paused."""
    state = app.state
    leaving = {key: state[key] for key in fresh_character()}
    leaving["body"] = wounds.apply(state["body"], app.now, "pause", None, app.settings)
    leaving["undo"] = leaving["act"] = leaving["ask"] = None
    coming = dict(state["bench"] or fresh_character())
    coming["body"] = wounds.apply(coming["body"], app.now, "resume", None, app.settings)
    who = 1 - state["who"]
    name = state["load"]["characters"][who]["name"]
    app.record("master", dict(coming, who=who, bench=leaving), action="spare", value=name)
    done(app)
