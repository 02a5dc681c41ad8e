"""The master's menu. It closes when the panel goes dark, and all done in it is on record."""

from badge.body import wounds
from badge.games.house.card import COVERED
from badge.screen.view import View, hold, tap
from badge.screen.words import clock, say
from badge.shell.home import go_home
from badge.store.state import fresh_character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session

WORDS = "shell", "master"
_LEVELS = (None, "steel", "silver", "gold")
_FEINTS = ("dodge", "false_attack", "left_hand", "disarm", "stun")


def guarded(name: str, options: "list[Option]", **parts: "Any") -> View:
    return View(name, options, secret=True, slow=True, **parts)


def menu(session: "Session") -> View:
    state = wounds.state(session.body)
    options = [tap("void", "shell.history_void.entry")]
    if state in ("dead", "dying"):
        options.append(hold("revive", _body, "revive"))
    if state != "dead":
        options += [hold("cure", _body, "heal"), hold("stop", _body, "stop")]
    if state in ("light", "heavy", "coma", "dying"):
        options.append(tap("clock", "shell.master.clocks"))
    options += [tap("grants", "shell.master.grants"), hold("refill", _refill)]
    if len(session.state["load"]["characters"]) > 1:
        options.append(hold("spare", _spare))
    return guarded("master", options + [tap("close", go_home)])


def done(session: "Session") -> None:
    while session.stack[-1][0] != "shell.master.menu":
        session.back()
    session.swap("shell.master.menu", 0)
    session.go("shell.master.recorded", session.state["n"])


def recorded(session: "Session", number: int) -> View:
    options = [tap("close", go_home), tap("more", _again)]
    head = say("@" + wounds.state(session.body))
    return guarded("recorded", options, head=head, lines=[say("recorded", number)])


def _again(session: "Session") -> None:
    session.back()


def _body(session: "Session", op: str, seconds: "int | None" = None) -> None:
    ops = [[op, seconds]]
    if op == "heal" and "dying" in session.body:
        ops.insert(0, ["revive", None])  # no player's aid stops that clock
    session.change("master", ops, {"ask": None}, action=op, value=seconds)
    done(session)


def clocks(session: "Session") -> View:
    minutes = (1, 2, 5, 10, 15, 30, 45, 60, 90)
    return guarded(
        "clock", [hold(("text", clock(60 * m)), _body, "clock", 60 * m) for m in minutes]
    )


def grants(session: "Session") -> View:
    character, options = session.character, []
    if session.plays("house"):
        fighter = character["fighter"]
        options.append(hold("no_fighter" if fighter else "fighter", _grant, "fighter", not fighter))
    if session.plays("sword"):
        options.append(tap("level", "shell.master.level"))
        for feint in _FEINTS[: (0, 0, 3, 5)[_LEVELS.index(character["level"])]]:
            label = "count", say("feint_" + feint), character["feints"].get(feint, 0)
            options.append(tap(label, "shell.master.feints", feint))
    return guarded("grants", options)


def level(session: "Session") -> View:
    options = [
        hold(("text", say("level_" + (at or "none"))), _grant, "level", at) for at in _LEVELS
    ]
    return guarded("level", options)


def feints(session: "Session", feint: str) -> View:
    options = [hold(("text", str(number)), _grant, feint, number) for number in range(10)]
    return guarded("feints", options, head=say("feint_" + feint), lines=[say("feints")])


def _grant(session: "Session", what: str, value: "Any") -> None:
    changes, owned = {"grants": dict(session.state["grants"])}, session.character["feints"]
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
    session.record("master", changes, action="grant", what=what, value=value)
    done(session)


def _refill(session: "Session") -> None:
    for side in ("armed", "unarmed") if session.plays("house") else ():
        if session.state[side] != COVERED:
            session.record("refill", {side: COVERED}, side=side, joined=True)
    session.record("master", {"spent": {}}, action="refill")
    done(session)


def _spare(session: "Session") -> None:
    """The character who leaves keeps their card and wounds, with the clocks paused."""
    state = session.state
    leaving = {key: state[key] for key in fresh_character()}
    leaving["body"] = wounds.apply(state["body"], session.now, "pause", None, session.settings)
    leaving["undo"] = leaving["act"] = leaving["ask"] = None
    coming = dict(state["bench"] or fresh_character())
    coming["body"] = wounds.apply(coming["body"], session.now, "resume", None, session.settings)
    who = 1 - state["who"]
    name = state["load"]["characters"][who]["name"]
    session.record("master", dict(coming, who=who, bench=leaving), action="spare", value=name)
    done(session)
