"""Options that change the body, for any screen to offer."""

from badge.body.state import state
from badge.screen.view import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, Detail
    from badge.screen.view import Option
    from badge.session import Session

# What holds a character without wounding them, and the aid that ends it.
RESTRAINTS = (("stunned", "come_to"), ("bound", "untie"))


def enter(session: "Session", event: str, op: str, detail: "Detail" = None) -> None:
    """Record one wound event, and show the state that it leaves."""
    session.change(event, [[op, detail]])
    session.home()


def wound(label: str, op: str, detail: "Detail" = None) -> "Option":
    return hold(label, enter, "wound", op, detail)


def aid(op: str) -> "Option":
    return hold(op, enter, "help", op)


def releases(body: "Body") -> "list[Option]":
    return [aid(op) for restraint, op in RESTRAINTS if restraint in body]


def life_saving(body: "Body") -> "list[str]":
    """The aid that would stop a running clock."""
    if "dying" in body:
        return []
    ops = ["medic"] if "fade" in body else []
    if "bleed" in body or "worsen" in body:
        ops.append("bandage")
    return ops


def _may_withdraw(session: "Session") -> bool:
    if not session.state["undo"]:
        return False
    _, at, boot, _ = session.state["undo"]
    # After a restart the badge cannot know how old the wound is.
    return boot == session.boot and session.now - at <= session.settings["withdraw_within"]


def withdrawal(session: "Session") -> "list[Option]":
    """The option to take back the last wound, while there is one."""
    return [hold("withdraw", _withdraw)] if _may_withdraw(session) else []


def _withdraw(session: "Session") -> None:
    undo = session.state["undo"]
    if undo and _may_withdraw(session):
        number, _, _, before = undo
        session.record("withdraw", {"body": before, "undo": None}, of=number, state=state(before))
    session.home()
