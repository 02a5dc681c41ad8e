"""The one list of rule sets, and what the badge may ask of each.

A rule set is the folder of its name in `games`. Its `ruleset.py` subclasses `Ruleset`, overrides
the parts that it has a use for, and ends with `RULESET = TheSubclass()`. That module is loaded for
most screens and dropped again, so it keeps no data, and a method imports what it needs.
"""

from micropython import const

from badge.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.rules import BodyRules
    from badge.screen.view import Option, View
    from badge.session import Session
    from badge.store.types import Changes, Character, Event, Fight, Load

    # Options by their place in a menu, from 0 at the top to 99. They are merged with the badge's
    # own, whose places each method lists.
    Items = dict[int, list[Option]]

_LISTED = const(("house", "sword"))
ALL_LISTED = "both"
JOINED = "+"  # before a rule set that is played beside the others


class Ruleset:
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

    # The kinds that it begins, each named by the word of that key. A kind's route leads to the
    # screen on which such a fight stands, which follows from stored data alone.
    fights: "dict[str, str]" = {}
    radio: "dict[str, str]" = {}  # for a kind that can be paired, the module of its activities

    def must_finish(self, fight: "Fight") -> bool:
        """Whether the player is asked about this fight before beginning another."""
        return True

    def outcome_known(self, fight: "Fight") -> bool:
        """Such a fight waits on the first screen until its result is taken or a master drops it."""
        return False

    def abandon(self, session: "Session", fight: "Fight") -> "Changes | None":
        """What else changes if the player abandons the fight. None if they may not."""
        return {}

    def thrown(self, fight: "Fight") -> bool:
        """Whether chance has had its say in the fight, so that a master hears of its abandoning."""
        return False

    # The body

    wounds = True  # it is played with the body's wounds, and so needs their menus
    limb_hits_add_up = False  # a second hit in a limb is a heavy wound
    bandages = False  # a bandage is offered even where no wound has a clock
    aid = ""  # a module of what one badge can do to another; see field/doctor/types.py

    def body_rules(
        self, inner: "BodyRules", load: "Load", character: "Character", folder: str
    ) -> "BodyRules":
        """Wrap the body's rules to add state and clocks of its own, kept inside the body.

        Sleep, pauses, withdrawal, the void, Practice and the spare then cover them too.
        """
        return inner

    # Menus

    def first_screen(self, session: "Session") -> str:
        """A route that takes the place of the badge's own first screen, or "" for none."""
        return ""

    def fight_menu(self, session: "Session") -> "list[tuple[str, str]]":
        """The word and the route of each fight that the main menu offers, at place 20."""
        return []

    def main_menu(self, session: "Session") -> "Items":
        """Fights are at 20, Wounds at 40, and Results, Pause, Practice and More at 80."""
        return {}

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


def names(rules: str) -> "tuple[str, ...]":
    """The rule sets that a game's `rules` setting stands for."""
    if JOINED in rules:
        first, last = rules.rsplit(JOINED, 1)
        return names(first) + (last,)
    return _LISTED if rules == ALL_LISTED else (rules,)


def _load(name: str) -> Ruleset:
    ruleset: Ruleset = load("badge.games.%s.ruleset" % name).RULESET
    ruleset.name = name
    return ruleset


def played(rules: str) -> "list[Ruleset]":
    return [_load(name) for name in names(rules)]


def known(rules: str = ALL_LISTED) -> "list[Ruleset]":
    """Also those that the game does not play: its `rules` may have changed since an event."""
    return played(rules) + [_load(name) for name in _LISTED if name not in names(rules)]


def of_fight(rules: str, kind: str) -> Ruleset:
    for ruleset in known(rules):
        if kind in ruleset.fights:
            return ruleset
    raise KeyError(kind)


def fresh_state(rules: str = ALL_LISTED) -> "dict[str, object]":
    state: "dict[str, object]" = {}
    for ruleset in known(rules):
        state.update(ruleset.fresh())
    return state
