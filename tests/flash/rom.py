"""The serial loader of an ESP32 on a loopback socket: enough for the real esptool to talk to."""

import hashlib
import socket
import struct
import threading
import zlib
from contextlib import suppress

MAC = "a4cf12345678"
SIZE = 4 << 20

SYNC, READ_REG, WRITE_REG, MEM_END, BAUD, SECURITY = 0x08, 0x0A, 0x09, 0x06, 0x0F, 0x14
DEFL_BEGIN, DEFL_DATA, MD5, ERASE, READ_FLASH = 0x10, 0x11, 0x13, 0xD0, 0xD2

REGISTERS = {
    "esp32": {
        0x40001000: 0x00F01D83,  # the magic number of the chip's kind
        0x3FF5A004: int(MAC[4:], 16),
        0x3FF5A008: int(MAC[:4], 16),
        0x3FF40014: 347,  # the UART's divider with a 40 MHz crystal
    },
    "esp32c3": {0x60008844: int(MAC[4:], 16), 0x60008848: int(MAC[:4], 16)},
}
SPI_COMMAND = {"esp32": 0x3FF42000, "esp32c3": 0x60002000}
SPI_DATA = {"esp32": 0x3FF42080, "esp32c3": 0x60002058}
FLASH_ID = 0x1640EF  # a 4 MB Winbond


class Rom:
    def __init__(self, chip, top_speed=921_600):
        self.chip, self.top_speed = chip, top_speed
        self.connections = 0
        self.flash = bytearray(b"\x5a" * SIZE)
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        threading.Thread(target=self._serve, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._server.shutdown(socket.SHUT_RDWR)
        self._server.close()

    def _serve(self):
        with suppress(OSError):
            while True:
                self._link = self._server.accept()[0]
                self._link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.connections += 1
                self._stub, self._speed = False, 115_200
                self._registers = dict(REGISTERS[self.chip])
                with self._link, suppress(ConnectionError):
                    for packet in self._packets():
                        if len(packet) >= 8:  # shorter ones acknowledge a read
                            self._obey(packet[1], packet[8:])

    def _packets(self):
        pending = b""
        while more := self._link.recv(65536):
            *whole, pending = (pending + more).split(b"\xc0")
            for packet in whole:
                yield packet.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")

    def _send(self, packet):
        escaped = bytes(packet).replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc")
        self._link.sendall(b"\xc0" + escaped + b"\xc0")

    def _answer(self, command, value=0, data=b"", error=0):
        data += bytes([bool(error), error]) + (b"" if self._stub else bytes(2))
        self._send(struct.pack("<BBHI", 1, command, len(data), value) + data)

    def _obey(self, command, data):
        words = struct.unpack_from("<4I", data.ljust(16, b"\0"))
        if command == SYNC:
            for _ in range(8):
                self._answer(command, 0x20120707)
        elif command == SECURITY and self.chip == "esp32":
            self._answer(command, error=5)
        elif command == SECURITY:
            self._answer(command, data=bytes(12) + struct.pack("<II", 5, 3))
        elif command == READ_REG:
            self._answer(command, self._registers.get(words[0], 0))
        elif command == MD5:
            self._answer(command, data=hashlib.md5(self.flash[words[0] :][: words[1]]).digest())
        elif command == DEFL_DATA and self._speed > self.top_speed:
            self._answer(command, error=0xC1)  # a bad checksum
        else:
            self._answer(command)
            self._act(command, words, data)

    def _act(self, command, words, data):
        if command == WRITE_REG and words[0] == SPI_COMMAND[self.chip]:
            self._registers[SPI_DATA[self.chip]] = FLASH_ID
        elif command == WRITE_REG:
            self._registers[words[0]] = words[1]
        elif command == MEM_END:
            self._stub = True
            self._send(b"OHAI")
        elif command == BAUD:
            self._speed = words[0]
        elif command == ERASE:
            self.flash[:] = b"\xff" * SIZE
        elif command == DEFL_BEGIN:
            self._at, self._inflate = words[3], zlib.decompressobj()
        elif command == DEFL_DATA:
            plain = self._inflate.decompress(data[16:])
            self.flash[self._at : self._at + len(plain)] = plain
            self._at += len(plain)
        elif command == READ_FLASH:
            wanted = self.flash[words[0] :][: words[1]]
            for at in range(0, len(wanted), words[2]):
                self._send(wanted[at : at + words[2]])
            self._send(hashlib.md5(wanted).digest())
