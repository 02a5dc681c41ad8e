"""The dice duel as one badge sees it: what is stored, and the stage that follows from it.

It begins in `opening`. The moves are in `turns`, `gold` and `silver`, and the verdict in
`outcome`. Each move takes the duel and returns only the keys that it changes, which is what the
journal stores. A move that the rules forbid raises ValueError.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel

# A place in the round of Silver feints.
NOT_MOVED, MOVED, STOPPED = 0, 1, 2

# The stages.
TURN = "turn"  # between two turns
DICE = "dice"  # the dice lie on the table
PARRY = "parry"  # this player must parry a Gold feint
THEIR_PARRY = "their_parry"
DISARMING = "disarming"  # this player's disarm has landed, and they may end the duel
DISARMED = "disarmed"
THEIR_TURNS = "their_turns"  # only the opponent has rows left
MY_FEINT = "my_feint"
THEIR_FEINT = "their_feint"
ENDED = "ended"  # by a Gold feint
OUTCOME = "outcome"


def stage(duel: "Duel") -> str:
    if duel.get("ended"):
        return ENDED
    gold, threat = duel.get("gold"), duel.get("threat")
    if gold and (duel["first"] or not threat):  # of two at once, the starter's goes first
        _, landed = gold
        return DISARMING if landed else THEIR_PARRY
    if threat:
        _, landed = threat
        return DISARMED if landed else PARRY
    if None in duel["sheet"]:
        return DICE if duel.get("hand") else TURN
    if None in (duel.get("theirs") or ()):
        return THEIR_TURNS
    if duel["mine"] != STOPPED and (duel["my_move"] or duel["their"] == STOPPED):
        return MY_FEINT
    return OUTCOME if duel["their"] == STOPPED else THEIR_FEINT


def require(allowed: object) -> None:
    if not allowed:
        raise ValueError("the rules of the duel forbid this move now")


def spend(duel: "Duel", feint: str) -> "dict[str, int]":
    """The feints that are left once this one is used."""
    left = dict(duel["feints"])
    require(left.get(feint))
    left[feint] -= 1
    return left
