"""The one list of rule sets, and what the first screen and the fights ask of each.

A rule set is the folder of its name in `games`. Its `ruleset.py` subclasses `Ruleset`, overrides
the parts that it has a use for, and ends with `RULESET = TheSubclass()`. That module is loaded for
every waking and dropped again, so it keeps no data, and a method imports what it needs. Whatever
else the badge asks is in the folder's `details.py`; see `badge.details`.
"""

from micropython import const

from badge.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.rules import BodyRules
    from badge.screen.view import Option
    from badge.session import Session
    from badge.store.types import Character, Fight, Load

    # Options by their place in a menu, from 0 at the top to 99. They are merged with the badge's
    # own, whose places each method lists.
    Items = dict[int, list[Option]]

_LISTED = const(("house", "sword"))
ALL_LISTED = "both"
JOINED = "+"  # before a rule set that is played beside the others


class Ruleset:
    """Methods that return text are called with the folder's `ruleset.txt` as the words in use."""

    name = ""  # its folder's; set when it is loaded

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

    # The body

    wounds = True  # it is played with the body's wounds, and so needs their menus
    limb_hits_add_up = False  # a second hit in a limb is a heavy wound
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


def names(rules: str) -> "tuple[str, ...]":
    """The rule sets that a game's `rules` setting stands for."""
    if JOINED in rules:
        first, last = rules.rsplit(JOINED, 1)
        return names(first) + (last,)
    return _LISTED if rules == ALL_LISTED else (rules,)


def known_names(rules: str) -> "list[str]":
    """Also those that the game does not play: its `rules` may have changed since an event."""
    return list(names(rules)) + [name for name in _LISTED if name not in names(rules)]


def _load(name: str) -> Ruleset:
    ruleset: Ruleset = load("badge.games.%s.ruleset" % name).RULESET
    ruleset.name = name
    return ruleset


def played(rules: str) -> "list[Ruleset]":
    return [_load(name) for name in names(rules)]


def of_fight(session: "Session", kind: str = "") -> Ruleset:
    """The rule set of that kind of fight, or else of the one in progress."""
    if not kind:
        assert session.act
        kind = session.act["kind"]
    for ruleset in map(_load, known_names(session.settings["rules"])):
        if kind in ruleset.fights:
            return ruleset
    raise KeyError(kind)


def owes_result(session: "Session") -> bool:
    """A fight's outcome is known, or was withdrawn, and waits to be taken."""
    fight = session.act
    if not fight or "dead" in session.state["body"]:
        return False
    return bool(fight.get("reopened")) or of_fight(session).outcome_known(fight)


def body_rules(
    rules: "BodyRules", load: "Load", character: "Character", folder: str
) -> "BodyRules":
    """With the game's own laid over them. `folder` holds check-in's files, and ends in a slash."""
    for ruleset in played(load["settings"]["rules"]):
        rules = ruleset.body_rules(rules, load, character, folder)
    return rules
