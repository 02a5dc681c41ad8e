"""What a check-in does to this badge, or why it must not without the master's word."""

from collections.abc import Collection
from dataclasses import dataclass, field

from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, Character, Game
from larpbadge.gate import questions
from larpbadge.gate.console import paper_line, when
from larpbadge.gate.readback import Visit
from larpbadge.language import _
from larpbadge.record import archive, casting, loads
from larpbadge.record.model import Holding, Person, Register
from larpbadge.record.reading import Reading


@dataclass
class Decision:
    event: str  # checkin, update or replace
    party: list[Character]  # the character and the spare; empty for a master's badge
    source: Reading | None = None  # the game that is carried on
    continues: Holding | None = None  # where that game is from
    notes: list[str] = field(default_factory=list)


@dataclass
class Case:
    """One badge, and the character who is asked for on it, or None for a master's badge."""

    game: Game
    book: Register
    cast: Cast
    found: Visit
    character: Character | None
    allow: Collection[str]

    def __post_init__(self) -> None:
        found = self.found
        holding = found.holding if found.intact and found.reading.load else None
        self.here = holding and self.book.holding(holding.chip_id, holding.start)
        self.person = self.book.person(self.character["name"]) if self.character else None

    def renaming(self) -> tuple[Person, str] | None:
        """Whom --rename means, and the new name."""
        if self.character is None or "rename" not in self.allow:
            return None
        name, here = self.character["name"], self.here
        doubt = self._doubt(self.character)
        owner = here.person if here and "overwrite" not in self.allow else None
        if doubt and (owner is None or (here and doubt[0] in here.people)):
            return doubt
        if owner and here and self.person not in here.people[1:]:
            return (owner, name) if owner.name != name else None
        if self.person:  # it was renamed by an attempt that then needed another answer
            return None
        raise Refusal(
            _("This badge holds no character of this game to rename. Leave out --rename.")
        )

    def unrelated(self) -> tuple[Person, str] | None:
        """Whom --unrelated tells apart from which row."""
        return self._doubt(self.character) if self.character and "unrelated" in self.allow else None

    def _doubt(self, character: Character) -> tuple[Person, str] | None:
        doubts = casting.doubts(self.book, self.cast)
        names = (character["name"], character.get("spare", ""))
        return next(((doubts[name], name) for name in names if name in doubts), None)

    def decide(self) -> Decision:
        here, fresh = self.here, "fresh" in self.allow
        if self.character is None:
            if here and here.status == "held" and here.person is None and not fresh:
                return Decision("update", [], self.found.reading, here)
            return Decision("checkin", [], notes=self._guard_game())
        self._guard_name(self.character)
        if not fresh:
            self._follow_spare()
        is_own = here is not None and self.person is not None and here.person is self.person
        if here and is_own and not fresh:
            if here.status == "held":
                return self._decision("update", self.found.reading, here)
            if "keep" in self.allow:
                return self._decision("replace", self.found.reading, here)
            if here.stranded and "overwrite" not in self.allow:
                raise questions.found_again(here)
        elif "keep" in self.allow:
            raise Refusal(_("This badge holds no game of that character. Leave out --keep."))
        notes = [] if is_own else self._guard_game()
        self._guard_second_badge()
        decision = self._decision("checkin") if fresh else self._carry_on()
        decision.notes[:0] = notes
        return decision

    def _guard_name(self, character: Character) -> None:
        """A name that vanished while a similar one appeared may be the same character."""
        doubt = self._doubt(character)
        if doubt is None or "fresh" in self.allow:
            return
        person, name = doubt
        on_this = self.here is not None and self.here.person is person
        if not (on_this and ("overwrite" in self.allow or not person.played)):
            raise questions.renamed(person, name)

    def _follow_spare(self) -> None:
        """A spare who has been played is asked for by its own name: that is its owner's game."""
        person = self.person
        if person is None:
            return
        here = self.here if self.here and self.here.in_play is person else None
        home = here or person.home
        owner = home.person if home else None
        if not (home and owner) or owner is person or home.in_slot(1) is not person:
            return
        if home is here or home is owner.home:
            reading = self.found.reading if here else archive.last_playable(self.game, home)
            stored = reading.characters[0] if reading else Character(name="", player="")
            self.character = self.cast.get(owner.name) or _renamed(stored, owner)
            self.person = owner

    def _guard_game(self) -> list[str]:
        """The game on this badge is about to go."""
        found, reading = self.found, self.found.reading
        if reading.character:
            what = _("{name} of the game “{title}”").format(
                name=(self.here and self.here.playing) or reading.character["name"],
                title=reading.title,
            )
        else:
            what = _("a master's codes") if reading.master else _("a damaged game")
        if reading.played and not reading.master and "overwrite" not in self.allow:
            raise questions.overwrite(what, self.character, found.backup)
        same = (
            found.intact
            and found.holding
            and self.person
            and found.holding.name == self.person.name
        )
        return (
            [_("Before, it held {what}.").format(what=what)] if reading.files and not same else []
        )

    def _guard_second_badge(self) -> None:
        if self.person is None or "replace" in self.allow:
            return
        for other in reversed(self.person.own):
            if other.live and other.chip_id != self.found.chip_id:
                raise questions.elsewhere(other)

    def _carry_on(self) -> Decision:
        """A character who has played goes on from the last read, or the master is asked."""
        person = self.person
        home = person.home if person else None
        if person is None or home is None:
            if person and person.state not in (None, "unhurt"):
                raise questions.on_paper(person)
            return self._decision("checkin")
        if home.person is not person:
            raise questions.was_a_spare(person, home)
        if home.status in ("wiped", "reissued") and home.reads and not home.played:
            if person.state not in (None, "unhurt"):
                raise questions.on_paper(person)
            return self._decision("checkin")
        holding, source = home, archive.last_playable(self.game, home)
        if source is None:
            earlier = self._earlier_read(person, home)
            if earlier is None or "earlier" not in self.allow:
                raise questions.read_lost(home, earlier and earlier[1].read_at)
            holding, source = earlier
        elif home.status == "wiped" and "replace" not in self.allow:
            raise questions.wiped(home)
        decision = self._decision("replace", source, holding)
        decision.notes.append(
            _(
                "Carried on from the read of badge {number} at {time}. Whatever happened after "
                "that is not on this badge."
            ).format(number=holding.number, time=when(source.read_at))
        )
        if since := [each for each in person.paper if each["unix"] >= source.read_at]:
            decision.notes.append(
                _("Written down on paper since, and not on this badge: ")
                + "; ".join(map(paper_line, since))
            )
        return decision

    def _earlier_read(self, person: Person, home: Holding) -> tuple[Holding, Reading] | None:
        for holding in reversed(person.own):
            for read in reversed(holding.reads) if holding.stamp <= home.stamp else ():
                if read.summary["load"] and (reading := archive.opened(self.game, read)):
                    return holding, reading
        return None

    def _decision(
        self, event: str, source: Reading | None = None, continues: Holding | None = None
    ) -> Decision:
        assert self.character
        carried = continues.in_slot(1) if continues else None
        playing = None
        if source and source.fold["who"]:
            playing = _renamed(source.characters[1], carried) if carried else source.characters[1]
        party = loads.party(self.cast, self.character, playing)
        if event != "update":
            self._guard_spare_elsewhere()
        if party[1:] and (carried is None or self.book.person(party[1]["name"]) is not carried):
            self._guard_new_spare(party[0]["name"], party[1]["name"])
        notes = []
        if party[1:] and party[1].get("spare") not in (None, party[0]["name"]):
            notes.append(
                _(
                    "A badge holds one spare, so {third}, the spare of {spare}, is not on it. When "
                    "the time comes, check {third} in by name."
                ).format(spare=party[1]["name"], third=party[1]["spare"])
            )
        return Decision(event, party, source, continues, notes)

    def _guard_spare_elsewhere(self) -> None:
        """A character is not both on its own badge and a spare on another."""
        if self.person is None or "twice" in self.allow:
            return
        for other in self.person.holdings:
            if (
                other.live
                and other.chip_id != self.found.chip_id
                and other.in_slot(1) is self.person
            ):
                raise questions.is_a_spare(self.person, other)

    def _guard_new_spare(self, name: str, spare_name: str) -> None:
        """A spare that is put on a badge starts with a whole card."""
        spare = self.book.person(spare_name)
        if spare is None or "twice" in self.allow:
            return
        for other in spare.own:
            if other.live and other.chip_id != self.found.chip_id:
                raise questions.spare_has_a_badge(name, spare, other)
        if spare.played and "fresh" not in self.allow:
            raise questions.spare_has_played(name, spare)


def _renamed(stored: Character, person: Person) -> Character:
    """A character as its badge has it, for want of a row in the roster."""
    renamed = stored.copy()
    renamed["name"] = person.name
    return renamed
