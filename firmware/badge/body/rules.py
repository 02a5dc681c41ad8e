"""The one way to the body's rules, so that a rule set can lay its own over them."""

from badge.body import state
from badge.modules import borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.body.types import Body, Detail
    from badge.store.types import Settings, WoundOp

RESIDENT = True


class BodyRules:
    """Wounds and their clocks. No method changes the body that it is given."""

    def __init__(self, settings: "Settings") -> None:
        self.settings = settings

    def settle(self, body: "Body", now: int) -> "Body":
        """The body once every deadline up to and including `now` has taken effect."""
        if state.is_settled(body, now):
            return body.copy()
        from badge.body.passing import settle

        return settle(body, now)

    def deadline(self, body: "Body") -> "tuple[int, str] | None":
        """When the next clock runs out, and which it is."""
        return state.deadline(body)

    def alarm(self, body: "Body") -> "tuple[int, str] | None":
        """The next deadline that the player is warned of, and may be asked about."""
        if "worsen" not in body or state.state(body) == "light":
            return state.deadline(body)
        from badge.body.passing import alarm

        return alarm(body)

    def asks(self, body: "Body") -> bool:
        """Whether the player is asked about help if that alarm passes unseen."""
        due = self.alarm(body)
        return due is not None and due[1] != "slips"

    def facts(self, before: "Body", after: "Body") -> "dict[str, object]":
        """Keys for the event of the next deadline. A `hidden` one is never shown or announced."""
        return {} if self.alarm(before) == self.deadline(before) else {"hidden": True}

    def catch_up(self, body: "Body", below: "Callable[[int], int]") -> "list[WoundOp]":
        """Wound events that the rules want now, with no deadline and no press: seldom any."""
        return []

    def may_fight(self, body: "Body") -> bool:
        return state.state(body) not in ("dead", "dying", "coma")

    def dies_in(self, body: "Body", now: int) -> "int | None":
        """Game seconds left to a settled body if nobody helps."""
        from badge.body.passing import dies_in

        return dies_in(body, now)

    def apply(self, body: "Body", now: int, op: str, detail: "Detail" = None) -> "Body":
        """The body after one wound event."""
        after: "Body" = borrow("badge.body.wounds").apply(body, now, op, detail, self.settings)
        return after
