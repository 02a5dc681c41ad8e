"""The Line: your total, theirs, the verdict."""

from badge.games.sword.rules import line
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "games/sword", "line"


def start(session: "Session") -> View:
    options = [tap("throw", _throw, True)]
    if session.settings["radio"]:
        options.append(tap("radio", "shell.pair.find", "line", 0))
    return View("line", options, lines=[say("line")])


def _throw(session: "Session", new: bool) -> None:
    die = 1 + session.below(6)
    total = die + session.character["line"]
    act = {"kind": "line", "die": die, "total": total, "stamp": session.stamp()}
    if new:
        session.begin("line", act, die=die, total=total)
    elif session.act.get("link"):
        from badge.radio.seal import seal

        seal(session, [total, int(die == 1)], "line", act, die=die, total=total)
    else:
        session.step("line", act, die=die, total=total)


def result(session: "Session") -> View:
    act = session.act
    if not act.get("die"):
        return View("line", [tap("throw", _throw, False)], lines=[say("line")])
    if act.get("opened"):
        return verdict(session, act["opened"][0], bool(act["opened"][1]))
    options = [
        tap("their_total", "games.sword.line.one" if act["die"] == 1 else "games.sword.line.theirs")
    ]
    view = View("total", options, stamp=act["stamp"], figure=("die", act["die"], act["total"]))
    if act["total"] != act["die"]:
        view.lines = [say("sum", act["die"], act["total"] - act["die"])]
    return view


def one(session: "Session") -> View:
    options = [
        tap("no", "games.sword.line.theirs"),
        tap("yes", "games.sword.line.verdict", None, True),
    ]
    return View("one", options, lines=[say("one")])


def theirs(session: "Session") -> View:
    totals = list(range(1, 16)) + list(range(0, -9, -1))
    options = [tap(("theirs", total), "games.sword.line.verdict", total, False) for total in totals]
    return View("theirs", options, head=say("yours", session.act["total"]), lines=[say("theirs")])


def verdict(session: "Session", theirs: "int | None", their_one: bool) -> View:
    act = session.act
    result = line.verdict(act["die"], act["total"], their_one, theirs or 0)
    label = "again" if result == "again" else "done" if result == "won" else "fall"
    view = View("verdict", [hold(label, _settle, result, theirs)], stamp=act["stamp"])
    view.head = say(result)
    view.tone = GOOD if result == "won" else WARN if result == "again" else BAD
    view.lines = [say("ones") if result == "both" else say("totals", act["total"], theirs)]
    if view.tone == BAD:
        view.lines.append(say("last_words", clock(session.settings["last_words"])))
    return view


def _settle(session: "Session", result: str, theirs: "int | None") -> None:
    event = {"result": result, "total": session.act["total"], "theirs": theirs}
    if result == "again":
        session.step("line_end", {"die": 0, "sealed": None, "seal": None, "opened": None}, **event)
    else:
        session.finish("line_end", [] if result == "won" else [["finish", "line"]], **event)
