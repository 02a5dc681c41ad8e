"""Actions that one badge aims at another: those with `by`, each with its helper's side, a gift."""

from badge.body.events import change_body
from badge.games.own.keys import OWN
from badge.screen.view import tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.field.doctor.types import Facts
    from badge.games.own.body import OwnRules
    from badge.games.own.look import Look
    from badge.screen.view import Option
    from badge.session import Session
    from badge.store.types import Changes


def _works(session: "Session") -> bool:
    """A badge whose file of rules is damaged plays on without them."""
    return hasattr(session.body_rules, "inner")


def _look(session: "Session") -> "Look":
    rules: "OwnRules" = session.body_rules  # type: ignore[assignment]
    return rules.look(session.body)  # type: ignore[arg-type]


def menu(session: "Session") -> "list[Option]":
    """Items of the main menu. A doctor in a game with wounds has the first one already."""
    options, seen = [], _look(session)
    has_item = "doctor" in seen.character and session.settings["rules"] != OWN
    kept_for = session.settings.get("aid_roles", {}).values()
    if session.may_fight and not has_item:
        gives = any(seen.offers(gift) for gift in seen.book.each("gift"))
        if gives or kept_for and any(role in kept_for for role in roles(session)):
            options.append(tap("treat", "field.doctor.helper.patients"))
    if seen.book.has("gift"):
        options.append(tap("call", "field.doctor.patient.calling"))
    return options


def roles(session: "Session") -> "list[str]":
    if not _works(session):
        return []
    seen = _look(session)
    own = seen.character.get("roles", ())
    return [role["label"] for role in seen.book.each("role") if role["key"] in own]


def _offered(session: "Session", kind: str) -> "list[tuple[str, str]]":
    if not _works(session):
        return []
    seen = _look(session)
    return [
        (action["key"], action["label"])
        for action in seen.book.each(kind)
        if (kind == "gift" or "by" in action) and seen.offers(action)
    ]


def can_give(session: "Session", roles: "list[str]") -> "list[tuple[str, str]]":
    return _offered(session, "gift")


def can_take(session: "Session") -> "list[tuple[str, str]]":
    return _offered(session, "action")


def question(session: "Session", key: str) -> "tuple[str, int] | None":
    action = _look(session).book.get("action", key)
    return (action["ask"], action["up_to"]) if "ask" in action else None


def give(session: "Session", key: str, amount: int, changes: "Changes", facts: "Facts") -> bool:
    seen = _look(session) if _works(session) else None
    gift = seen and seen.book.get("gift", key)
    if not (seen and gift):
        return False
    if "do" not in gift:
        session.record("treat", changes, **facts)
    elif seen.offers(gift):
        from badge.games.own import taking

        order = taking.order(session, "gift", key, amount)
        told = taking.facts(session, gift, order, seen.body, session.now)
        change_body(session, "treat", [[OWN, order]], changes, **dict(told, **facts))
    else:
        return False
    return True


def take(session: "Session", key: str, amount: int, changes: "Changes", facts: "Facts") -> None:
    from badge.games.own import taking

    taking.take(session, "action", key, amount, changes, **facts)
