"""The serial line: a wire at 115,200 baud into a 260-byte buffer with no flow control."""

from collections.abc import Callable

from larpbadge.virtual.parts.units import NEVER

BAUD = 115_200
BYTE_US = 87
BUFFER = 260
_BATCH = 32
_MOST_UNREAD = 1 << 20


class Usb:
    def __init__(self, throttle: bool) -> None:
        self.throttle = throttle  # hold the line to real time, in both directions
        self.reset_on_open = False
        self.unplug_after: int | None = None  # bytes from the host
        self.deaf_until = 0
        self.bytes_in = self.bytes_out = self.dropped = 0
        self.present = True  # whether the computer has a port to open
        self.connected = False
        self.baud = BAUD
        self.dtr = self.rts = False
        self.interrupt = -1  # the byte that raises KeyboardInterrupt instead of being stored
        self.buffer = bytearray()
        self.notify: Callable[[], None] = lambda: None  # there is output, or the port has changed
        self._wire, self._wire_at = bytearray(), 0
        self._output, self._output_at = bytearray(), 0

    def offer(self, present: bool) -> None:
        if present != self.present:
            self.present = present
            if not present:
                self.disconnect()
            self.notify()

    def disconnect(self) -> None:
        """What the chip has already said can still be read."""
        self.connected = self.dtr = self.rts = False

    def connect(self) -> None:
        self.connected, self.baud = True, BAUD
        self._output.clear()

    def send(self, data: bytes, now: int) -> None:
        """From the host."""
        if not self._wire:
            self._wire_at = now
        if self.unplug_after is not None:
            self.unplug_after -= len(data)
            if self.unplug_after < 0:
                data, self.unplug_after = data[: self.unplug_after], None
                self.disconnect()
        self.bytes_in += len(data)
        if self.baud == BAUD and now >= self.deaf_until:
            self._wire += data

    def _batch(self) -> int:
        """Bytes arrive several at a time, but a Ctrl-C arrives alone."""
        found = self._wire.find(3, 0, _BATCH)
        return min(len(self._wire), _BATCH) if found < 0 else max(found, 1)

    @property
    def due(self) -> int:
        return self._wire_at + self._batch() * BYTE_US if self._wire else NEVER

    def deliver(self, listening: bool) -> bool:
        """Take the batch that is due off the wire, and say whether it interrupts."""
        count = self._batch()
        arrived = self._wire[:count]
        del self._wire[:count]
        self._wire_at += count * BYTE_US
        if not listening:
            return False
        kept = bytes(byte for byte in arrived if byte != self.interrupt)
        room = BUFFER - len(self.buffer)
        self.buffer += kept[:room]
        self.dropped += max(0, len(kept) - room)
        return len(kept) < count

    def say(self, data: bytes, now: int) -> None:
        """From the chip."""
        if self.connected and now >= self.deaf_until and len(self._output) < _MOST_UNREAD:
            self.bytes_out += len(data)
            # Bytes that the host has been slow to take give the next ones no head start.
            self._output_at = max(self._output_at, now - len(self._output) * BYTE_US)
            if not self._output:
                self.notify()
            self._output += data if self.baud == BAUD else b"\0"

    def take(self, now: int) -> bytes:
        """What has reached the host."""
        count = max(0, now - self._output_at) // BYTE_US if self.throttle else len(self._output)
        taken = bytes(self._output[:count])
        del self._output[:count]
        self._output_at += len(taken) * BYTE_US
        return taken
