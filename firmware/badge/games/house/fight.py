"""A House fight: open a cell, show what it deals, take what the opponent says."""

from badge.games.house import card
from badge.games.house import rules as house
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import clock, item, say
from badge.shell.home import go_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session

    # How a new fight is set up: its mode, and what its outcome depends on. None: the one under way.
    Setup = dict[str, Any] | None

WORDS = "games/house", "house"
_TONES = (GOOD, WARN, WARN, BAD, BAD)


def _sides(session: "Session", setup: "Setup") -> "list[Option]":
    helping = (setup or session.act)["mode"] == "helping"
    sides = ("unarmed",) if helping else ("armed", "unarmed")
    options = [hold(side, open_cell, setup, side) for side in sides]
    return options + [tap("pick", "games.house.pick.side", setup, sides)]


def menu(session: "Session") -> View:
    options = _sides(session, {"mode": "single"})
    options.append(tap("group", "games.house.fight.sides", {"mode": "group"}))
    options.append(
        tap("children" if session.character["adult"] else "adults", "games.house.ages.menu")
    )
    options.append(
        tap("death_duel", "games.house.fight.sides", {"mode": "death", "worst": 0, "round": 1})
    )
    if session.settings["radio"]:
        options.append(tap("radio", "games.house.fight.radio"))
    if session.act:
        options.append(tap("continue", _go_on))
    body = session.body
    view = View("fight", options, live="rest" in body)
    if view.live:
        view.tag = say("resting", clock(body["rest"] - body.get("paused", session.now)))
    return view


def _go_on(session: "Session") -> None:
    session.resume()


def radio(session: "Session") -> View:
    modes = ("single", "death_duel")
    return View(
        "radio",
        [tap(mode, "shell.pair.find", mode, int(session.character["adult"])) for mode in modes],
    )


def sides(session: "Session", setup: "Setup" = None) -> View:
    view = View("sides", _sides(session, setup))
    fight = setup or session.act
    if fight["mode"] == "death":
        view.title = say("round", fight["round"])
    return view


def open_cell(session: "Session", setup: "Setup", side: str, cell: int = -1) -> None:
    refilled = not card.left(session.state[side])
    if refilled:
        session.record("refill", {side: card.COVERED}, side=side, joined=True)
    covered, character = session.state[side], session.character
    if cell < 0:
        cell = card.suggested(
            covered, 11 * len(character["name"]) + session.state["load"]["number"]
        )
    grid = character.get("grid", {}).get(side)
    if grid and session.practice is None:
        value = int(grid[cell])
    else:
        value = card.draw(character[side], covered, session.below)
    act = {"side": side, "cell": cell, "value": value, "shift": 0, "stamp": session.stamp()}
    act["refilled"] = refilled
    changes = {side: card.opened(covered, cell, value)}
    if setup:
        act = dict(setup, kind="house", **act)
        session.begin("reveal", act, changes, side=side, cell=cell, value=value)
    else:
        session.step("reveal", act, changes, side=side, cell=cell, value=value)


def _dealt(session: "Session", act: "dict[str, Any]") -> int:
    cap = None
    if "children" in act:
        cap = house.child_cap(act["children"], act["defenders"], act["side"] == "armed")
    opening, helpers, death = (
        act.get("opening", False),
        act.get("helpers", 0),
        act["mode"] == "death",
    )
    return house.dealt(session.settings, act["value"], act["shift"], opening, cap, helpers, death)


def _shift(session: "Session", by: str, change: "dict[str, Any]") -> None:
    session.step("shift", change, by=by, dealt=_dealt(session, dict(session.act, **change)))


def _choices(session: "Session", act: "dict[str, Any]") -> "list[Option]":
    """Fighter and the opening: one of them, once, and before anything is added or sent."""
    options: "list[Option]" = []
    mode = act["mode"]
    if act["shift"] or act.get("opening") or "helpers" in act or act.get("sealed"):
        return options
    if session.character["fighter"] and mode != "helping":
        for shift in house.shifts(act["value"], mode == "death"):
            label = "fighter", shift, _dealt(session, dict(act, shift=shift))
            options.append(hold(label, _shift, "fighter", {"shift": shift}))
    crowd = mode in ("group", "children", "adult", "helped") and not act.get("pair")
    if crowd and house.may_open(act["value"], 0, False):
        options.append(hold("opening", _shift, "opening", {"opening": True}))
    return options


