"""Players who act out a `brawl` case by radio, by the buttons and the English screens.

A hand is a `Player` or a `Bare` badge. A person with no hand plays on paper.
"""

import re
from collections.abc import Callable
from typing import Any

from badge.settings import defaults
from larpbadge.games.house.onchip.house_cases import blows
from larpbadge.virtual.world import World
from tests.play import paired
from tests.play.bare import Air, Bare
from tests.play.player import Player
from tests.play.stage import Stage

Hand = Player | Bare
Person = dict[str, Any]

PATH = ("Fight", "By radio", "Group fight")
_STEP = 0.25  # seconds between two looks at a badge
_LONGEST = 300  # seconds


def glance(hand: Hand) -> paired.Sight:
    return hand.glance() if isinstance(hand, Bare) else paired.glance(hand)


def now(hand: Hand) -> float:
    return hand.air.now / 1000 if isinstance(hand, Bare) else hand.badge.now


def _take(hand: Hand, label: str) -> None:
    return hand.choose(label) if isinstance(hand, Bare) else paired.take(hand, label)


def _focus(hand: Hand) -> str:
    return hand.focus if isinstance(hand, Bare) else hand.look().focus or ""


def _character(person: Person) -> dict[str, Any]:
    """Every cell holds the case's value, so that the one which the badge suggests will do."""
    grid = dict.fromkeys(("armed", "unarmed"), str(person["cell"]) * 42)
    fighter = bool(person["shift"])
    return {"name": person["name"], "adult": person["adult"], "fighter": fighter, "grid": grid}


def bare_hands(air: Air, people: list[Person], **settings: Any) -> list[Bare]:
    return [Bare(air, settings, **_character(person)) for person in people]


def virtual_hands(stage: Stage, people: list[Person], **options: Any) -> list[Player]:
    world, players = World(1), []
    for seed, person in enumerate(people, 1):
        players.append(stage.player("Child", seed=seed, world=world, **options))
        players[-1].alter(grants=_character(person))
    players[-1].wait(11)  # all dark, or one would go dark just as its player presses
    return players


class NotOffered(Exception):
    """The badge does not offer what the case asks for."""


