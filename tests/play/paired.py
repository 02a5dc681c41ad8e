"""Two players who pair their badges and fight by radio, by the buttons and the English screens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from tests.play.player import Player

DUELS = {"first_blood": "First blood", "classic": "Classic", "death": "To the death"}
_PATHS = {
    "single": ("Fight", "By radio", "One on one"),
    "death_duel": ("Fight", "By radio", "Death duel"),
    "line": ("The Line", "By radio"),
}
ACTIVITIES = (*_PATHS, *DUELS)
_PLACES = ("Torso", "Left leg", "Right leg", "Right arm", "Left arm")
_MOST_STEPS = 3000
_STATE = """
import sys
app = sys.modules["badge.system.start"].app
view, act = app.ui.view, app.session.act or {}
result = [
    sys.modules["badge.screen.words"]._name + "/" + view.name,
    view.head,
    [option.label for option in view.options],
    bool(act),
    bool(act.get("link")),
]
"""


@dataclass
class Sight:
    """What a player who knows the badge takes in at a glance."""

    screen: str
    head: str
    options: list[str]
    fighting: bool
    paired: bool


def glance(player: Player) -> Sight:
    """Switches the badge on and wakes it, if need be."""
    while not player.badge.lit:
        if player.badge.powered:
            player.press("a")
        else:
            player.badge.power(True)
    player.look()
    return Sight(*player.badge.evaluate(_STATE))


def take(player: Player, label: str) -> None:
    """Choose an option, unless the radio or a power cut takes the screen away first."""
    before = glance(player)
    for _ in before.options:
        if player.look().focus == label:
            return player.accept()
        player.press("a")
        if glance(player).options != before.options:
            return


def search(player: Player, activity: str, who: str = "Odd or even") -> None:
    """From the main menu to the search. `who` starts a duel: also "I start" or "They start"."""
    player.choose(*_PATHS.get(activity) or ("Dice duel", "Radio: off", DUELS[activity], who))


def symbols(player: Player) -> list[str]:
    """Every symbol on offer, by stepping once round them."""
    found = []
    sight = glance(player)
    for _ in sight.options if sight.screen in ("pair/symbol", "pair/left") else ():
        if sight.screen == "pair/symbol":
            found.append(sight.head)
        if len(sight.options) > 1:
            player.press("a")
            sight = glance(player)
    return found


def confirm(player: Player, symbol: str) -> None:
    """Do nothing if the symbol is not on offer just now."""
    for _ in glance(player).options:
        sight = glance(player)
        if sight.screen not in ("pair/symbol", "pair/left"):
            return
        if (sight.screen, sight.head) == ("pair/symbol", symbol):
            return player.accept()
        player.press("a")


def agree(one: Player, other: Player, seconds: float = 30) -> bool:
    """Both are searching: confirm the symbol that they share. False if the fight did not begin."""
    end, symbol = one.badge.now + seconds, None
    while one.badge.now < end:
        if glance(one).paired and glance(other).paired:
            return True
        symbol = symbol or min(set(symbols(one)) & set(symbols(other)), default=None)
        for player in (one, other) if symbol else ():
            confirm(player, str(symbol))
        one.wait(0.2)
    return False


def pair(
    one: Player, other: Player, activity: str, who: Sequence[str] = ("Odd or even",) * 2
) -> None:
    search(one, activity, who[0])
    search(other, activity, who[1])
    assert agree(one, other), f"not paired: {one.text} / {other.text}"


@dataclass
class Fighter:
    """Accepts what the badge suggests. With `luck`, also uses Fighter and feints at random."""

    player: Player
    luck: Random | None = None
    place: str = "Left arm"  # of a wound that the opponent places
    before_turn: float = 0  # seconds that pass before each turn of a duel
    gold: float = 0.15  # the chance of a Gold feint on a turn
    seen: list[Sight] = field(default_factory=list)
    done: bool = False  # the fight is over on this badge, or has left the radio
    _turn_due: bool = True

    def _pick(self, options: Sequence[str], chance: float = 1) -> bool:
        if not (self.luck and options and self.luck.random() < chance):
            return False
        take(self.player, self.luck.choice(options))
        return True

    def step(self) -> str:
        """One choice. Returns "moved", "turned" (a duel's turn is over), "waiting" or "done"."""
        if self._turn_due and self.before_turn:
            self.player.wait(self.before_turn)
        self._turn_due = False
        player, sight = self.player, glance(self.player)
        self.done = not sight.paired
        if self.done:
            return "done"
        self.seen.append(sight)
        screen, options = sight.screen, sight.options
        if screen in ("pair/wait", "pair/no_radio"):
            return "waiting"
        if screen == "house/sides":
            take(player, "Unarmed" if self.luck and self.luck.random() < 0.15 else "Armed")
        elif screen == "house/result":
            if not self._pick(options[1:], 0.6):
                take(player, "Send it")
        elif screen == "duel/turn":
            if not self._pick([option for option in options if option == "Feint"], self.gold):
                take(player, "Throw")
        elif screen == "duel/throw":
            take(player, options[0])
            if not options[0].startswith("Throw"):
                self._turn_due = glance(player).screen == "duel/turn"
                return "turned"
        elif screen == "duel/my_feint":
            if not self._pick(["Feint"], 0.85):
                take(player, "No more feints")
        elif screen == "duel/no_row":
            player.back(2)
        elif screen in ("duel/won", "duel/lost", "duel/draw"):
            places = [option for option in options if option in _PLACES]
            if not self._pick(places):
                take(player, self.place if places else options[0])
        elif screen[5:] in ("feints", "forfeit", "dodge", "swap", "swap_with", "left_hand"):
            self._pick(options)
        elif screen == "duel/disarmed":
            take(player, options[bool(self.luck and self.luck.random() < 0.3)])
        elif screen == "home/menu":
            take(player, "The Line" if "The Line" in options else "Fight")
        elif screen in ("pair/manual", "duel/sheet", "duel/their_sheet"):
            player.back()
        else:
            take(player, options[0])
        return "moved"

    def by_hand(self) -> None:
        take(self.player, "Go on by hand")
        if glance(self.player).screen == "pair/manual":
            self.player.accept()


def play(
    one: Fighter,
    other: Fighter,
    patience: float = 20,
    between: Callable[[], object] | None = None,
) -> None:
    """Until the fight is over on both badges, or after `patience` seconds of waiting, by hand.

    They take turns as duellists do. `between` is called before every choice.
    """
    waited = 0.0
    for _ in range(_MOST_STEPS):
        outcomes = []
        for fighter in (one, other):
            outcome = "done" if fighter.done else "moved"
            while outcome == "moved":
                if between:
                    between()
                outcome = fighter.step()
                waited = waited if outcome in ("waiting", "done") else 0
            outcomes.append(outcome)
        if one.done and other.done:
            return
        if "turned" not in outcomes:
            one.player.wait(0.25)
            waited += 0.25
        if waited >= patience:
            (other if one.done else one).by_hand()
            waited = 0
    raise AssertionError(f"no end: {one.player.text} / {other.player.text}")


def fight(one: Player, other: Player, activity: str, seed: int | None = None) -> None:
    """From the main menu to applied wounds. With a `seed`, with Fighter and feints."""
    pair(one, other, activity)
    luck = None if seed is None else Random(seed)
    play(Fighter(one, luck), Fighter(other, luck))
