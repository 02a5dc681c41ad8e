"""ESP-NOW, by broadcast only. Frames say for themselves whom they are for."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EVERYONE = b"\xff" * 6


class Radio:
    """Raises MemoryError or OSError if it cannot start, as when the heap has taken its memory."""

    def __init__(self, profile: "dict[str, Any]") -> None:
        import espnow
        import network

        self._wlan = network.WLAN(network.STA_IF)
        try:
            self._wlan.active(True)
            self._wlan.config(channel=1)
            if "txpower" in profile:
                self._wlan.config(txpower=profile["txpower"])
            self._link: "Any" = espnow.ESPNow()
            self._link.active(True)
            self._link.add_peer(_EVERYONE)
        except (MemoryError, OSError):
            self._wlan.active(False)
            raise

    def send(self, frame: bytes) -> None:
        try:
            self._link.send(_EVERYONE, frame, False)
        except OSError:
            pass  # as good as lost in the air: it is sent again

    def receive(self) -> "bytes | None":
        frame = self._link.recv(0)[1] if self._link.any() else None
        return bytes(frame) if frame else None

    def stop(self) -> None:
        self._link.active(False)
        self._wlan.active(False)
