"""The Line's screens: your total, theirs, the verdict."""

from badge.body.events import finish_fight
from badge.games.sword.line import rules
from badge.games.sword.stored import character_of, state_of
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.sword.line.types import Line
    from badge.session import Session

WORDS = "games/sword", "line"


def _line_of(session: "Session") -> "Line":
    return session.act  # type: ignore[return-value]


def _kept_die(session: "Session") -> int:
    return state_of(session).get("kept_die", 0) if session.practice is None else 0


def _before_throw(session: "Session", begins: bool) -> View:
    lines = [say("kept" if _kept_die(session) else "line")]
    return View("line", [tap("throw", _throw, begins)], lines=lines)


def start(session: "Session") -> View:
    view = _before_throw(session, True)
    if session.settings["radio"]:
        view.options.append(tap("radio", "shell.pair.find", "line", "line", 0, False))
    return view


def _throw(session: "Session", begins: bool) -> None:
    line, kept = rules.new_line() if begins else _line_of(session), _kept_die(session)
    change = rules.new_line()
    change.update(rules.throw(line, kept or 1 + session.below(6), character_of(session)["line"]))
    change["stamp"] = session.stamp()
    facts: "dict[str, Any]" = {"die": change["die"], "total": change["total"]}
    if kept:
        facts["kept"] = True
    if begins:
        session.begin("line", change, **facts)
    elif line.get("link"):
        from badge.radio.seal import seal

        seal(session, rules.values(change), "line", change, **facts)
    else:
        session.step("line", change, **facts)


def current(session: "Session") -> "View | str":
    """The screen on which the Line stands."""
    line = _line_of(session)
    if line.get("link"):
        from badge.radio.seal import waiting

        if waiting(line):
            return "shell.pair.wait"
    stage = rules.stage(line)
    if stage == rules.THROW:
        return _before_throw(session, False)
    if stage == rules.VERDICT:
        return _verdict(session, line)
    die, total = line["die"], line["total"]
    view = View("total", [tap("their_total", _question(line))], stamp=line["stamp"])
    view.figure, view.lines = ("die", die, total), [say("say_it")]
    if total != die:
        view.lines.insert(0, say("sum", die, total - die))
    return view


def _question(line: "Line") -> str:
    if rules.both_may_die(line):
        return "games.sword.line.screens.natural_one"
    return "games.sword.line.screens.their_total"


def natural_one(session: "Session") -> View:
    options = [tap("no", "games.sword.line.screens.their_total"), tap("yes", _tell, None, True)]
    return View("one", options, lines=[say("one")])


def their_total(session: "Session") -> View:
    likely_first = list(range(1, rules.HIGHEST_TOTAL + 1))
    likely_first += range(0, rules.LOWEST_TOTAL - 1, -1)
    options = [tap(("theirs", total), _tell, total, False) for total in likely_first]
    head = say("yours", _line_of(session)["total"])
    return View("theirs", options, head=head, lines=[say("theirs")])


def _tell(session: "Session", total: "int | None", is_one: bool) -> None:
    """The answer is saved before its verdict is shown, so that the verdict waits to be taken."""
    line = _line_of(session).copy()
    facts: "dict[str, Any]" = {"total": line["total"], "theirs": total}
    if line.get("told") or line.get("reopened"):
        facts["corrected"] = True
    change = rules.tell(line, total, is_one)
    line.update(change)
    session.step("line_told", change, result=rules.verdict(line), **facts)


def _verdict(session: "Session", line: "Line") -> View:
    result = rules.verdict(line)
    theirs, _ = rules.their_throw(line)
    lines = [say("ones") if result == rules.BOTH else say("totals", line["total"], theirs)]
    if rules.is_fatal(result):
        label, tone = "fall", BAD
        lines.append(say("last_words", clock(session.settings["last_words"])))
    else:
        label, tone = ("done", GOOD) if result == rules.WON else ("again", WARN)
    options = [hold(label, _settle)]
    if not line.get("opened"):
        options.append(tap("correct", _question(line)))
    if not line.get("pair"):  # last, where it costs no press; the radio brings the number itself
        options.append(tap("opponent", "shell.pair.opponent"))
    return View("verdict", options, stamp=line["stamp"], head=say(result), lines=lines, tone=tone)


def _settle(session: "Session") -> None:
    line = _line_of(session)
    result, (theirs, _) = rules.verdict(line), rules.their_throw(line)
    facts: "dict[str, Any]" = {"result": result, "total": line["total"], "theirs": theirs}
    used = {"kept_die": 0} if _kept_die(session) else None
    if result == rules.AGAIN:
        from badge.radio.seal import NEXT_ROUND

        session.step("line_end", dict(NEXT_ROUND, **rules.again(line)), used, **facts)
        return
    ops = [("finish", "line")] if rules.is_fatal(result) else []
    question = line.copy()
    question["told"] = None
    if ops and "opponent" in line:
        facts["by"] = line["opponent"]
    finish_fight(session, "line_end", ops, None if line.get("opened") else question, used, **facts)
