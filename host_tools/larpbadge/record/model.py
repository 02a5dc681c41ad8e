"""The one record that the page, the commands, the paper and the report all read."""

from dataclasses import dataclass, field
from functools import cached_property

from larpbadge.game.cast import name_key
from larpbadge.record.folder.notes import Note
from larpbadge.record.folder.reads import RoleSummary, Summary
from larpbadge.record.identity import Naming
from larpbadge.record.tamper import Sign


@dataclass
class Chip:
    number: int
    code: int = 1  # the first one-time code that no read has shown as used


@dataclass(frozen=True)
class Read:
    file: str  # below `badges/`
    summary: Summary
    lost: bool  # the file is damaged or gone


@dataclass(eq=False)
class Holding:
    """One game's time on one badge."""

    chip_id: str
    start: str  # the checksum of the event that began it
    number: int = 0
    stamp: int = 0  # of that event
    # loading, until a read shows it; then held, and in the end replaced, wiped, erased or reissued
    status: str = "loading"
    board: str | None = None
    reads: list[Read] = field(default_factory=list)  # the last one last
    roles: list[RoleSummary] = field(default_factory=list)
    people: list["Person"] = field(default_factory=list)  # one for each role
    loads: list[str] = field(default_factory=list)  # the digests of those that version 1.0 wrote
    issue: int | None = None  # its number in the register of version 1.0
    erasing: str | None = None  # the status that it takes if the badge is next found blank
    back_at: int | None = None  # the Unix time at which the badge came back to the desk
    signs: list[Sign] = field(default_factory=list)

    @property
    def key(self) -> dict[str, str]:
        """How a note names it."""
        return {"chip": self.chip_id, "start": self.start}

    @property
    def live(self) -> bool:
        return self.status in ("loading", "held")

    @property
    def on_chip(self) -> bool:
        return self.status in ("held", "replaced")

    @property
    def since(self) -> int:
        return self.stamp // 1000

    @property
    def last(self) -> Read | None:
        return self.reads[-1] if self.reads else None

    @property
    def read_is_lost(self) -> bool:
        return self.last.lost if self.last else self.status != "loading"

    @property
    def playable(self) -> Read | None:
        """The last read that a badge could play on from."""
        return next((read for read in reversed(self.reads) if read.summary["load"]), None)

    @property
    def read_at(self) -> int | None:
        return self.last.summary["read_at"] if self.last else None

    @property
    def load(self) -> str | None:
        """The digest of the load on the badge at the last read."""
        return self.last.summary["load"] if self.last else None

    @property
    def plays(self) -> int:
        return self.playable.summary["plays"] if self.playable else 0

    @property
    def lineage(self) -> dict[str, int]:
        return self.playable.summary["lineage"] if self.playable else {}

    @cached_property
    def story(self) -> str:
        """The same for a game on every badge that has carried it."""
        return next(iter(self.lineage), self.start)

    @property
    def played(self) -> bool:
        return any(role["played"] for role in self.roles)

    @property
    def own_plays(self) -> int:
        """Events of play on this badge, as against those that it was given."""
        return self.plays - max(self.lineage.values(), default=0)

    def in_slot(self, slot: int) -> "Person | None":
        pairs = zip(self.roles, self.people, strict=True)
        return next((who for role, who in pairs if role["present"] and role["slot"] == slot), None)

    def role_of(self, person: "Person") -> RoleSummary:
        return [role for role, who in zip(self.roles, self.people, strict=True) if who is person][
            -1
        ]

    @property
    def person(self) -> "Person | None":
        """None on a master's badge."""
        return self.in_slot(0)

    @property
    def in_play(self) -> "Person | None":
        return self.in_slot(self.playable.summary["slot"] if self.playable else 0)

    @property
    def name(self) -> str | None:
        return self.person.name if self.person else None

    @property
    def player(self) -> str:
        return self.roles[0]["player"] if self.roles else ""

    @property
    def spare(self) -> str | None:
        return spare.name if (spare := self.in_slot(1)) else None

    @property
    def playing(self) -> str | None:
        return self.in_play.name if self.in_play else None

    @property
    def state(self) -> str | None:
        """That of the character in play."""
        return self.role_of(self.in_play)["state"] if self.in_play else None

    @property
    def conditions(self) -> list[str]:
        return self.role_of(self.in_play)["conditions"] if self.in_play else []

    @property
    def is_home(self) -> bool:
        return self.person is not None and self.person.home is self

    @property
    def stranded(self) -> int:
        """How many events of play it holds that the character's present badge lacks."""
        home = self.person.home if self.person else None
        if home is None or home is self:
            return 0
        return (
            self.plays - home.lineage[self.start] if self.start in home.lineage else self.own_plays
        )


