"""Files laid out as MicroPython's images are, and a site on loopback that serves them."""

import hashlib
import random
import struct
import threading
from contextlib import contextmanager
from functools import reduce
from http.server import BaseHTTPRequestHandler, HTTPServer

CHIP_IDS = {"esp32": 0, "esp32c3": 5, "esp32s3": 9}


def program(chip, payload):
    payload += bytes(-len(payload) % 4)
    header = struct.pack("<BBBBI", 0xE9, 1, 2, 0x20, 0x40080000)
    header += struct.pack("<B3sHBHH4sB", 0xEE, bytes(3), CHIP_IDS[chip], 0, 0, 999, bytes(4), 1)
    data = header + struct.pack("<II", 0x3FFF0000, len(payload)) + payload
    data += bytes(15 - len(data) % 16) + bytes([reduce(int.__xor__, payload, 0xEF)])
    return data + hashlib.sha256(data).digest()


def image(chip, banner=b"MicroPython v1.29.0 on 2026-08-24"):
    offset = 0x1000 if chip == "esp32" else 0
    loader = program(chip, b"loader").ljust(0x8000 - offset, b"\xff")
    partitions = b"\xaa\x50".ljust(0x8000, b"\xff")
    return loader + partitions + program(chip, banner + random.Random(1).randbytes(40_000))


@contextmanager
def site(files):
    """Yields the address, and the list of the names asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(name := self.path.removeprefix("/"))
            self.send_response(200 if name in files else 404)
            self.end_headers()
            self.wfile.write(files.get(name, b""))

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", asked
        server.shutdown()
