"""Spoken fencing: this character's moves with their parries, and a count of the limited ones."""

from badge.games.sword import spent
from badge.games.sword.stored import settings_of, state_of
from badge.screen.view import BAD, PLAIN, View, hold, tap
from badge.screen.words import say
from badge.session import Session
from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.types import Move

WORDS = "games/sword", "fencing"


def _read(session: Session, index: int) -> "tuple[int, Move | None]":
    """How many moves there are, and one of them: None if the file is damaged. One is in RAM."""
    name = session.load["moves"][session.state["who"]] or ""
    assert session.journal
    try:
        with open(session.journal.folder + name, "rb") as file:
            total = records.unseal(records.read_line(file))
            for _ in range(index + 1):
                line = records.read_line(file)
    except OSError:
        return 0, None
    return total, records.unseal(line) if total else None


def _uses_left(session: Session, move: "Move") -> "int | None":
    """None for a move that is not counted."""
    if not move["uses"]:
        return None
    return max(0, move["uses"] - spent.times_used(state_of(session)["spent"], move["name"]))


def _stock_label(left: "int | None") -> "str | tuple[str, int]":
    return "unlimited" if left is None else ("left", left)


def _notice(name: str) -> View:
    return View(name, [tap("ok", Session.back)], lines=[say(name)], secret=True)


def menu(session: Session) -> View:
    options = [
        tap("moves", "games.sword.fencing.moves"),
        tap("reminder", "shell.guide.page", "fencing", 0),
    ]
    if settings_of(session)["moves_return"]:
        options.append(hold("bout", _new_bout))
    return View("fencing", options)


def _new_bout(session: Session) -> None:
    session.record("bout", {"spent": {}})
    session.go("games.sword.fencing.moves")


def moves(session: Session) -> View:
    """An option for each move. The screen shows the move in focus."""
    total, move = _read(session, session.focus)
    if not move:
        return _notice("damaged")
    left = _uses_left(session, move)
    option = tap(_stock_label(left), "games.sword.fencing.detail", session.focus)
    view = View("moves", [option] * total, follows=True, secret=True, slow=True)
    view.title, view.head = say(move["kind"]), move["name"]
    view.lines = [say("parry", move["parry"]) if move["parry"] else say("no_parry_" + move["kind"])]
    view.tone = BAD if left == 0 else PLAIN
    return view


def detail(session: Session, index: int) -> View:
    _, move = _read(session, index)
    if not move:
        return _notice("damaged")
    left = _uses_left(session, move)
    if left:
        option = hold(("use", left), _use, move["name"], left)
    else:
        option = tap(_stock_label(left), Session.back)
    view = View("move", [option], secret=True, slow=True)
    view.title, view.lines = move["name"], [move["effect"] or say("no_effect")]
    return view


def _use(session: Session, name: str, left: int) -> None:
    after = spent.changed(state_of(session)["spent"], name, 1)
    session.record("move", {"spent": after}, name=name, left=left - 1)
    session.back()
