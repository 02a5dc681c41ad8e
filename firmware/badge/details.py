"""What the deeper menus, Results and a fresh state ask of each rule set.

A rule set's `details.py` subclasses `Details` and ends with `DETAILS = TheSubclass()`. It is apart
from `ruleset.py` so that waking need not load it.
"""

from badge.modules import load
from badge.rulesets import ALL_LISTED, known_names, names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.rulesets import Items
    from badge.screen.view import Option, View
    from badge.session import Session
    from badge.store.types import Changes, Event, Fight


class Details:
    """Methods that return text are called with the folder's `ruleset.txt` as the words in use."""

    name = ""  # its folder's; set when it is loaded

    def defaults(self) -> "dict[str, object]":
        """Its own settings, and those of the badge's that it changes."""
        return {}

    def fresh(self) -> "dict[str, object]":
        """Its keys in a character's state. Practice and a spare character start from these."""
        return {}

    def stow(self, part: "dict[str, object]") -> None:
        """Shrink its keys in a character's state, which is about to be saved whole."""

    # What a game may switch off, each with the reminders that go with it. See `Session.offers`.
    activities: "dict[str, tuple[str, ...]]" = {}

    # Fights

    def abandon(self, session: "Session", fight: "Fight") -> "Changes | None":
        """What else changes if the player abandons the fight. None if they may not."""
        return {}

    def thrown(self, fight: "Fight") -> bool:
        """Whether chance has had its say in the fight, so that a master hears of its abandoning."""
        return False

    # Menus

    bandages = False  # a bandage is offered even where no wound has a clock

    def wounds_menu(self, session: "Session") -> "Items":
        """Aid is at 50, and the withdrawal of a wound at 90."""
        return {}

    def more_menu(self, session: "Session") -> "Items":
        """Brightness, the master, the character and reminders are at 10, and the rest at 80."""
        return {}

    def master_menu(self, session: "Session") -> "Items":
        """The void and the body's actions are at 10, skills and the refill at 50, Close at 90."""
        return {}

    def grants_menu(self, session: "Session") -> "list[Option]":
        """The skills that a master can give or take away."""
        return []

    def traits(self, session: "Session") -> "list[str]":
        """A word or two for each of the character's skills, under My character."""
        return []

    def skills(self, session: "Session", view: "View") -> None:
        """Add lines to that screen, or an option that leads to a screen of its own."""

    def topics(self, group: str) -> "tuple[str, ...]":
        """The keys of its reminders in `guide.txt`: all of them, or a group that it names."""
        return ()

    # Results, and the master's void

    events: "tuple[str, ...]" = ()  # those that Results shows
    steps: "tuple[str, ...]" = ()  # those of a fight in progress that a master can step back over
    refills = False  # it has stocks, such as a card, that a master can refill

    def describe(self, event: "Event", view: "View") -> None:
        """Give the view the head, lines and figure of one of its `events`."""

    def spends(self, event: "Event") -> str:
        """The stock of which the event used one, or "". A void gives that one back."""
        return ""

    def restocks(self, event: "Event") -> str:
        """The stock that the event refilled, or "". Earlier uses can no longer be voided."""
        return ""

    def give_back(self, session: "Session", event: "Event") -> "Changes":
        """What changes when an event that spent something is voided."""
        return {}

    def refill(self, session: "Session") -> "Changes":
        """What changes when a master refills every stock."""
        return {}


def of(name: str) -> Details:
    details: Details = load("badge.games.%s.details" % name).DETAILS
    details.name = name
    return details


def played(rules: str) -> "list[Details]":
    return [of(name) for name in names(rules)]


def known(rules: str) -> "list[Details]":
    return [of(name) for name in known_names(rules)]


def fresh_state(rules: str = ALL_LISTED) -> "dict[str, object]":
    state: "dict[str, object]" = {}
    for details in known(rules):
        state.update(details.fresh())
    return state