def result(session: "Session") -> View:
    act = session.act
    if act.get("value") is None:
        return sides(session)
    mode, dealt = act["mode"], _dealt(session, act)
    if act.get("opened"):
        return _exchanged(session, dealt, act["opened"][0])
    if act.get("link"):
        onward = tap("send", _send, dealt)
    elif mode == "helped" and "helpers" not in act:
        onward = tap("helpers", "games.house.fight.helpers")
    elif mode == "helping" or act.get("opening"):
        onward = hold("untouched", _finish, 0)
    else:
        onward = tap("their_result", "games.house.fight.told")
    view = View("result", [onward] + _choices(session, act), stamp=act["stamp"], tone=_TONES[dealt])
    view.figure, view.head, view.lines = ("number", dealt), item("harm", dealt), [say("for_them")]
    if mode == "helping":
        view.head, view.lines = say("helping", dealt), [say("for_adult")]
    elif mode == "helped" and "helpers" not in act:
        view.lines = [say("before_helpers")]
    elif act.get("targets", 1) > 1:
        view.lines = [say("in_order"), ", ".join(map(str, house.spread(dealt, act["targets"])))]
    if dealt != act["value"]:
        view.lines.append(say("opened", act["value"]))
    elif act.get("refilled"):
        view.lines.append(say("refilled"))
    return view


def _send(session: "Session", dealt: int) -> None:
    from badge.radio.seal import seal

    seal(session, [dealt], "told", {}, dealt=dealt)


def _exchanged(session: "Session", dealt: int, told: int) -> View:
    act, over, harm = session.act, True, told
    if act["mode"] == "death":
        over, worst = house.death_round(act["worst"], dealt, told)
        harm = worst if over else told
    options = [hold("take" if over else "next_round", _finish, told)]
    view = View(
        "exchanged" if over else "they_deal", options, stamp=act["stamp"], tone=_TONES[harm]
    )
    view.figure, view.head = ("number", harm), item("harm", harm)
    view.lines = [say("exchanged", dealt)]
    return view


def helpers(session: "Session") -> View:
    options = [hold(("text", str(n)), _shift, "helpers", {"helpers": n}) for n in range(4)]
    return View("helpers", options, lines=[say("helpers")])


def _results(target: "Any") -> "list[Option]":
    return [hold(("told", told, item("harm", told)), target, told) for told in range(5)]


def told(session: "Session") -> View:
    crowd = session.act["mode"] not in ("single", "death")
    return View("told_worst" if crowd else "told", _results(_finish))


def told_only(session: "Session") -> View:
    return View("told", _results(_take))


def _harm(told: int) -> "list[Any]":
    return [[house.HARM[told] or "rest", None]]


def _take(session: "Session", told: int) -> None:
    session.change("wound", _harm(told), told=told)
    _outcome(session, told, False)


def _finish(session: "Session", told: int) -> None:
    act = session.act
    mode, dealt = act["mode"], _dealt(session, act)
    if mode == "death":
        over, worst = house.death_round(act["worst"], dealt, told)
        if not over:
            change = {"worst": worst, "round": act["round"] + 1, "value": None}
            change.update({"sealed": None, "seal": None, "opened": None})
            return session.step("round", change, dealt=dealt, told=told)
        told = worst
    won = mode == "death" and told < house.COMA
    ops = _harm(told) + (_harm(0) if won and told else [])
    session.finish("fight", ops, mode=mode, dealt=dealt, told=told)
    _outcome(session, told, won)


def _outcome(session: "Session", told: int, won: bool) -> None:
    session.home()
    if won or not told:
        session.go(
            "games.house.fight.outcome", told, won, [session.state["n"]] + session.stamp()[1:]
        )


def outcome(session: "Session", told: int, won: bool, stamp: "list[int]") -> View:
    view = View("won" if won else "over", [tap("ok", go_home)], stamp=stamp, tone=_TONES[told])
    view.head = item("harm", told) if told else say("no_harm")
    view.lines = [] if won else [say("leave")]
    if session.settings["rest"]:
        view.lines.append(say("rest", clock(session.settings["rest"])))
    return view
