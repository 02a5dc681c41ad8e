"""A game in the field: its folder, and badges on one air that were checked in by cable."""

import csv
import re
from pathlib import Path
from typing import Any

from badge.field import cipher
from badge.radio import frames
from badge.store.types import Load
from larpbadge.field.cargo import lock_code
from larpbadge.game.folder import create_game, open_game
from larpbadge.gate import checkin, readback
from larpbadge.record import archive, register
from larpbadge.record.model import Holding
from larpbadge.record.reading import Reading
from larpbadge.virtual.parts.radio import Frame
from larpbadge.virtual.world import World
from tests.play.player import Player
from tests.play.stage import Stage

ROSTER = [
    {"name": "Anna", "spare": "Ghost"},
    {"name": "Борис"},
    {"name": "Clara"},
    {"name": "Ghost"},
]
OWN_RULES = """
[counter.hits]
start = 2
[condition.down]
while = "hits = 0"
lasts = "15 min"
then = "dead"
[action.hit]
label = "I am hit"
when = "hits > 0"
do = "hits - 1"
"""


class Camp:
    def __init__(self, stage: Stage, folder: Path, roster: list[dict[str, str]] = ROSTER) -> None:
        self.stage, self.world, self.seed = stage, World(1), 100
        self.game = create_game(folder, "both", "en")
        self.cast(roster)

    def cast(self, rows: list[dict[str, str]]) -> None:
        with open(self.game.path / "roster.csv", "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, ["name", "spare", "level"])
            writer.writeheader()
            writer.writerows(rows)

    def blank(self, image: bytes | None = None, **options: Any) -> Player:
        self.seed += 1
        badge = self.stage.badge(seed=self.seed, world=self.world, powered=False, **options)
        badge.restore(image or self.stage.image(None, "t-display", None))
        return Player(badge)

    def check_in(self, name: str | None, player: Player, *allow: str) -> checkin.CheckedIn:
        self.game = open_game(self.game.path)
        return checkin.check_in(self.game, name, player.badge.direct_port, allow=allow)

    def player(self, name: str | None, **options: Any) -> Player:
        player = self.blank(**options)
        self.check_in(name, player)
        return player

    def master(self, **options: Any) -> Player:
        master = self.player(None, **options)
        self.unlock(master)
        return master

    def unlock(self, master: Player) -> None:
        master.home()
        master.choose("Unlock", *lock_code(self.game, master.reading().fold["load"]["number"]))

    def pull(self, player: Player) -> readback.Visit:
        return readback.pull(self.game, player.badge.direct_port)

    def set(self, name: str, value: str) -> None:
        """A line of game.toml."""
        path = self.game.path / "game.toml"
        text, found = re.subn(rf"(?m)^{name} = .*$", f"{name} = {value}", path.read_text("utf-8"))
        assert found == 1
        path.write_text(text, "utf-8")

    def holding(self, name: str) -> Holding:
        return [each for each in register.read(self.game).holdings if each.name == name][-1]

    def last_read(self, name: str) -> Reading | None:
        return archive.last_playable(self.game, self.holding(name))


def choose_master(player: Player) -> None:
    player.home()
    if player.screen != "home/menu":
        player.choose("Menu")
    player.choose("More", "Master")


def until(player: Player, screens: str, seconds: float = 30) -> str:
    """Wait for one of these screens, and return it."""
    end = player.badge.now + seconds
    while player.screen not in screens.split():
        assert player.badge.now < end, f"not at {screens}: {player.text}"
        player.wait(0.25)
    return player.screen


def meet(master: Player, player: Player, how: str = "Open a menu") -> None:
    master.home()
    master.choose(how)
    choose_master(player)
    until(master, "satchel/found")


def visit(master: Player, player: Player, how: str = "Open a menu") -> None:
    meet(master, player, how)
    master.accept()
    until(master, "satchel/visited")
    player.wait(0.5)


def record_air(player: Player) -> list[Frame]:
    """From now on, every frame on this player's air."""
    heard: list[Frame] = []
    player.badge.world.air.tap = heard.append
    return heard


def forged(load: Load, frame: frames.Frame, key: bytes = b"") -> bytes:
    """What someone who has read this load off their own badge can put on the air."""
    sealed = frame if frame.code == cipher.CALL else cipher.seal(key or load["key"].encode(), frame)
    return frames.encode(load["radio"].encode(), sealed)
