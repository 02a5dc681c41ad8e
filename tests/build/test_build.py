"""The pack holds what the badge looks for."""

import struct
import zlib

from larpbadge.build import firmware


def test_every_word_and_font_is_in_the_pack_where_the_badge_looks():
    pack = firmware.build().files["pack"]
    data = {
        path: part for path, part in firmware.sources().items() if path[-4:] in (".txt", ".bin")
    }
    assert len(data) > 20
    for path, content in data.items():
        key = struct.pack("<I", zlib.crc32(path.encode()))
        slots = pack[10 * key[0] :][:120]
        offset, size = struct.unpack_from("<IH", slots, slots.index(key) + 4)
        assert pack[offset : offset + size] == content, path
