"""The start of a paired fight, once both players have confirmed the symbol."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session


def begin(app: "Session", link: "list[int]", their_wish: int, chosen: "list[Any]") -> None:
    """A wish is who should start a duel (1 me, -1 them, 0 toss), or in House, 1 for an adult."""
    me, other, _, wish = link
    activity = chosen[0]
    act: "dict[str, Any]"
    if activity == "line":
        act = {"kind": "line"}
    elif activity == "death_duel":
        act = {"kind": "house", "mode": "death", "worst": 0, "round": 1}
    elif activity == "single":
        act = {"kind": "house", "mode": "single"}
        if their_wish and not wish:
            act.update({"mode": "children", "children": 1, "defenders": 0})
    else:
        from ..flows.duel_start import new_duel

        # Wishes that clash, or that ask for it, are settled by odd-or-even on the two random ids.
        toss = (me > other) == bool((me + other) % 2)
        act = new_duel(app, activity, chosen[2], toss if wish == their_wish else wish > their_wish)
        act["theirs"] = [None] * len(act["sheet"])
    act.update({"link": link, "out": [], "base": 0, "got": 0})
    act["pair"] = "%08x%08x" % (min(me, other), max(me, other))
    facts = {key: act[key] for key in ("kind", "mode", "terms", "first", "real") if key in act}
    app.begin("pair", act, **facts)
