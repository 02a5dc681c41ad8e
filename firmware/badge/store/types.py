"""The shapes of what a badge stores; docs/formats.md describes them.

A module named `types` is only for type checkers and the host: the build leaves it out. A rule set
extends these classes with its own keys.
"""

from typing import TYPE_CHECKING, Any, Mapping, Sequence, TypedDict

if TYPE_CHECKING:
    from badge.body.types import Body

Stamp = list[int]  # a result's event number, its time and the boot count
Changes = Mapping[str, object]  # new values for keys of the state, or of the fight
WoundOp = Sequence[Any]  # a wound event's name and its detail


class _RareSettings(TypedDict, total=False):
    """Absent unless the game sets them."""

    duel_wounds_worsen: bool
    rename: list[list[str]]  # a word or phrase of the badge's, and the game's own for it
    off: list[str]  # activities
    concussion_lasts: int
    bandage_lasts: int
    aid_roles: dict[str, str]  # for a kind of aid, who alone may give it
    quiet: list[list[int]]  # from and to, in seconds after local midnight
    utc_offset: int


class Settings(_RareSettings):
    """Those that every game has. Durations are whole seconds."""

    rules: str
    language: str
    sound: bool
    radio: bool
    warn_before: int
    withdraw_within: int
    light_to_heavy: int
    heavy_to_death: int
    coma_to_death: int
    last_words: int
    rest: int
    stun: int
    second_limb_hit: str
    scratches_per_wound: int


class Character(TypedDict):
    name: str
    player: str


class _MastersLoad(TypedDict, total=False):
    secret: str
    badges: int  # the highest badge number


class Load(_MastersLoad):
    """What a check-in brings."""

    game: str
    title: str
    number: int
    key: str  # for this badge's one-time codes
    radio: str  # the game's key for radio frames
    settings: Settings
    characters: list[Character]  # the character, then the spare
    moves: list[str | None]  # for each character, the name of its file in the game's folder


class Fight(TypedDict, total=False):
    """The fight in progress, stored under "act"."""

    kind: str
    id: int  # the number of its first event
    stamp: Stamp
    reopened: bool  # its end was withdrawn, so it must be finished again
    pair: str  # the id that both badges of a paired fight share
    opponent: int  # their badge's number
    link: list[int] | None  # set while the fight is on the radio
    out: list[list[Any]]  # entries that the other badge has not confirmed
    base: int  # how many it has confirmed
    got: int  # how many of its entries this badge holds


class CharacterState(TypedDict):
    """The part of the state that belongs to one character."""

    body: "Body"
    cuts: int  # how often the running countdown was interrupted
    ask: "tuple[Body, int] | None"  # the body before a deadline that nobody saw, and its time
    # A withdrawable entry's number, time and boot count, the body before it, and for the end of a
    # fight, that fight.
    undo: list[Any] | None
    grants: dict[str, Any]  # what a master changed in the character
    act: Fight | None


class Quiet(TypedDict):
    utc: int  # added to the badge's clock, it gives the time of day in UTC
    boot: int  # the boot count when that was set: a later restart may have lost time
    since: int  # every turn of quiet hours up to this time is on record
    on: bool


class _RareState(TypedDict, total=False):
    quiet: Quiet  # only in a game that has had quiet hours
    loaded: int  # Unix time at which the desk made the load
    open: list[int] | None  # a master's badge is unlocked: in which boot, and until when


class State(CharacterState, _RareState):
    n: int  # the last event's number
    t: int  # its time
    crc: str  # its checksum
    load: Load  # None before the check-in
    who: int  # 0 for the character, 1 for the spare
    bench: CharacterState | None  # the one of those two that is not in play
    code: int  # the number of the master's code that is due
    wrong: int  # wrong codes in a row
    locked: int  # no code is taken before this time
    notice: str | None  # what the player has yet to be told


class Event(TypedDict, total=False):
    event: str
    n: int
    t: int
    who: int
    boot: int
    prev: str  # the checksum of the event before
    set: dict[str, Any]  # what it changes in the state; "act+" changes keys of the fight
    wall: int  # Unix time, in events that the desk writes
    approx: bool
    act: int
    pair: str
    ops: list[WoundOp]
    was: "Body"
    state: str
    at: int
    of: int
    action: str
    joined: bool  # never stored: save this event together with the next


class Mark(TypedDict, total=False):
    """A small file that is rewritten often."""

    n: int  # the last event's number
    t: int  # the clock's checkpoint
    chip: int  # the clock chip's reading less the game's clock
    boot: int  # restarts, not counting sleep
    lost: int  # time has been lost since the desk set the clock
    full: int  # the flash is full, and the reserve has been deleted
    prefs: int  # the player's preferences; see badge.session
