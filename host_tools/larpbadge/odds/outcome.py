"""How a contest of two ends."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """Chances as the first of the two sees them. A tie is any end without a sole winner."""

    wins: float
    tie: float
    loses: float

    @property
    def share(self) -> float:
        """One figure in which 0.5 is an even match: a tie counts as half a win."""
        return self.wins + self.tie / 2
