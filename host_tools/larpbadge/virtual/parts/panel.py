"""What every emulated panel offers to the rest of the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from PIL import Image

from larpbadge.boards import Board


class Panel(ABC):
    depth: int  # bytes per pixel in `rows`

    def __init__(self, board: Board, noise: Random, fault: Callable[[str], None]) -> None:
        self.profile = board["panel"]
        self.width: int = self.profile["width"]
        self.height: int = self.profile["height"]
        self.noise, self.fault = noise, fault
        self.bytes_received = 0
        self.version = 0  # grows whenever the picture may have changed
        self._rows: tuple[int, list[bytes]] = (-1, [])
        self.power_on()

    @abstractmethod
    def power_on(self) -> None:
        """Registers at their defaults, and memory full of noise."""

    @property
    @abstractmethod
    def awake(self) -> bool:
        """Whether the controller draws its working current."""

    @property
    @abstractmethod
    def brightness(self) -> float:
        """From 0 for a dark panel to 1."""

    @abstractmethod
    def _framed(self) -> bool:
        """Whether every pixel on the glass has been written."""

    @abstractmethod
    def _glass(self) -> list[bytes]: ...

    @abstractmethod
    def _picture(self) -> Image.Image: ...

    def rows(self) -> list[bytes]:
        """The pixels on the glass, as framebuf colours in little-endian bytes."""
        if self._rows[0] != self.version:
            self._rows = self.version, self._glass()
        return self._rows[1]

    def image(self) -> Image.Image:
        return self._picture() if self.brightness else Image.new("RGB", (self.width, self.height))

    def changed(self) -> None:
        self.version += 1
        if self.brightness and not self._framed():
            self.fault("the panel was lit before its first full frame")
