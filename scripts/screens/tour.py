"""Walks a badge through its screens in any language, and keeps what each looked like."""

from dataclasses import dataclass
from typing import Any

from PIL import Image

from larpbadge.virtual.reading import Look
from tests.play import words
from tests.play.player import Player
from tests.play.stage import Stage

# An option: its word's key, the key with the values in its label, or its place among the options.
Step = str | tuple[Any, ...] | int


@dataclass(frozen=True)
class Shot:
    screen: str
    look: Look
    options: list[str]
    image: Image.Image
    steady: bool  # it shows nothing that chance decides


class Tour:
    """The first visit to a screen is kept under the screen's name, and others on request."""

    player: Player

    def __init__(self, stage: Stage, panel: str, language: str) -> None:
        self.stage, self.panel, self.language = stage, panel, language
        self.shots: dict[str, Shot] = {}
        self.steady = True

    def start(self, name: str | None, **game: Any) -> Player:
        self.follow(self.stage.player(name, self.panel, language=self.language, **game))
        return self.player

    def word(self, section: str, key: str) -> str:
        return words.sections(self.language)[section][key]

    def follow(self, player: Player) -> None:
        self.player = player
        self.shot()

    def shot(self, variant: str = "") -> None:
        """Steps once round the options, so that each label is drawn and judged."""
        player = self.player
        player.wake()
        screen = player.screen
        name = f"{screen}-{variant}" if variant else screen
        if name not in self.shots:
            look, image = player.look(), player.badge.image()
            self.shots[name] = Shot(screen, look, player.options(), image, self.steady)

    def focus(self, step: Step) -> None:
        self.player.wake()
        place = self.player.place
        if not isinstance(step, int):
            key, *values = step if isinstance(step, tuple) else (step,)
            wanted = words.label(self.language, place.screen.split("/")[0], key, *values)
            found = [at for at, label in enumerate(place.labels) if wanted.fullmatch(label)]
            assert found, f"{step} is not among {place.labels} on {place.screen}"
            step = found[0]
        for _ in range((step - place.focus) % len(place.labels)):
            self.player.press("a")

    def go(self, *steps: Step, shot: str = "") -> None:
        for step in steps:
            self.focus(step)
            self.player.accept()
            self.shot()
        if shot:
            self.shot(shot)

    def back(self, times: int = 1) -> None:
        self.player.back(times)

    def home(self) -> None:
        self.player.home()

    def wait(self, seconds: float, shot: str = "") -> None:
        self.player.wait(seconds)
        self.shot(shot)