@dataclass(eq=False)
class Person:
    """A character, under whatever names and on whatever badges."""

    name: str
    namings: list[Naming]  # the present one of each id; two laptops may each have given one
    former: list[str]  # names
    holdings: list[Holding] = field(default_factory=list)  # those it has been on, oldest first
    home: Holding | None = None  # the one whose game counts; for a spare, once it is played
    paper: list[Note] = field(default_factory=list)  # what masters wrote down, oldest first
    distinct: set[str] = field(default_factory=set)  # the keys of names said to be someone else's

    @property
    def own(self) -> list[Holding]:
        """Its badges, leaving out those on which it is the spare."""
        return [holding for holding in self.holdings if holding.person is self]

    @property
    def out(self) -> Holding | None:
        """The badge that it is played on now, or is being loaded onto."""
        loading = [holding for holding in self.own if holding.status == "loading"]
        held = self.home and self.home.status == "held" and self.home.role_of(self)["present"]
        return self.home if held else next(reversed(loading), None)

    @property
    def played(self) -> bool:
        return bool(self.paper) or any(each.role_of(self)["played"] for each in self.holdings)

    @property
    def player(self) -> str:
        if holding := self.home or next(reversed(self.holdings), None):
            return holding.role_of(self)["player"]
        return str(self.paper[-1]["player"]) if self.paper else ""

    @property
    def paper_state(self) -> str | None:
        """The state last written down on paper, unless a badge has a later word."""
        entry = next((each for each in reversed(self.paper) if each["state"]), None)
        if entry and self.home:
            starts = [each.stamp for each in self.holdings if each.start == self.home.story]
            new_card = min(starts, default=0) > entry["at"]
            hurt_since = self.home.role_of(self)["changed"] > entry["unix"]
            if new_card or (hurt_since and entry["state"] != "dead"):
                return None
        return entry["state"] if entry else None

    @property
    def state(self) -> str | None:
        return self.paper_state or (self.home.role_of(self)["state"] if self.home else None)

    @property
    def conditions(self) -> list[str]:
        return self.home.role_of(self)["conditions"] if self.home and not self.paper_state else []


@dataclass
class Register:
    chips: dict[str, Chip] = field(default_factory=dict)
    numbers: set[int] = field(default_factory=set)  # all that were ever given
    holdings: list[Holding] = field(default_factory=list)  # oldest first
    people: list[Person] = field(default_factory=list)
    laptops: list[Note] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)  # files below `badges/` that are no badge's
    latest: int = 0  # the highest stamp

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {name_key(person.name): person for person in self.people}

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {naming["id"]: person for person in self.people for naming in person.namings}

    @cached_property
    def _on_chips(self) -> dict[str, Holding]:
        return {holding.chip_id: holding for holding in self.holdings if holding.on_chip}

    @cached_property
    def shared_numbers(self) -> set[int]:
        """Those that two chips have, which takes two laptops that did not know of each other."""
        numbers = sorted(chip.number for chip in self.chips.values())
        return {one for one, other in zip(numbers, numbers[1:], strict=False) if one == other}

    def person(self, name: str) -> Person | None:
        """By the present name."""
        return self._by_name.get(name_key(name))

    def by_id(self, lasting_id: str) -> Person | None:
        return self._by_id.get(lasting_id)

    def on_chip(self, chip_id: str) -> Holding | None:
        """What the chip was last known to hold, be it a badge that was replaced as lost."""
        return self._on_chips.get(chip_id)

    def holding(self, chip_id: str, start: str | None) -> Holding | None:
        found = (each for each in self.holdings if (each.chip_id, each.start) == (chip_id, start))
        return next(found, None)

    def code(self, chip_id: str) -> int:
        return self.chips[chip_id].code if chip_id in self.chips else 1
