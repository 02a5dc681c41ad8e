"""A fight with an opened cell: show what it deals, and take what the opponent says."""

from badge.body.events import change_body, finish_fight
from badge.games.house import answers, rules, state, stored
from badge.games.house.screens.number import adjust, adjustments, dealt, show_result
from badge.screen.view import View, hold, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.games.house.types import Fight
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP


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


def _listening(session: "Session") -> "list[Option]":
    """A Fighter has a choice to make first, so the five answers are on this screen too."""
    fight, options = stored.fight(session), adjustments(session)
    theirs, unshift = tap("their_result", "games.house.screens.fight.told"), answers.unshift(fight)
    may_raise = {"shift": 1} in state.adjustments(fight, stored.character(session)["fighter"])
    if not (may_raise or unshift):
        return [theirs] + options
    word = "worst_said" if state.in_crowd(fight) else "they_said"
    options += [hold((word, told), _finish, told) for told in range(rules.COMA + 1)]
    if unshift:
        options.append(hold("unshift", adjust, "fighter", unshift))
    return options + [theirs]


def _options(session: "Session", stage: str) -> "list[Option]":
    if stage == state.SEND:
        return [tap("send", _send)] + adjustments(session)
    if stage == state.COUNT_HELPERS:
        return [tap("helpers", "games.house.screens.fight.helpers")] + adjustments(session)
    if stage == state.UNTOUCHED:
        return [hold("untouched", _finish, 0)]
    return _listening(session)


def _result(session: "Session") -> View:
    fight, result = stored.fight(session), dealt(session)
    stage = state.stage(fight)
    view = View("result", _options(session, stage), stamp=fight["stamp"])
    show_result(view, result)
    if fight["mode"] == "helping":
        view.head, view.lines = say("helping", result), [say("for_adult")]
    elif stage == state.COUNT_HELPERS:
        view.lines = [say("before_helpers")]
    elif fight.get("targets", 1) > 1:
        view.lines = [say("in_order"), ", ".join(map(str, rules.spread(result, fight["targets"])))]
    else:
        view.lines = [say("for_them" if stage == state.SEND else "say_it")]
    if fight["mode"] == "death":
        view.lines.append(say("round", fight["round"]))
    capped = answers.meet_adult(fight, stored.character(session)["adult"])
    has_ages = "ages" in session.load and session.offers("ages")
    if has_ages and capped and dealt(session, capped) != result:
        view.options.append(hold(("to_adult", dealt(session, capped)), adjust, "adult", capped))
        view.lines.append(say("adult_hint", dealt(session, capped)))
    elif result != fight["value"]:
        view.lines.append(say("opened", fight["value"]))
    elif fight.get("refilled"):
        view.lines.append(say("refilled"))
    return view


def _send(session: "Session") -> None:
    from badge.radio.seal import seal

    seal(session, [dealt(session)], "told", {}, dealt=dealt(session))


def _exchanged(session: "Session") -> View:
    fight = stored.fight(session)
    assert fight["opened"]
    (theirs,) = fight["opened"]
    if answers.outcome_known(fight):
        name, option, shown = "exchanged", "take", answers.suffered(fight, theirs)
    else:
        name, option, shown = "they_deal", "next_round", theirs
    view = View(name, [hold(option, _finish, theirs)], stamp=fight["stamp"])
    show_result(view, shown)
    view.lines = [say("exchanged", dealt(session))]
    if fight["mode"] == "death":
        view.lines.append(say("round", fight["round"]))
    return view


def helpers(session: "Session") -> View:
    fight = stored.fight(session)
    options = [
        hold(("text", str(ones)), adjust, "helpers", state.add_helpers(fight, ones))
        for ones in range(rules.MOST_WITHOUT_A_4 + 1)
    ]
    return View("helpers", options, lines=[say("helpers")])


def _results(take: "Callable[[Session, int], None]") -> "list[Option]":
    return [hold(("told", told, item("harm", told)), take, told) for told in range(rules.COMA + 1)]


def told(session: "Session") -> View:
    fight, options = stored.fight(session), _results(_finish)
    if "opponent" in fight:
        options.append(tap(("opponent_is", fight["opponent"]), "shell.pair.opponent"))
    else:
        options.append(tap("opponent", "shell.pair.opponent"))
    return View("told_worst" if state.in_crowd(fight) else "told", options)


def told_only(session: "Session") -> View:
    """A result with no cell of the player's own, such as a pistol's."""
    return View("told", _results(_take))


def _take(session: "Session", told: int) -> None:
    from badge.games.house.screens.ending import show_outcome, wounds

    change_body(session, "wound", wounds(told), told=told)
    show_outcome(session, told)


def _next_round(session: "Session", move: "Fight", told: int) -> None:
    fight = stored.fight(session)
    typed = None if fight.get("opened") else [fight["value"] or 0, fight["worst"]]
    move.update({"before": typed, "reopened": False, "sealed": None, "seal": None, "opened": None})
    session.step("round", move, round=fight["round"], dealt=dealt(session), told=told)


def _finish(session: "Session", told: int) -> None:
    from badge.games.house.screens.ending import REST, show_outcome, wounds

    fight = stored.fight(session)
    move = answers.after_told(fight, told, stored.settings(session))
    if move:
        return _next_round(session, move, told)
    suffered, won = answers.suffered(fight, told), answers.won_duel(fight, told)
    ops = wounds(suffered)
    if won and suffered:
        ops.append(REST)
    facts = {"dealt": dealt(session), "told": suffered}
    if fight["mode"] == "death":
        facts["round"] = fight["round"]
    if suffered and "opponent" in fight:
        facts["by"] = fight["opponent"]
    # A result that was typed can be taken back, and one that came by radio cannot.
    reopen = None if fight.get("opened") else fight
    finish_fight(session, "fight", ops, reopen, None, mode=fight["mode"], **facts)
    show_outcome(session, suffered, fight["round"] if won else 0)
