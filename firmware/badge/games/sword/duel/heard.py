"""What the other badge's entries do to a paired duel. One that breaks a rule raises ValueError.

`news` is the opponent's last move, if the sheets alone do not tell it.
"""

from badge.games.sword.rules import duel_moves as moves
from badge.modules import borrow
from badge.radio.entries import fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session

    Data = dict[str, Any]

WORDS = "games/sword", "duel"
_ROWS_PICKED = {"dodge": 1, "false_attack": 2, "left_hand": 1, "pass": 0, "stop": 0}


def _gold(act: "Data", entry: "list[Any]") -> "Data | None":
    gold, threat, side = act.get("gold"), act.get("threat"), moves.gold_side(act)
    if fits(entry, "gold", "s") and entry[1] in ("disarm", "stun"):
        if not threat and None in act["theirs"]:
            return {"threat": [entry[1], False], "guard": None}
    elif fits(entry, "parry", "b") and gold and side == "gold" and not gold[1]:
        news = "news_parried" if entry[1] else None
        return dict(moves.after_parry(side, gold[0], entry[1]), news=news)
    elif fits(entry, "after", "b") and threat and threat[1]:
        return dict(moves.after_disarm("threat", entry[1]), news=None if entry[1] else "news_back")
    return None


def _feint(session: "Session", feint: str, picked: "list[int]", their: int) -> "Data | None":
    act = session.act
    sheet = act["sheet"]
    if None in sheet + act["theirs"] or moves.my_move(act) or act["their"] == 2:
        return None
    if _ROWS_PICKED.get(feint) != len(picked) or not all(0 <= row < len(sheet) for row in picked):
        return None
    if their not in (1, 2) or feint == "pass" and act["their"] or feint == "stop" and their == 1:
        return None
    change = {"my_move": True, "their": their, "news": ("feint_" if picked else "news_") + feint}
    if picked:
        change.update(
            borrow("badge.games.sword.rules.duel").played(
                act, session.settings, False, feint, picked, sheet[picked[0]]
            )
        )
    return change


def _rows(theirs: "list[Any]", entry: "list[Any]") -> "Data | None":
    if fits(entry, "row", "nn"):
        _, row, points = entry
        if 0 <= row < len(theirs) and theirs[row] is None and points >= 0:
            theirs = theirs[:row] + [points] + theirs[row + 1 :]
            return {"theirs": theirs, "news": None} if None in theirs else None
    elif fits(entry, "done", "ln") and None in theirs:
        _, sheet, their = entry
        if len(sheet) == len(theirs) and min(sheet) >= 0 and their in (0, 2):
            return {"theirs": sheet, "their": their, "news": None}
    return None


def heard(session: "Session", entry: "list[Any]") -> "Data":
    act = session.act
    if fits(entry, "feint", "sln"):
        change = _feint(session, *entry[1:])
    else:
        change = _rows(act["theirs"], entry) or _gold(act, entry)
    if change is None or act.get("ended"):
        raise ValueError
    return change
