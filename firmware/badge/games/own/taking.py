"""Taking an action: its order, its event, and the screen that follows."""

from badge.body.events import change_body
from badge.games.own.chance import seed
from badge.games.own.change import drop_engine
from badge.games.own.keys import OWN
from badge.games.own.told import changes, is_crowded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.own.types import Action, Order
    from badge.session import Session
    from badge.store.types import Changes


def order(session: "Session", kind: str, key: str, number: int = 0) -> "Order":
    given: "Any" = {kind: key, "seed": seed(session.below)}
    if number:
        given["amount"] = number
    return given


def facts(session: "Session", action: "Action", given: "Order", body: "Any", at: int) -> "Any":
    """What the event says of the order, which is played here to find that out."""
    rules: "Any" = session.body_rules
    before = rules.settle(body, at)
    after = rules.apply(before, at, OWN, given)
    drop_engine()
    told = changes(rules, before, after)
    rules.foreseen = given, after
    if "master" not in action:
        told.pop("hidden", None)  # Results leaves out what a master did in secret
    told["label"] = action["label"]
    if "amount" in given:
        told["amount"] = given["amount"]
    if "by" in action:
        told["role"] = action["by"]  # on trust, unless the event also names the helper
    return told


def as_master(session: "Session", action: "Action", given: "Order") -> None:
    from badge.shell.master import done

    told = facts(session, action, given, session.body, session.now)
    change_body(session, "master", [[OWN, given]], {"ask": None}, action=OWN, **told)
    done(session, said=action["label"])


def take(
    session: "Session",
    kind: str,
    key: str,
    number: int = 0,
    also: "Changes | None" = None,
    **more: "Any",
) -> None:
    """`kind` is "action", or "gift" for a helper's side. `more` goes into the event."""
    rules: "Any" = session.body_rules
    seen = rules.look(session.body)
    action: "Action | None" = seen.book.get(kind, key)
    if not action or not seen.offers(action):
        return session.home()  # a timer ran out since the screen was drawn
    given = order(session, kind, key, number)
    if "master" in action:
        return as_master(session, action, given)
    told = dict(facts(session, action, given, seen.body, session.now), **more)
    stamp = session.stamp()
    # Only a master can take back what chance has settled, or what another badge has recorded.
    settled = "chance" in action or more or is_crowded(seen.body) or is_crowded(rules.foreseen[1])
    change_body(session, kind, [[OWN, given]], also, withdrawable=not settled, **told)
    session.home()
    if "drawn" in told or "text" in action:
        drawn, text = told.get("drawn", []), action.get("text", "")
        session.go("games.own.screens.actions.result", action["label"], drawn, text, stamp)
