"""`network` and `espnow`, over the emulator's `radio.py`."""

import board_link as link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class WLAN(link.Remote):
    IF_STA, IF_AP = 0, 1
    PM_NONE = 0
    _methods = ("active", "config", "disconnect")

    def __init__(self, interface: int = 0) -> None:
        self._id = link.call("make", "WLAN", interface, link.live_heap())


class ESPNow(link.Remote):
    _methods = ("active", "add_peer", "del_peer", "send")
    peers_table: "dict[bytes, list[int]]" = {}

    def __init__(self) -> None:
        self._id = "ESPNow"

    def any(self) -> bool:
        link.count_call()
        return link.now >= link.mail_at and link.call("use", "ESPNow", "any")

    def recv(self, timeout_ms: "int | None" = None) -> "list[Any]":
        end = link.now + (300_000 if timeout_ms is None else timeout_ms) * 1000
        while True:
            link.count_call()
            frame = link.now >= link.mail_at and link.call("use", "ESPNow", "take")
            if frame:
                self.peers_table[frame[0]] = [frame[2], link.ticks_ms()]
                return frame[:2]
            if link.now >= end:
                return [None, None]
            link.sleep_ms(5)

    irecv = recv


class network:
    STA_IF, AP_IF = 0, 1
    WLAN = WLAN


class espnow:
    MAX_DATA_LEN, ADDR_LEN = 1470, 6
    ESPNow = ESPNow
