"""A small cast on badges. Each flash image comes from one real check-in, and is then reused."""

import csv
import io
import itertools
import re
from pathlib import Path
from typing import Any

from larpbadge import language as tool_language
from larpbadge.game.folder import Game, create_game, open_game
from larpbadge.gate import checkin
from larpbadge.usb import install
from larpbadge.virtual.device import VirtualBadge
from larpbadge.virtual.world import World
from tests.play.player import Player

# The boards, and the second controller that an OLED may have.
PANELS = ("t-display", "m5stickc-plus2", "c3-supermini", "devkit-oled", "devkit-oled/sh1106")
LONG_NAME = "Её светлость Мар'яна-Zoë Александровна фон Гогенцоллерн-Швед"
LONG_MOVE = "Двойной контрвыпад с переводом"
SHORT_CLOCKS: dict[str, Any] = {
    "light_to_heavy": '"20 s"',
    "heavy_to_death": '"30 s"',
    "coma_to_death": '"40 s"',
    "last_words": '"5 s"',
    "stun": '"30 s"',
    "warn_before": '"5 s"',
}

# A fixed grid lets a test pick the value that it wants: the first row reads 0 1 2 3 4 0 1.
_GRIDS = {"armed_grid": ("01234" * 9)[:42], "unarmed_grid": "01" * 21}
CAST: list[dict[str, Any]] = [
    {"name": "Anna", "level": "steel", "line": 1, "spare": "Understudy"},
    {"name": "Boris", "level": "steel", "adult": "yes", "military": "yes"},
    {"name": "Child", **_GRIDS},
    {"name": "Fighter", "fighter": "yes", **_GRIDS},
    {"name": "Adult", "adult": "yes", "fighter": "yes", **_GRIDS},
    {"name": "Silver", "level": "silver", "dodge": 2, "false_attack": 1, "left_hand": 1},
    {"name": "Gold", "level": "gold", "fighter": "yes", "line": 2, "dodge": 1, "false_attack": 1}
    | {"left_hand": 1, "disarm": 2, "stun": 1, "moves": "Désarmé 2, Crown 1, Heart 1"},
    {"name": "Understudy", "strength": "weak"},
    {"name": "Ёжик"},
    {"name": LONG_NAME, "level": "gold", "line": -9, "fighter": "yes", "moves": f"{LONG_MOVE} 99"}
    | dict.fromkeys(("dodge", "false_attack", "left_hand", "disarm", "stun"), 99),
]
_MOVES = f"""move,kind,level,parry,effect
Жамб а друа,attack,steel,Квинт,
Piqûre,attack,steel,Sixte,Heavy wound in the right side
Désarmé,attack,silver,Volte,
Crown,crown,gold,,
Heart,unique,gold,,Lethal
{LONG_MOVE},attack,silver,Полукруговая контрзащита Квинт,\
Тяжёлое ранение в правое предплечье и падение шпаги на землю
"""


class Stage:
    def __init__(self, folder: Path) -> None:
        self._folder, self._numbers = folder, itertools.count()
        self._games: dict[Any, Game] = {}
        self._images: dict[Any, tuple[bytes, str]] = {}
        self._badges: list[VirtualBadge] = []

    def _place(self, kind: str) -> Path:
        return self._folder / f"{kind}-{next(self._numbers)}"

    def game(self, rules: str = "both", language: str = "en", **settings: str) -> Game:
        """`settings` are lines of game.toml, with their values as TOML.

        `rules_toml` and `roster_csv` among them are the texts of those files.
        """
        key = rules, language, tuple(sorted(settings.items()))
        if key not in self._games:
            path = create_game(self._place("game"), rules, language).path
            text = (path / "game.toml").read_text(encoding="utf-8-sig")
            own_rules, own_roster = (
                settings.pop(name, "") for name in ("rules_toml", "roster_csv")
            )
            if own_rules:
                (path / "rules.toml").write_text(own_rules, encoding="utf-8")
            for name, value in settings.items():
                text, found = re.subn(rf"(?m)^{name} = .*$", f"{name} = {value}", text)
                assert found == 1, name
            (path / "game.toml").write_text(text, encoding="utf-8")
            roster = io.StringIO()
            writer = csv.DictWriter(roster, list(dict.fromkeys(key for row in CAST for key in row)))
            writer.writeheader()
            writer.writerows(CAST)
            (path / "roster.csv").write_text(own_roster or roster.getvalue(), encoding="utf-8")
            (path / "moves.csv").write_text(_MOVES, encoding="utf-8")
            self._games[key] = open_game(path)
            tool_language.use(None)
        return self._games[key]

    def badge(self, panel: str = "t-display", seed: int = 1, **options: Any) -> VirtualBadge:
        """One that holds MicroPython and nothing else."""
        board, _, oled = panel.partition("/")
        badge = VirtualBadge(self._place("badge"), board, seed, oled=oled or None, **options)
        self._badges.append(badge)
        return badge

    def image(self, name: str | None, panel: str, game: Game | None) -> bytes:
        """With no game, the firmware alone. With a game and no name, a master's badge."""
        key = name, panel, game and game.path
        if key not in self._images:
            board, _, oled = panel.partition("/")
            with self.badge(panel) as badge:
                if game:
                    badge.restore(self.image(None, panel, None))
                    checkin.check_in(
                        game, name, badge.direct_port, allow={"twice", "fresh", "replace"}
                    )
                else:
                    install.prepare(badge.direct_port, board=board, oled=oled or None)
                self._images[key] = badge.snapshot(), badge.chip_id
        return self._images[key][0]

    def player(
        self,
        name: str | None = "Anna",
        panel: str = "t-display",
        seed: int = 1,
        world: World | None = None,
        track_heap: bool = False,
        **game: str,
    ) -> Player:
        """A badge just switched on, with the panel lit."""
        image = self.image(name, panel, self.game(**game))
        badge = self.badge(panel, seed, world=world, track_heap=track_heap, powered=False)
        badge.restore(image)
        player = Player(badge)
        player.long_names = name == LONG_NAME
        return player

    def clear(self) -> None:
        """Switch off every badge. The images stay."""
        while self._badges:
            self._badges.pop().close()
