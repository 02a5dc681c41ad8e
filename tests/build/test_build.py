"""The pack holds what the badge looks for."""

import zlib

from larpbadge.build import firmware

_WALK = """
import os
from binascii import crc32
def walk(folder):
    for name in os.listdir(folder):
        if name.endswith((".txt", ".bin")):
            file, checksum = open(folder + "/" + name, "rb"), 0
            while data := file.read(1000):
                checksum = crc32(data, checksum)
            yield [folder[len("/pack"):] + "/" + name, checksum]
        elif "." not in name:
            yield from walk(folder + "/" + name)
result = list(walk("/pack"))
"""


def test_the_badge_finds_and_reads_every_word_and_font(stage):
    sources = firmware.sources()
    data = {path: zlib.crc32(sources[path]) for path in sources if path.endswith((".txt", ".bin"))}
    assert len(data) > 20
    assert dict(stage.player().badge.evaluate(_WALK)) == data
