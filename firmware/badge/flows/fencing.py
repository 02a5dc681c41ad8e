"""Spoken fencing: this character's moves with their parries, and a count of the limited ones."""

from ..screen.view import BAD, PLAIN, View, hold, tap
from ..screen.words import say
from ..store import records
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session


def _read(app: "Session", index: int) -> "tuple[int, Any]":
    """How many moves there are, and one of them: None if the file is damaged. One is in RAM."""
    name = app.state["load"]["moves"][app.state["who"]]
    if not name:
        return 0, {}
    assert app.journal
    try:
        with open(app.journal.folder + name, "rb") as file:
            total = records.unseal(file.readline(records.LONGEST))
            for _ in range(index + 1):
                line = file.readline(records.LONGEST)
    except OSError:
        return 0, None
    return total, records.unseal(line) if total else None


def _left(app: "Session", move: "dict[str, Any]") -> "int | None":
    return max(0, move["uses"] - app.state["spent"].get(move["name"], 0)) if move["uses"] else None


def _stock(app: "Session", move: "dict[str, Any]") -> "Any":
    left = _left(app, move)
    return "unlimited" if left is None else ("left", left)


def menu(app: "Session") -> View:
    options = [tap("moves", "fencing.moves"), tap("reminder", "guide.page", "fencing", 0)]
    if app.settings["moves_return"]:
        options.append(hold("bout", _bout))
    return View("fencing", options)


def _bout(app: "Session") -> None:
    app.record("bout", {"spent": {}})
    app.go("fencing.moves")


def moves(app: "Session") -> View:
    total, move = _read(app, app.focus)
    if not move:
        name = "damaged" if move is None else "no_moves"
        return View(name, [tap("ok", go_back)], lines=[say(name)], secret=True)
    view = View("moves", [tap(_stock(app, move), "fencing.detail", app.focus)] * total)
    view.follows = view.secret = view.slow = True
    view.title, view.head = say(move["kind"]), move["name"]
    view.lines = [say("parry", move["parry"]) if move["parry"] else say("no_parry_" + move["kind"])]
    view.tone = BAD if _left(app, move) == 0 else PLAIN
    return view


def detail(app: "Session", index: int) -> View:
    move = _read(app, index)[1]
    left = _left(app, move)
    option = (
        hold(("use", left), _use, move["name"], left) if left else tap(_stock(app, move), go_back)
    )
    view = View("move", [option], secret=True, slow=True)
    view.lines = [move["effect"] or say("no_effect")]
    view.title = move["name"]
    return view


def _use(app: "Session", name: str, left: int) -> None:
    spent = dict(app.state["spent"])
    spent[name] = spent.get(name, 0) + 1
    app.record("move", {"spent": spent}, name=name, left=left - 1)
    app.back()
