"""The Line's screens: your total, theirs, the verdict."""

from badge.games.sword.line import rules
from badge.games.sword.stored import character_of
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.line.types import Line
    from badge.session import Session

WORDS = "games/sword", "line"


def _line_of(session: "Session") -> "Line":
    return session.act  # type: ignore[return-value]


def start(session: "Session") -> View:
    options = [tap("throw", _throw, True)]
    if session.settings["radio"]:
        options.append(tap("radio", "shell.pair.find", "line", "line", 0, False))
    return View("line", options, lines=[say("line")])


def _throw(session: "Session", begins: bool) -> None:
    line = rules.new_line() if begins else _line_of(session)
    change = rules.new_line()
    change.update(rules.throw(line, 1 + session.below(6), character_of(session)["line"]))
    change["stamp"] = session.stamp()
    die, total = change["die"], change["total"]
    if begins:
        session.begin("line", change, die=die, total=total)
    elif line.get("link"):
        from badge.radio.seal import seal

        seal(session, rules.values(change), "line", change, die=die, total=total)
    else:
        session.step("line", change, die=die, total=total)


def current(session: "Session") -> "View | str":
    """The screen on which the Line stands."""
    line = _line_of(session)
    if line.get("link"):
        from badge.radio.seal import waiting

        if waiting(line):
            return "shell.pair.wait"
    stage = rules.stage(line)
    if stage == rules.THROW:
        return View("line", [tap("throw", _throw, False)], lines=[say("line")])
    if stage == rules.VERDICT:
        return _verdict(session, line)
    die, total = line["die"], line["total"]
    if rules.both_may_die(line):
        option = tap("their_total", "games.sword.line.screens.natural_one")
    else:
        option = tap("their_total", "games.sword.line.screens.their_total")
    view = View("total", [option], stamp=line["stamp"], figure=("die", die, total))
    if total != die:
        view.lines = [say("sum", die, total - die)]
    return view


def natural_one(session: "Session") -> View:
    options = [
        tap("no", "games.sword.line.screens.their_total"),
        tap("yes", "games.sword.line.screens.told", None, True),
    ]
    return View("one", options, lines=[say("one")])


def their_total(session: "Session") -> View:
    likely_first = list(range(1, rules.HIGHEST_TOTAL + 1))
    likely_first += range(0, rules.LOWEST_TOTAL - 1, -1)
    options = [
        tap(("theirs", total), "games.sword.line.screens.told", total, False)
        for total in likely_first
    ]
    head = say("yours", _line_of(session)["total"])
    return View("theirs", options, head=head, lines=[say("theirs")])


def told(session: "Session", total: "int | None", is_one: bool) -> View:
    line = _line_of(session).copy()
    line.update(rules.tell(line, total, is_one))
    return _verdict(session, line)


def _verdict(session: "Session", line: "Line") -> View:
    result = rules.verdict(line)
    theirs, _ = rules.their_throw(line)
    lines = [say("ones") if result == rules.BOTH else say("totals", line["total"], theirs)]
    if rules.is_fatal(result):
        label, tone = "fall", BAD
        lines.append(say("last_words", clock(session.settings["last_words"])))
    else:
        label, tone = ("done", GOOD) if result == rules.WON else ("again", WARN)
    options = [hold(label, _settle, line)]
    return View("verdict", options, stamp=line["stamp"], head=say(result), lines=lines, tone=tone)


def _settle(session: "Session", line: "Line") -> None:
    result, total = rules.verdict(line), line["total"]
    theirs, _ = rules.their_throw(line)
    if result == rules.AGAIN:
        from badge.radio.seal import NEXT_ROUND

        change = dict(NEXT_ROUND, **rules.again(line))
        session.step("line_end", change, result=result, total=total, theirs=theirs)
    else:
        ops = [("finish", "line")] if rules.is_fatal(result) else []
        session.finish("line_end", ops, result=result, total=total, theirs=theirs)
