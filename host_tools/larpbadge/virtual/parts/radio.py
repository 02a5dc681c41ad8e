"""ESP-NOW: the air that badges share, and each chip's radio."""

import heapq
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from larpbadge.virtual.parts.units import MS, NEVER

BROADCAST = b"\xff" * 6
PORTABLE_FRAME = 250  # all that a peer on ESP-NOW version 1 can take
_BUFFER, _OVERHEAD = 2972, 13

# A chip's heap can double once and leave Wi-Fi its memory. Its next growth would take the largest
# block that Wi-Fi has left, so with the radio on it is refused.
HEAP_WITH_RADIO = 112_000


class Frame(NamedTuple):
    time: int
    sender: bytes
    data: bytes
    channel: int = 1
    to: bytes = BROADCAST
    rssi: int = -50


@dataclass
class Air:
    luck: Random
    loss: float = 0.0
    repeats: float = 0.0
    delay_ms: int = 0  # each frame is late by up to this, so that frames can overtake
    rssi: int = -50
    rssi_between: dict[frozenset[bytes], int | None] = field(default_factory=dict)  # None: too far
    parted: bool = False
    tap: Callable[[Frame], object] | None = None  # sees each frame as it is sent
    radios: list["Radio"] = field(default_factory=list)

    def send(self, frame: Frame) -> bool:
        """True if a radio acknowledged it, which is no promise that its program will see it."""
        if self.tap:
            self.tap(frame)
        answered = frame.to == BROADCAST
        for radio in self.radios:
            rssi = self.rssi_between.get(frozenset((frame.sender, radio.mac)), self.rssi)
            addressed = radio.mac != frame.sender and frame.to in (BROADCAST, radio.mac)
            if self.parted or rssi is None or not addressed:
                continue
            answered |= radio.on and radio.channel == frame.channel
            for _ in range(1 + (self.luck.random() < self.repeats)):
                if self.luck.random() >= self.loss:
                    time = frame.time + MS + self.luck.randint(0, self.delay_ms * MS)
                    radio.expect(frame._replace(time=time, rssi=rssi))
        return answered


class Radio:
    def __init__(self, mac: bytes, air: Air) -> None:
        self.mac, self.air = mac, air
        self.failure_rate = 0.0  # of a start, with MemoryError, for no reason
        self.heap_allowed = HEAP_WITH_RADIO  # bytes of a chip, while it is on
        self.frames_sent = 0
        self._coming: list[Frame] = []
        self.reset()
        air.radios.append(self)

    def reset(self) -> None:
        self.started = self.on = self.listening = self.asleep = False
        self.channel, self.txpower = 1, 19.5
        self.peers: set[bytes] = set()
        self.heard: deque[Frame] = deque()

    def expect(self, frame: Frame) -> None:
        heapq.heappush(self._coming, frame)

    def land(self, now: int) -> None:
        """Hear or miss what has arrived. Called before anything that changes what is heard."""
        while self._coming and self._coming[0].time <= now:
            frame = heapq.heappop(self._coming)
            if self.on and self.listening and not self.asleep and frame.channel == self.channel:
                used = sum(len(held.data) + _OVERHEAD for held in (*self.heard, frame))
                if used <= _BUFFER:
                    self.heard.append(frame)

    @property
    def mail_at(self) -> int:
        """Until then the program need not ask for a frame. Without ESP-NOW, asking is an error."""
        if self.heard or not self.listening:
            return 0
        return self._coming[0].time if self._coming else NEVER
