"""Options that change the body, for any screen to offer."""

from badge.body.state import state
from badge.modules import call
from badge.screen.view import hold, tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, Detail
    from badge.screen.view import Option
    from badge.session import Session

# What holds a character without wounding them, and the aid that ends it.
RESTRAINTS = (("stunned", "come_to"), ("bound", "untie"))


def enter(session: "Session", event: str, op: str, detail: "Detail" = None) -> None:
    """Record one wound event, and show the state that it leaves."""
    from badge.body.events import change_body

    change_body(session, event, [[op, detail]])
    session.home()


def wound(label: str, op: str, detail: "Detail" = None) -> "Option":
    return hold(label, enter, "wound", op, detail)


def role_for(session: "Session", op: str) -> str:
    """Who alone may give this aid in this game, or "". Curing an illness counts as healing."""
    return session.settings.get("aid_roles", {}).get("heal" if op == "recover" else op, "")


def aid(session: "Session", op: str, label: str = "") -> "Option":
    if role_for(session, op):
        return tap(label or op, "body.menu.by_whom", op)
    return hold(label or op, enter, "help", op)


def releases(session: "Session", body: "Body") -> "list[Option]":
    return [aid(session, op) for restraint, op in RESTRAINTS if restraint in body]


def life_saving(body: "Body") -> "list[str]":
    """The aid that would stop a running clock."""
    if "dying" in body:
        return []
    ops = ["medic"] if "fade" in body else []
    if "bleed" in body or "worsen" in body or "slips" in body:
        ops.append("bandage")
    return ops


def before_menu(session: "Session", urgent: "list[Option]") -> "list[Option]":
    """The start of a first screen's options: the urgent holds, for a helper, and then Menu.

    Right after a hold, Menu comes first, so that a second hold by accident changes nothing.
    """
    menu = [tap("menu", "shell.menu.main")]
    options = menu + urgent if session.just_held else urgent + menu
    if session.act and call("rulesets.owes_result", session):
        options.append(tap("waiting", "shell.fights.waiting"))
    return options


def _may_withdraw(session: "Session") -> bool:
    undo = session.state["undo"]
    if not undo or _reopens(session) and session.act:
        return False
    _, at, boot, _ = undo[:4]
    # After a restart the badge cannot know how old the entry is.
    return boot == session.boot and session.now - at <= session.settings["withdraw_within"]


def _reopens(session: "Session") -> "dict[str, object] | None":
    """The fight that the last entry ended, as it stood at its question."""
    undo = session.state["undo"]
    return undo[-1] if undo and len(undo) > 4 else None


def withdrawal(session: "Session") -> "list[Option]":
    """The option to take back the last entry, while there is one."""
    return [hold("withdraw", _withdraw)] if _may_withdraw(session) else []


def _withdraw(session: "Session") -> None:
    undo, fight = session.state["undo"], _reopens(session)
    if not undo or not _may_withdraw(session):
        return session.home()
    number, _, _, before = undo[:4]
    changes = {"body": before, "undo": None}
    if fight:
        changes["act"] = dict(fight, reopened=True)
        session.record("withdraw", changes, of=number, state=state(before), act=fight["id"])
        session.resume()
    else:
        session.record("withdraw", changes, of=number, state=state(before))
        session.home()
