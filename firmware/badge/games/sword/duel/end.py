"""The end of a duel: the verdict, and this player's wounds."""

from badge.body.state import LIMBS
from badge.games.sword.rules import dice
from badge.modules import borrow
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session


WORDS = "games/sword", "duel"


def settle(session: "Session") -> "View | str":
    act = session.act
    if act.get("ended"):
        wounds = [["stun", None]] if act["ended"] == "threat_stun" else []
        options = [hold("done", _close, "ended", [], wounds)]
        return View("ended", options, head=say(act["ended"]), lines=[say("ended")], slow=True)
    if act.get("theirs"):
        return verdict(
            session,
            *borrow("badge.games.sword.rules.duel").compare(
                act["sheet"], act["theirs"], session.settings
            ),
        )
    return "games.sword.duel.paper.compare"


def verdict(session: "Session", result: str, lost: "list[str]") -> View:
    act = session.act
    wounds = borrow("badge.games.sword.rules.duel").wounds(
        act["terms"], result, lost, session.settings
    )
    body: "dict[str, list[str]]" = {}
    for kind, place in wounds:
        body.setdefault(kind, []).append(place)
    lines = borrow("badge.body.places").listed(body) or [say("no_wounds")]
    if act["terms"] == "death" and result != "draw":
        lines.append(say("may_finish" if result == "won" else "at_mercy"))
    if not wounds or wounds[0][1] != "chosen":
        options = [hold("take" if wounds else "done", _apply, result, wounds)]
    elif act.get("theirs"):
        options = _places(result, wounds)
    else:
        options = [tap("place", "games.sword.duel.end.place", result, wounds)]
    if act.get("theirs"):
        options += [
            tap("sheet", "games.sword.duel.sheet.show"),
            tap("their_sheet", "games.sword.duel.sheet.show", True),
        ]
    view = View(
        result, options, figure=("body.figure.person", body), lines=lines, stamp=act["stamp"]
    )
    view.tone = GOOD if result == "won" else BAD if result == "lost" else WARN
    if act.get("theirs"):
        view.head = say("totals", dice.total(act["sheet"]), dice.total(act["theirs"]))
    else:
        view.head, view.title = view.title, say("total", dice.total(act["sheet"]))
    return view


def _places(result: str, wounds: "list[list[str]]") -> "list[Option]":
    kind = wounds[0][0]
    places = ("torso",) * (kind == "heavy") + LIMBS
    return [hold(at, _apply, result, [[kind, at]] + wounds[1:]) for at in places]


def place(session: "Session", result: str, wounds: "list[list[str]]") -> View:
    return View("place_" + wounds[0][0], _places(result, wounds), slow=True)


def _apply(session: "Session", result: str, wounds: "list[list[str]]") -> None:
    # The light wounds go first and together, so that no wound of this duel worsens another.
    light = [at for kind, at in wounds if kind == "light"]
    ops: "list[Any]" = [["duel", light]] if light else []
    _close(session, result, wounds, ops + [wound for wound in wounds if wound[0] == "heavy"])


def _close(session: "Session", result: str, wounds: "list[list[str]]", ops: "list[Any]") -> None:
    act = session.act
    event = {"terms": act["terms"], "result": result, "total": dice.total(act["sheet"])}
    if act.get("theirs"):
        event["theirs"] = dice.total(act["theirs"])
    session.finish("duel", ops, sheet=act["sheet"], wounds=[":".join(w) for w in wounds], **event)
