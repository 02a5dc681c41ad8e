"""What the other badge's entries do to a paired duel. One that breaks a rule raises ValueError."""

from ..rules.dice import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session


def _within(values: "list[Any]", limit: int) -> bool:
    return all(type(value) is int and 0 <= value < limit for value in values)


def _gold(app: "Session", what: str, value: "Any") -> "dict[str, Any] | None":
    from .duel_gold import after_disarm, after_parry

    gold, threat = app.act.get("gold"), app.act.get("threat")
    if what == "gold" and value in ("disarm", "stun") and not threat and None in app.act["theirs"]:
        return {"threat": [value, False], "guard": None}
    if what == "parry" and gold and not gold[1]:
        return after_parry("gold", gold[0], bool(value))
    if what == "after" and threat and threat[1]:
        return after_disarm("threat", bool(value))
    return None


def _feint(app: "Session", feint: str, picked: "list[int]", their: int) -> "dict[str, Any] | None":
    from .duel_feints import my_move, played

    act = app.act
    over = None not in act["sheet"] + act["theirs"]
    if not over or my_move(act) or act["their"] == 2 or their not in (1, 2):
        return None
    change: "dict[str, Any]" = {"my_move": True, "their": their}
    if feint in ("dodge", "false_attack", "left_hand") and picked and _within(picked, len(ROWS)):
        change.update(played(app, "theirs", "sheet", feint, picked, act["sheet"][picked[0]], True))
    elif feint != "stop" and (feint != "pass" or act["their"]):
        return None
    return change


def heard(app: "Session", entry: "list[Any]") -> "dict[str, Any]":
    act, what = app.act, entry[0]
    theirs = act["theirs"]
    change: "dict[str, Any] | None" = None
    if act.get("ended"):
        change = {}  # both declared a feint at once, and the other one has ended the duel
    elif what == "row" and _within(entry[1:], 1000) and theirs[entry[1]] is None:
        change = {"theirs": theirs[: entry[1]] + [entry[2]] + theirs[entry[1] + 1 :]}
    elif what == "done" and None in theirs and len(entry[1]) == len(ROWS):
        if _within(entry[1], 1000) and entry[2] in (0, 2):
            change = {"theirs": entry[1], "their": entry[2]}
    elif what == "feint":
        change = _feint(app, entry[1], entry[2], entry[3])
    elif what in ("gold", "parry", "after"):
        change = _gold(app, what, entry[1])
    if change is None:
        raise ValueError(what)
    return change
