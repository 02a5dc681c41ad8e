"""Spoken fencing: this character's moves with their parries, and a count of the limited ones."""

from badge.screen.view import BAD, PLAIN, View, hold, tap
from badge.screen.words import say
from badge.shell.home import go_back
from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session


WORDS = "games/sword", "fencing"


def _read(session: "Session", index: int) -> "tuple[int, Any]":
    """How many moves there are, and one of them: None if the file is damaged. One is in RAM."""
    name = session.state["load"]["moves"][session.state["who"]]
    if not name:
        return 0, {}
    assert session.journal
    try:
        with open(session.journal.folder + name, "rb") as file:
            total = records.unseal(file.readline(records.LONGEST))
            for _ in range(index + 1):
                line = file.readline(records.LONGEST)
    except OSError:
        return 0, None
    return total, records.unseal(line) if total else None


def _left(session: "Session", move: "dict[str, Any]") -> "int | None":
    return (
        max(0, move["uses"] - session.state["spent"].get(move["name"], 0)) if move["uses"] else None
    )


def _stock(session: "Session", move: "dict[str, Any]") -> "Any":
    left = _left(session, move)
    return "unlimited" if left is None else ("left", left)


def menu(session: "Session") -> View:
    options = [
        tap("moves", "games.sword.fencing.moves"),
        tap("reminder", "shell.guide.page", "fencing", 0),
    ]
    if session.settings["moves_return"]:
        options.append(hold("bout", _bout))
    return View("fencing", options)


def _bout(session: "Session") -> None:
    session.record("bout", {"spent": {}})
    session.go("games.sword.fencing.moves")


def moves(session: "Session") -> View:
    total, move = _read(session, session.focus)
    if not move:
        name = "damaged" if move is None else "no_moves"
        return View(name, [tap("ok", go_back)], lines=[say(name)], secret=True)
    view = View(
        "moves", [tap(_stock(session, move), "games.sword.fencing.detail", session.focus)] * total
    )
    view.follows = view.secret = view.slow = True
    view.title, view.head = say(move["kind"]), move["name"]
    view.lines = [say("parry", move["parry"]) if move["parry"] else say("no_parry_" + move["kind"])]
    view.tone = BAD if _left(session, move) == 0 else PLAIN
    return view


def detail(session: "Session", index: int) -> View:
    move = _read(session, index)[1]
    left = _left(session, move)
    option = (
        hold(("use", left), _use, move["name"], left)
        if left
        else tap(_stock(session, move), go_back)
    )
    view = View("move", [option], secret=True, slow=True)
    view.lines = [move["effect"] or say("no_effect")]
    view.title = move["name"]
    return view


def _use(session: "Session", name: str, left: int) -> None:
    spent = dict(session.state["spent"])
    spent[name] = spent.get(name, 0) + 1
    session.record("move", {"spent": spent}, name=name, left=left - 1)
    session.back()