class Brawl:
    """The first person leads. Those on paper come last."""

    def __init__(self, people: list[Person], hands: list[Hand], **settings: Any) -> None:
        self.people, self.hands, self._settings = people, hands, defaults() | settings
        self.now = 0.0
        self.patience = 15  # seconds of waiting for a silent badge
        self.asleep_until = [0.0 for _ in hands]
        self._waited = [0.0 for _ in hands]
        self._pointed: list[list[str]] = [[] for _ in hands]

    def _wait(self) -> None:
        self.hands[0].wait(_STEP)
        self.now += _STEP
        assert self.now < _LONGEST, [hand.text for hand in self.hands]

    def gather(self) -> None:
        leader, first = self.hands[0], self.people[0]
        for hand in self.hands:
            hand.choose(*PATH)
        while "I lead" not in glance(leader).options:
            self._wait()
        leader.choose("I lead")
        for person in self.people[len(self.hands) :]:
            whose = "our" if person["side"] == first["side"] else "their"
            leader.choose(f"Add {whose} {'adult' if person['adult'] else 'child'}")
        ours = sum(person["side"] == first["side"] for person in self.people)
        while glance(leader).head != f"{ours} against {len(self.people) - ours}":
            for hand, person in zip(self.hands[1:], self.people[1:], strict=False):
                if glance(hand).screen == "group/join":
                    side = "With" if person["side"] == first["side"] else "Against"
                    _take(hand, f"{side} {first['name']}")
            self._wait()
        leader.choose("Begin")
        while not all(glance(hand).fighting for hand in self.hands):
            self._wait()

    def _seat(self, label: str) -> int:
        """In `people`. A label is a badge's number and a name, or the place of one on paper."""
        if label.startswith("Paper player"):
            return len(self.hands) + int(label.split()[-1]) - 1
        return [person["name"] for person in self.people].index(label.split(" ", 1)[1])

    def _point(self, seat: int) -> None:
        """Step through the options as a player would, until the next target's name shows."""
        hand, done, targets = self.hands[seat], self._pointed[seat], self.people[seat]["targets"]
        if done == targets:
            return _take(hand, "No one else")
        wanted = [person["name"] for person in self.people].index(targets[len(done)])
        paper = wanted - len(self.hands) + 1
        name = f"Paper player {paper}" if paper > 0 else rf"#\d+ {targets[len(done)]}"
        unknown = False
        for _ in glance(hand).options:
            label = _focus(hand)
            if re.fullmatch(name, label):
                done.append(targets[len(done)])
                return hand.accept()
            if label == "One of these" and re.search(name + r"(?!\w)", hand.text):
                hand.accept()
                return self._point(seat)
            unknown = unknown or "Unknown badge" in hand.text + label
            hand.press("a")
        if not unknown:
            raise NotOffered(name)
        return None

    def _adjust(self, seat: int, options: list[str]) -> None:
        person = self.people[seat]
        start = f"Fighter {person['shift']:+}" if person["shift"] else "Not pointed at"
        wanted = [label for label in options if label.startswith(start)]
        adjusts = person["shift"] or person["opening"]
        _take(self.hands[seat], wanted[0] if adjusts and wanted else "Send it")

    def _answer(self, seat: int, sight: paired.Sight) -> None:
        """What the other player says aloud."""
        got = blows({"people": self.people}, self._settings)[seat]
        other = self._seat(sight.head)
        if "Yes" in sight.options:
            return _take(self.hands[seat], "Yes" if other in got else "No")
        return _take(self.hands[seat], str(got[other]))

    def _tell(self, seat: int) -> None:
        hand = self.hands[seat]
        text = hand.text.partition("Say it to ")[2].partition(" I have told")[0]
        other = self._seat(text)
        assert hand.number == blows({"people": self.people}, self._settings)[other][seat]
        _take(hand, "I have told them")

    def step(self, seat: int) -> bool:
        """One choice, if there is one to make. Returns whether this player's fight goes on."""
        hand = self.hands[seat]
        if self.now < self.asleep_until[seat]:
            return True
        sight = glance(hand)
        screen, options = sight.screen, sight.options
        waiting = screen == "house/group_wait" and "No answer" in hand.text
        self._waited[seat] = self._waited[seat] + _STEP if waiting else 0
        if not sight.fighting:
            return False
        if screen == "house/point":
            if "No one else" not in options:
                self._pointed[seat].clear()  # a power cut loses a list that was not finished
            self._point(seat)
        elif screen == "house/sides":
            armed = self.people[seat]["armed"] and "Armed" in options
            _take(hand, "Armed" if armed else "Unarmed")
        elif options[0] == "Send it":
            self._adjust(seat, options)
        elif options[0] == "I have told them":
            self._tell(seat)
        elif screen == "house/ask":
            self._answer(seat, sight)
        elif options[0] == "Take it":
            _take(hand, "Take it")
            return bool(not hand.events("fight"))  # a power cut may have come first
        elif screen != "house/group_wait":
            _take(hand, options[0])
        elif self._waited[seat] >= self.patience:
            _take(hand, "Go on by hand")
        return True

    def play(self, between: Callable[[], object] | None = None) -> dict[str, int]:
        """From the pointing to the wounds. Returns what each badge's owner took."""
        seats = list(range(len(self.hands)))
        while seats := [seat for seat in seats if self.step(seat)]:
            self._wait()
            if between:
                between()
        suffered = {}
        for hand, person in zip(self.hands, self.people, strict=False):
            (_reveal,), (end,) = hand.events("reveal"), hand.events("fight")
            shifts = [event["by"] for event in hand.events("shift")]
            wanted = ["fighter"] * bool(person["shift"]) + ["opening"] * person["opening"]
            (point,) = hand.events("point")
            if shifts != wanted or len(point["targets"]) != len(person["targets"]):
                raise NotOffered(person)
            suffered[person["name"]] = end["told"]
        return suffered


def by_radio(people: list[Person], hands: list[Hand], **settings: Any) -> dict[str, int] | str:
    """As `larpbadge cases` answers."""
    brawl = Brawl(people, hands, **settings)
    brawl.gather()
    try:
        return brawl.play()
    except NotOffered:
        return "refused"
