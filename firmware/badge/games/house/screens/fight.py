"""A fight with an opened cell: show what it deals, and take what the opponent says."""

from badge.games.house import rules, state, stored
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import clock, item, say
from badge.shell.home import go_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.games.house.types import Fight
    from badge.screen.view import Option
    from badge.session import Session
    from badge.store.types import Stamp, WoundOp

WORDS = "games/house", "house"

_TONES = (GOOD, WARN, WARN, BAD, BAD)  # by result
_REST = ["rest", None]


def resume(session: "Session") -> "View | str":
    """The screen on which the fight stands."""
    fight = stored.fight(session)
    if fight.get("link"):
        from badge.radio.seal import waiting

        if waiting(fight):
            return "shell.pair.wait"
    stage = state.stage(fight)
    if stage == state.OPEN:
        return "games.house.screens.menu.sides"
    return _exchanged(session) if stage == state.TAKE else _result(session)


def _dealt(session: "Session", move: "Fight | None" = None) -> int:
    """What the cell deals now, or would after a move."""
    return state.dealt(state.after(stored.fight(session), move or {}), stored.settings(session))


def _show_result(view: View, result: int) -> None:
    view.figure, view.head, view.tone = ("number", result), item("harm", result), _TONES[result]


def _adjust(session: "Session", by: str, move: "Fight") -> None:
    session.step("shift", move, by=by, dealt=_dealt(session, move))


def _adjustments(session: "Session") -> "list[Option]":
    options = []
    for move in state.adjustments(stored.fight(session), stored.character(session)["fighter"]):
        if "shift" in move:
            label = "fighter", move["shift"], _dealt(session, move)
            options.append(hold(label, _adjust, "fighter", move))
        else:
            options.append(hold("opening", _adjust, "opening", move))
    return options


def _onward(stage: str) -> "Option":
    if stage == state.SEND:
        return tap("send", _send)
    if stage == state.COUNT_HELPERS:
        return tap("helpers", "games.house.screens.fight.helpers")
    if stage == state.UNTOUCHED:
        return hold("untouched", _finish, 0)
    return tap("their_result", "games.house.screens.fight.told")


def _result(session: "Session") -> View:
    fight, dealt = stored.fight(session), _dealt(session)
    stage = state.stage(fight)
    view = View("result", [_onward(stage)] + _adjustments(session), stamp=fight["stamp"])
    _show_result(view, dealt)
    if fight["mode"] == "helping":
        view.head, view.lines = say("helping", dealt), [say("for_adult")]
    elif stage == state.COUNT_HELPERS:
        view.lines = [say("before_helpers")]
    elif fight.get("targets", 1) > 1:
        view.lines = [say("in_order"), ", ".join(map(str, rules.spread(dealt, fight["targets"])))]
    else:
        view.lines = [say("for_them")]
    if dealt != fight["value"]:
        view.lines.append(say("opened", fight["value"]))
    elif fight.get("refilled"):
        view.lines.append(say("refilled"))
    return view


def _send(session: "Session") -> None:
    from badge.radio.seal import seal

    dealt = _dealt(session)
    seal(session, [dealt], "told", {}, dealt=dealt)


def _exchanged(session: "Session") -> View:
    fight = stored.fight(session)
    assert fight["opened"]
    (theirs,) = fight["opened"]
    if state.after_told(fight, theirs, stored.settings(session)):
        name, option, shown = "they_deal", "next_round", theirs
    else:
        name, option, shown = "exchanged", "take", state.suffered(fight, theirs)
    view = View(name, [hold(option, _finish, theirs)], stamp=fight["stamp"])
    _show_result(view, shown)
    view.lines = [say("exchanged", _dealt(session))]
    return view


def helpers(session: "Session") -> View:
    fight = stored.fight(session)
    options = [
        hold(("text", str(ones)), _adjust, "helpers", state.add_helpers(fight, ones))
        for ones in range(rules.MOST_WITHOUT_A_4 + 1)
    ]
    return View("helpers", options, lines=[say("helpers")])


def _results(take: "Callable[[Session, int], None]") -> "list[Option]":
    return [hold(("told", told, item("harm", told)), take, told) for told in range(rules.COMA + 1)]


def told(session: "Session") -> View:
    name = "told_worst" if state.in_crowd(stored.fight(session)) else "told"
    return View(name, _results(_finish))


def told_only(session: "Session") -> View:
    """A result with no cell of the player's own, such as a pistol's."""
    return View("told", _results(_take))


def _wounds(told: int) -> "list[WoundOp]":
    """Whoever comes out unhurt must rest."""
    return [[rules.HARM[told], None] if told else _REST]


def _take(session: "Session", told: int) -> None:
    session.change("wound", _wounds(told), told=told)
    _show_outcome(session, told, False)


def _finish(session: "Session", told: int) -> None:
    fight, dealt = stored.fight(session), _dealt(session)
    next_round = state.after_told(fight, told, stored.settings(session))
    if next_round:
        next_round.update({"sealed": None, "seal": None, "opened": None})
        return session.step("round", next_round, dealt=dealt, told=told)
    suffered, won = state.suffered(fight, told), state.won_duel(fight, told)
    wounds = _wounds(suffered)
    if won and suffered:
        wounds.append(_REST)
    session.finish("fight", wounds, mode=fight["mode"], dealt=dealt, told=suffered)
    _show_outcome(session, suffered, won)


def _show_outcome(session: "Session", suffered: int, won: bool) -> None:
    """A wound speaks for itself on the first screen."""
    session.home()
    if won or not suffered:
        stamp = [session.state["n"], session.now, session.boot]
        session.go("games.house.screens.fight.outcome", suffered, won, stamp)


def outcome(session: "Session", suffered: int, won: bool, stamp: "Stamp") -> View:
    view = View("won" if won else "over", [tap("ok", go_home)], stamp=stamp, tone=_TONES[suffered])
    view.head = item("harm", suffered) if suffered else say("no_harm")
    view.lines = [] if won else [say("leave")]
    if session.settings["rest"]:
        view.lines.append(say("rest", clock(session.settings["rest"])))
    return view
