"""The Line: your total, theirs, the verdict."""

from ..rules import line
from ..screen.view import BAD, GOOD, WARN, View, hold, tap
from ..screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def start(app: "Session") -> View:
    options = [tap("throw", _throw, True)]
    if app.settings["radio"]:
        options.append(tap("radio", "pair.find", "line", 0))
    return View("line", options, lines=[say("line")])


def _throw(app: "Session", new: bool) -> None:
    die = 1 + app.below(6)
    total = die + app.character["line"]
    act = {"kind": "line", "die": die, "total": total, "stamp": app.stamp()}
    if new:
        app.begin("line", act, die=die, total=total)
    elif app.act.get("link"):
        from ..radio.seal import seal

        seal(app, [total, int(die == 1)], "line", act, die=die, total=total)
    else:
        app.step("line", act, die=die, total=total)


def result(app: "Session") -> View:
    act = app.act
    if not act.get("die"):
        return View("line", [tap("throw", _throw, False)], lines=[say("line")])
    if act.get("opened"):
        return verdict(app, act["opened"][0], bool(act["opened"][1]))
    options = [tap("their_total", "line.one" if act["die"] == 1 else "line.theirs")]
    view = View("total", options, stamp=act["stamp"], figure=("die", act["die"], act["total"]))
    if act["total"] != act["die"]:
        view.lines = [say("sum", act["die"], act["total"] - act["die"])]
    return view


def one(app: "Session") -> View:
    options = [tap("no", "line.theirs"), tap("yes", "line.verdict", None, True)]
    return View("one", options, lines=[say("one")])


def theirs(app: "Session") -> View:
    totals = list(range(1, 16)) + list(range(0, -9, -1))
    options = [tap(("theirs", total), "line.verdict", total, False) for total in totals]
    return View("theirs", options, head=say("yours", app.act["total"]), lines=[say("theirs")])


def verdict(app: "Session", theirs: "int | None", their_one: bool) -> View:
    act = app.act
    result = line.verdict(act["die"], act["total"], their_one, theirs or 0)
    label = "again" if result == "again" else "done" if result == "won" else "fall"
    view = View("verdict", [hold(label, _settle, result, theirs)], stamp=act["stamp"])
    view.head = say(result)
    view.tone = GOOD if result == "won" else WARN if result == "again" else BAD
    view.lines = [say("ones") if result == "both" else say("totals", act["total"], theirs)]
    if view.tone == BAD:
        view.lines.append(say("last_words", clock(app.settings["last_words"])))
    return view


def _settle(app: "Session", result: str, theirs: "int | None") -> None:
    event = {"result": result, "total": app.act["total"], "theirs": theirs}
    if result == "again":
        app.step("line_end", {"die": 0, "sealed": None, "seal": None, "opened": None}, **event)
    else:
        app.finish("line_end", [] if result == "won" else [["finish", "line"]], **event)
