"""The Line's state machine. A move returns the keys that it changes, or raises ValueError."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.line.types import Line

# The stages.
THROW, THEIR_THROW, VERDICT = "throw", "their_throw", "verdict"
# The verdicts.
WON, LOST, BOTH, AGAIN = "won", "lost", "both", "again"

LOWEST_TOTAL, HIGHEST_TOTAL = -8, 15  # a die and a modifier of up to 9 either way


def _require(allowed: object) -> None:
    if not allowed:
        raise ValueError("the rules of the Line forbid this move now")


def new_line() -> "Line":
    return {"kind": "line"}


def stage(line: "Line") -> str:
    if not line.get("die"):
        return THROW
    return VERDICT if line.get("opened") or line.get("told") else THEIR_THROW


def throw(line: "Line", die: int, modifier: int) -> "Line":
    _require(stage(line) == THROW)
    return {"die": die, "total": die + modifier}


def both_may_die(line: "Line") -> bool:
    """Whether it matters if their die is a natural 1."""
    return line["die"] == 1


def tell(line: "Line", total: "int | None", natural_one: bool) -> "Line":
    """The opponent's throw, or a correction of it. Two natural 1s need no total."""
    _require(line.get("die") and not line.get("opened"))
    _require(total is not None or natural_one and both_may_die(line))
    return {"told": (total, natural_one)}


def values(line: "Line") -> "list[int]":
    """This player's throw for the radio: the total, and 1 for a natural 1 or else 0."""
    return [line["total"], int(line["die"] == 1)]


def could_be_thrown(sent: "list[int]") -> bool:
    if len(sent) != 2:
        return False
    total, natural_one = sent
    return LOWEST_TOTAL <= total <= HIGHEST_TOTAL and natural_one in (0, 1)


def their_throw(line: "Line") -> "tuple[int | None, bool]":
    """Their total, and whether their die is a natural 1."""
    opened, told = line.get("opened"), line.get("told")
    if opened:
        total, natural_one = opened
        return total, bool(natural_one)
    _require(told)
    assert told
    return told


def verdict(line: "Line") -> str:
    _require(stage(line) == VERDICT)
    theirs, natural_one = their_throw(line)
    if theirs is None or natural_one and both_may_die(line):
        return BOTH
    if line["total"] == theirs:
        return AGAIN
    return WON if line["total"] > theirs else LOST


def is_fatal(result: str) -> bool:
    return result in (LOST, BOTH)


def again(line: "Line") -> "Line":
    """Equal totals are thrown again."""
    _require(verdict(line) == AGAIN)
    return {"die": 0, "opened": None, "told": None}


def play(die: int, modifier: int, their_die: int, their_modifier: int) -> str:
    """One throw each from the start, and the verdict for the first of the two."""
    line = new_line()
    line.update(throw(line, die, modifier))
    line.update(tell(line, their_die + their_modifier, their_die == 1))
    return verdict(line)
