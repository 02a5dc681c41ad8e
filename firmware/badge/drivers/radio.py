"""ESP-NOW, by broadcast only. Frames say for themselves whom they are for."""

from badge.modules import collect_often

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import RadioProfile

_EVERYONE = b"\xff" * 6


class Radio:
    """Raises MemoryError or OSError if it cannot start, as when the heap has taken its memory."""

    def __init__(self, profile: "RadioProfile") -> None:
        import espnow
        import network

        self._wlan = network.WLAN(network.STA_IF)
        try:
            self._wlan.active(True)
            self._wlan.config(channel=1)
            if "txpower" in profile:
                self._wlan.config(txpower=profile["txpower"])
            self._link = espnow.ESPNow()
            self._link.active(True)
            self._link.add_peer(_EVERYONE)
        except (MemoryError, OSError):
            self._wlan.active(False)
            raise
        collect_often(True)

    def send(self, frame: bytes) -> None:
        try:
            self._link.send(_EVERYONE, frame, False)
        except OSError:
            pass  # as good as lost in the air: it is sent again

    def receive(self) -> "bytes | None":
        if not self._link.any():
            return None
        _, frame = self._link.recv(0)
        return bytes(frame) if frame else None

    def stop(self) -> None:
        collect_often(False)
        self._link.active(False)
        self._wlan.active(False)
