"""The body's types, for mypy and CPython."""

from typing import Literal, TypedDict

FatalClock = Literal["dying", "fade", "bleed"]
Clock = Literal[FatalClock, "worsen", "slips"]
Time = Literal[FatalClock, "slips", "rest", "stun", "clears"]
Severity = Literal["light", "heavy"]
Key = Literal[
    Clock,
    Severity,
    "concussed",
    "coma",
    "stunned",
    "bound",
    "scratches",
    "cause",
    "dead",
    "rest",
    "stun",
    "paused",
    "quiet",
    "ill",
    "clears",
    "bandaged",
    "held",
]

# When a light wound turns heavy, its place, and for how many seconds it will then bleed.
Worsening = tuple[int, str, int]
# What a wound event needs besides its name: a place, places, a cause, or a number.
Detail = str | list[str] | int | None


class Body(TypedDict, total=False):
    """Only the keys that apply are present. Times are on the badge's clock."""

    light: list[str]  # the places hit; "" is a wound with no place
    heavy: list[str]
    concussed: int
    coma: int
    stunned: int
    bound: int
    ill: int
    bandaged: int  # it was a bandage that stopped the clocks
    scratches: int  # those that are not yet a wound
    # Only the earliest light wound's clock is kept: whatever stops it stops the later ones, and
    # once it has run out they can no longer bring death nearer.
    worsen: Worsening
    bleed: int  # when a heavy wound kills
    fade: int  # when a coma kills
    dying: int  # when the last words end
    cause: str  # why the character is dying or dead
    dead: int  # when death came
    rest: int  # when the rest after a fight ends
    stun: int  # when a stun ends
    clears: int  # when a concussion wears off, in a game where it does
    slips: int  # when a bandage stops holding, in a game where it does
    held: "Body"  # the clocks that it holds, as seconds left
    paused: int  # when the game was paused
    quiet: int  # it was quiet hours that paused it
