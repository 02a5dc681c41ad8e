"""What a badge stores of a dice duel."""

from badge.store.types import Fight

Sheet = list[int | None]  # the points of `dice.ROWS` in order: None is open, 0 is struck
# The pairs below come back from flash as lists, so they are only ever unpacked.
Hand = tuple[list[int], int]  # the faces, and how many throws they took
GoldFeint = tuple[str, bool]  # its name, and whether it has landed
Wound = tuple[str, str]  # "light" or "heavy", and the place


class Duel(Fight, total=False):
    """A whole duel, or the keys of it that a move changes."""

    terms: str
    real: bool  # the player throws real dice, and enters them
    first: bool  # this player starts
    toss: int  # the die of odd-or-even, or 0
    penta: bool  # this player is Gold, and has a Penta row
    floor: bool  # and owns a Gold feint, which guarantees a minimum in it
    sheet: Sheet
    theirs: Sheet | None  # the opponent's sheet, if the radio brings it
    feints: dict[str, int]  # those left
    hand: Hand | None  # the dice of the turn in progress
    guard: Hand | None  # the dice of a parry, which leave the turn's untouched
    gold: GoldFeint | None  # declared by this player
    threat: GoldFeint | None  # declared by the opponent
    ended: str | None  # by which Gold feint: "gold_stun", "threat_disarm" and so on
    mine: int  # this player's place in the round of Silver feints
    their: int  # and the opponent's
    my_move: bool
    told: tuple[str, list[str]]  # against paper: the result, and the limbs whose rows were lost

    # The screens'. No rule reads them.
    guard_stamp: list[int]
    news: str | None  # the word for their last move, if the sheets alone do not tell it
