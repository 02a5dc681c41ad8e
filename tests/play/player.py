"""A player's hands and eyes. Every look fails on a crash, a hardware fault or clipped text."""

from typing import Any, NamedTuple

from littlefs import LittleFS, UserContext

from badge.screen.style import DIE
from larpbadge.record.reading import Reading
from larpbadge.virtual.device import VirtualBadge
from larpbadge.virtual.old_labels import old_labels
from larpbadge.virtual.reading import LABEL, PLAIN, Look

BLOCK = 4096
_HOLD_LABELS = {"hold B", "держать B"}
_PRACTICE_TAGS = {"PRACTICE", "PRACT.", "ТРЕНИРОВКА", "ТРЕН."}
_MOST_OPTIONS = 70

_PLACE = """
import sys
app = sys.modules["badge.system.start"].app
view, stack = app.ui.view, app.session.stack
screen = sys.modules["badge.screen.words"]._name + "/" + view.name
result = [screen, [option.label for option in view.options], stack[-1].focus, len(stack)]
"""
_ALTER = """
import sys
changes = %r
if "act" in changes:
    changes["act+"] = changes.pop("act")
session = sys.modules["badge.system.start"].app.session
session.real["n"] = changes.pop("n", session.real["n"])
session.record("staged", changes)
session.journal.save_snapshot()
result = None
"""
_DAMAGE = """
import os, sys
folder = sys.modules["badge.system.start"].app.session.journal.folder
for name in os.listdir(folder):
    if name.startswith(%r):
        with open(folder + name, "wb") as file:
            file.write(%r)
result = None
"""
# Each press draws a new block of entropy, and a byte below 6 is that face less one.
_LOAD_DICE = """
import hashlib, sys
class Loaded:
    throws = %r
    def __init__(self, data):
        self.fair = hashlib.sha256(data)
    def digest(self):
        if not Loaded.throws:
            return self.fair.digest()
        return bytes(face - 1 for face in Loaded.throws.pop(0)) + bytes(8)
sys.modules["badge.drivers.entropy"].sha256 = Loaded
result = None
"""


def mount(image: bytes) -> LittleFS:
    """The file system in a flash image. Changes go to its `context.buffer`."""
    context = UserContext(buffer=bytearray(image))
    system = LittleFS(
        context,
        mount=False,
        block_size=BLOCK,
        block_count=len(image) // BLOCK,
        read_size=32,
        prog_size=32,
        cache_size=128,
        lookahead_size=32,
    )
    system.mount()
    return system


def newest(system: LittleFS, kind: str) -> str:
    """The current /game<N> or /fw<N>."""
    numbers = [name.removeprefix(kind) for name in system.listdir("/") if name.startswith(kind)]
    return f"/{kind}{max(map(int, numbers))}"


def game_files(image: bytes) -> dict[str, bytes]:
    system = mount(image)
    folder, files = newest(system, "game"), {}
    for name in set(system.listdir(folder)) - {"field"}:  # the folder on a master's badge
        with system.open(f"{folder}/{name}", "rb") as file:
            files[name] = file.read()
    return files


class Place(NamedTuple):
    screen: str  # its section and name in the words
    labels: list[str]
    focus: int
    depth: int


class Player:
    def __init__(self, badge: VirtualBadge) -> None:
        self.badge = badge
        self.crashes_expected = 0
        self.long_names = False  # a name in the title or an option may end in an ellipsis

    def look(self) -> Look:
        look, badge = self.badge.look(), self.badge
        assert badge.crashes == self.crashes_expected, badge.tracebacks
        assert not badge.faults, badge.faults
        checked = look.with_role(PLAIN) if self.long_names else look.texts
        assert not any(text.endswith("…") for text in checked), f"clipped: {look.texts}"
        return look

    @property
    def text(self) -> str:
        """All that the panel says, with wrapped lines joined."""
        return " ".join(" ".join(self.look().texts).split())

    def sees(self, *phrases: str) -> bool:
        text = self.text
        missing = [phrase for phrase in phrases if phrase not in text]
        assert not missing, f"{missing} not in {text!r}"
        return True

    @property
    def place(self) -> Place:
        """Read from the chip's RAM, while the panel is lit."""
        return Place(*self.badge.evaluate(_PLACE))

    @property
    def screen(self) -> str:
        return self.place.screen

    @property
    def practising(self) -> bool:
        return not _PRACTICE_TAGS.isdisjoint(self.look().texts)

    @property
    def dice(self) -> list[int]:
        return [op[6] for op in self.look().ops if op[0] == DIE]

    @property
    def number(self) -> int:
        """The large figure."""
        return next(
            int(op[8]) for op in self.look().ops if op[0] == 0 and op[7] in ("huge", "digits")
        )

    def press(self, button: str) -> None:
        """A capital letter is a hold."""
        (self.badge.hold if button.isupper() else self.badge.press)(button.lower())
        self.look()

    def wake(self) -> None:
        if not self.badge.lit:
            self.press("a")

    def accept(self) -> None:
        """Take the option in focus, with a hold if the screen asks for one."""
        self.press("B" if _HOLD_LABELS & set(self.look().with_role(LABEL)) else "b")

    def focus(self, label: str) -> None:
        """A label that ends in * is the start of one."""
        self.wake()
        passed = []
        for _ in range(_MOST_OPTIONS):
            focus = self.look().focus or ""
            starts = label.endswith("*") and focus.startswith(label[:-1])
            if starts or label in (focus, *old_labels(focus)):
                return
            passed.append(focus)
            self.press("a")
        raise AssertionError(f"{label!r} is not among {list(dict.fromkeys(passed))}: {self.text}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.focus(label)
            self.accept()

    def options(self) -> list[str]:
        """Every option, by stepping once round them."""
        self.wake()
        labels = []
        for _ in self.place.labels:
            labels.append(self.look().focus or "")
            self.press("a")
        return labels

    def back(self, times: int = 1) -> None:
        self.wake()
        for _ in range(times):
            self.press("A")

    def home(self) -> None:
        self.wake()
        while self.place.depth > 1:
            self.press("A")

    def wait(self, seconds: float = 0, minutes: float = 0) -> None:
        self.badge.wait(seconds + 60 * minutes)
        self.look()

    def pocket(self) -> None:
        """Leave the badge until the chip is in deep sleep."""
        while self.badge.power_state != "deep_sleep":
            self.wait(20)

    def power_cut(self, seconds: float = 0) -> None:
        self.badge.power(False)
        self.badge.wait(seconds)
        self.badge.power(True)
        self.look()

    def load_dice(self, *throws: list[int]) -> None:
        """Until the next boot, these are the faces that the next throws add, in order."""
        self.wake()
        self.badge.evaluate(_LOAD_DICE % (list(throws),))

    def alter(self, **changes: Any) -> None:
        """Skip to a state that would take long to play up to. `act` is merged into the fight."""
        self.wake()
        self.badge.evaluate("import gc\ngc.collect()")  # as a press does before it saves
        self.badge.evaluate(_ALTER % (changes,))

    def damage(self, start: str, data: bytes = b"broken") -> None:
        """Overwrite the game's files whose names start so."""
        self.wake()
        self.badge.evaluate(_DAMAGE % (start, data))

    def reading(self) -> Reading:
        """What is on flash, read without disturbing the badge."""
        return Reading(game_files(self.badge.snapshot()), 0)

    def events(self, *names: str) -> list[dict[str, Any]]:
        return [event for event in self.reading().journal if not names or event["event"] in names]
