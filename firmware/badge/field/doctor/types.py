"""What a treatment stores, and what a kind of aid must provide."""

from typing import TYPE_CHECKING, Any, Protocol, TypedDict

if TYPE_CHECKING:
    from badge.session import Session
    from badge.store.types import Changes

Facts = dict[str, Any]


class Offer(TypedDict):
    """In the helper's state, from their hold until the patient's answer is known."""

    id: int
    call: int  # the id of the patient's call that it answers
    number: int  # the patient's badge
    name: str  # the patient's
    aid: str
    label: str
    amount: int  # 0 unless the aid asks for one
    who: int  # the helper's character, who pays


class Aid(Protocol):
    """A module that offers kinds of aid, each under a key. `Ruleset.aid` names one."""

    def roles(self, session: "Session") -> list[str]:
        """The character's roles, as the setting `aid_roles` names them."""

    def can_give(self, session: "Session", roles: list[str]) -> list[tuple[str, str]]:
        """The key and label of each kind that this character could give now, in those roles."""

    def can_take(self, session: "Session") -> list[tuple[str, str]]:
        """The same for each kind that applies to this character now."""

    def question(self, session: "Session", key: str) -> tuple[str, int] | None:
        """For a kind that needs an amount: the question, and the largest answer."""

    def give(
        self, session: "Session", key: str, amount: int, changes: "Changes", facts: Facts
    ) -> bool:
        """Record the helper's `treat` event with its cost. False for another's key, or no means."""

    def take(
        self, session: "Session", key: str, amount: int, changes: "Changes", facts: Facts
    ) -> None:
        """Record the patient's event, and go to the screen that follows it."""
