"""The badge's serial port for other programs: RFC 2217 on loopback."""

import select
import socket
import struct
import threading
from contextlib import suppress
from typing import Any

from serial.rfc2217 import IAC, PortManager

from larpbadge.virtual.ports.cable import Cable

_LINES = {"dtr": "dtr", "rts": "rts", "baudrate": "baud"}


class Port:
    def __init__(self, cable: Cable) -> None:
        self._cable = cable
        # This socket only keeps the number ours while the port is away, as a C3's is in sleep.
        self._anchor = _bound(0)
        self._number = self._anchor.getsockname()[1]
        self.url = f"rfc2217://127.0.0.1:{self._number}"
        self._listener: socket.socket | None = None
        self._wakeups, self._waker = socket.socketpair()
        self._waker.setblocking(False)
        self._closed = False
        cable.usb.notify = self._changed
        self._changed()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _changed(self) -> None:
        wanted = self._cable.usb.present and not self._closed
        if wanted and not self._listener:
            listener = _bound(self._number)
            listener.listen()
            listener.setblocking(False)
            self._listener = listener
        elif self._listener and not wanted:
            listener, self._listener = self._listener, None
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)
            listener.close()
        with suppress(BlockingIOError):
            self._waker.send(b"!")

    def _wait(self, client: socket.socket | None, seconds: float | None) -> list[socket.socket]:
        poll = select.poll()
        watched = {s.fileno(): s for s in (self._wakeups, self._listener, client) if s}
        watched.pop(-1, None)
        for descriptor in watched:
            poll.register(descriptor, select.POLLIN)
        ready = [watched[found] for found, _ in poll.poll(seconds and seconds * 1000)]
        if self._wakeups in ready:
            self._wakeups.recv(4096)
        return ready

    def _accept(self) -> socket.socket | None:
        with suppress(OSError):
            if listener := self._listener:
                return listener.accept()[0]
        return None

    def _run(self) -> None:
        while not self._closed:
            self._wait(None, None)
            if client := self._accept():
                with client:
                    try:
                        self._talk(client)
                    except (OSError, ValueError, LookupError, struct.error):
                        pass  # the other end has gone, or does not speak RFC 2217
                    finally:
                        self._cable.close(client)

    def _talk(self, client: socket.socket) -> None:
        client.settimeout(2)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A web page can send HTTP to any port, but it cannot begin with a Telnet command.
        if client.recv(1, socket.MSG_PEEK) != IAC or not self._cable.open(client):
            return
        adapter: Any = _Adapter(self._cable, client)
        telnet = PortManager(adapter, adapter)
        while not self._closed and self._cable.holds(client):
            ready = self._wait(client, 0.001 if self._cable.usb.throttle else 0.01)
            if client in ready:
                received = client.recv(4096)
                if not received:
                    return
                for byte in telnet.filter(received):
                    adapter.typed += byte
            elif self._listener in ready and (second := self._accept()):
                second.close()  # the port is busy
            adapter.flush()

    def close(self) -> None:
        with self._cable.world.turn():
            self._closed = True
            self._changed()
            self._cable.usb.notify = lambda: None
        self._thread.join()
        for leftover in (self._anchor, self._wakeups, self._waker):
            leftover.close()


class _Adapter:
    """What pyserial's PortManager takes for a serial port, and for the network connection."""

    baudrate, bytesize, parity, stopbits = 115_200, 8, "N", 1
    cts = dsr = ri = cd = dtr = rts = xonxoff = rtscts = break_condition = False

    def __init__(self, cable: Cable, client: socket.socket) -> None:
        self._cable, self._client, self.typed = cable, client, bytearray()

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _LINES:
            self.flush()
            self._cable.set_line(self._client, _LINES[name], value)
        super().__setattr__(name, value)

    def write(self, data: bytes) -> None:
        self._client.sendall(data)

    def flush(self) -> None:
        said = self._cable.exchange(self._client, bytes(self.typed))
        self.typed.clear()
        if said:
            self.write(said.replace(IAC, IAC + IAC))

    def reset_input_buffer(self) -> None:
        """Nothing waits on this side."""

    reset_output_buffer = reset_input_buffer


def _bound(number: int) -> socket.socket:
    bound = socket.socket()
    if number:
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    bound.bind(("127.0.0.1", number))
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    return bound
