"""`badge://` ports for pyserial, which finds this module by its name.

They reach a virtual badge in this process, without the second that pyserial spends on opening
and closing an RFC 2217 port.
"""

import itertools
import time
from typing import Any
from weakref import WeakValueDictionary

import serial

from larpbadge.virtual.ports.cable import Cable

_cables: WeakValueDictionary[str, Cable] = WeakValueDictionary()
_numbers = itertools.count(1)

serial.protocol_handler_packages.append("larpbadge.virtual.ports")


def register(cable: Cable) -> str:
    url = f"badge://{next(_numbers)}"
    _cables[url] = cable
    return url


class Serial(serial.SerialBase):
    def open(self) -> None:
        cable = _cables.get(str(self.port))
        if cable is None or not cable.open(self):
            raise serial.SerialException(f"Could not open port {self.port}: absent or busy")
        self._cable, self._received, self.is_open = cable, bytearray(), True
        self._reconfigure_port()
        self._update_dtr_state()
        self._update_rts_state()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._cable.close(self)

    def _reconfigure_port(self) -> None:
        self._cable.set_line(self, "baud", self.baudrate)

    def _update_dtr_state(self) -> None:
        self._cable.set_line(self, "dtr", self.dtr)

    def _update_rts_state(self) -> None:
        self._cable.set_line(self, "rts", self.rts)

    def _exchange(self, data: bytes = b"") -> None:
        if not self.is_open:
            raise serial.PortNotOpenError
        if not self._cable.holds(self):
            raise serial.SerialException("the device was disconnected")
        self._received += self._cable.exchange(self, data)

    @property
    def in_waiting(self) -> int:
        if not self._received:
            self._exchange()
        return len(self._received)

    def read(self, size: int = 1) -> bytes:
        end = float("inf") if self.timeout is None else time.monotonic() + self.timeout
        while len(self._received) < size:
            self._exchange()
            if len(self._received) >= size or time.monotonic() >= end:
                break
            time.sleep(0.001)
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def write(self, data: Any) -> int:
        self._exchange(bytes(data))
        return len(data)

    def flush(self) -> None:
        """Writes are never held back."""

    reset_output_buffer = flush

    def reset_input_buffer(self) -> None:
        self._exchange()
        self._received.clear()
