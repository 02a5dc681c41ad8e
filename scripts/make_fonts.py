"""Cut the badge's fonts from Debian's xfonts-terminus and xfonts-base.

Run it as `python -m scripts.make_fonts`.

A font file is the cell's width and height, the charset's length in bytes (a little-endian u16),
the charset in UTF-8, and a glyph for each character in rows of whole bytes. The charset starts with
ASCII and А-я, which the badge finds by arithmetic and keeps in RAM.
"""

import gzip
import struct
from pathlib import Path

from larpbadge.bundle import FIRMWARE

SOURCES = Path("/usr/share/fonts/X11/misc")
Glyph = list[list[int]]


def span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


CORE = span(32, 126) + span(0x410, 0x44F) + "Ёё«»·№"
NAMES = span(0xC0, 0x17F) + "ЂЃЄЅІЇЈЉЊЋЌЎЏђѓєѕіїјљњћќўџҐґ‘’“”–—…№°"
TEXT = CORE + "".join(char for char in NAMES if char not in CORE)
FONTS = {
    "tiny": ("5x8", TEXT, 1),
    "mono": ("6x10", TEXT, 1),
    "small": ("ter-u14n_unicode", TEXT, 1),
    "main": ("ter-u18b_unicode", TEXT, 1),
    "big": ("ter-u28b_unicode", CORE, 1),
    "digits": ("ter-u32b_unicode", "?0123456789:+-", 1),
    "huge": ("ter-u32b_unicode", "?0123456789:+-", 2),
}
# Glyphs that are hard to read as they come: the full stops look like a plus.
REDRAWN = {
    "tiny": {
        ".": "..... ..... ..... ..... ..... .##.. .##.. .....",
        "ф": "..... ..... ..#.. .###. #.#.# #.#.# .###. ..#..",
    },
    "mono": {
        ".": "...... ...... ...... ...... ...... .##... .##... ...... ......",
        ":": "...... ...... .##... .##... ...... .##... .##... ...... ......",
    },
}


def read_pcf(name: str) -> dict[str, Glyph]:
    """Every glyph of a fixed-cell X11 font, placed in its cell.

    Pillow reads only 256 characters of a PCF file at a time, and these span four scripts.
    """
    data = gzip.decompress((SOURCES / f"{name}.pcf.gz").read_bytes())
    count = struct.unpack_from("<I", data, 4)[0]
    tables = {
        kind: (form, at + 4)
        for kind, form, _, at in struct.iter_unpack("<4I", data[8 : 8 + 16 * count])
    }
    form, at = tables[4]  # metrics, compressed: left, right, advance, ascent, descent
    count = struct.unpack_from(">H", data, at)[0]
    metrics = [[byte - 128 for byte in data[at + 2 + 5 * i :][:5]] for i in range(count)]
    ascent, descent = (max(metric[i] for metric in metrics) for i in (3, 4))
    form, at = tables[8]  # bitmaps, most significant bit first
    offsets = struct.unpack_from(f">{count}I", data, at + 4)
    bitmaps, pad = at + 4 + 4 * count + 16, 1 << (form & 3)
    _, at = tables[32]  # encodings
    low, high, first, last = struct.unpack_from(">4H", data, at)
    codes = [row << 8 | col for row in range(first, last + 1) for col in range(low, high + 1)]
    glyphs = {}
    for code, index in zip(
        codes, struct.unpack_from(f">{len(codes)}H", data, at + 10), strict=True
    ):
        if index == 0xFFFF:
            continue
        left, right, advance, up, down = metrics[index]
        stride = -(-(right - left) // (8 * pad)) * pad
        cell = [[0] * advance for _ in range(ascent + descent)]
        for y in range(up + down):
            for x in range(right - left):
                byte = data[bitmaps + offsets[index] + y * stride + x // 8]
                cell[ascent - up + y][left + x] = byte >> (7 - x % 8) & 1
        glyphs[chr(code)] = cell
    return glyphs


def doubled(glyph: Glyph) -> Glyph:
    """Twice the size, with the steps of diagonals smoothed."""
    height, width = len(glyph), len(glyph[0])

    def at(x: int, y: int) -> int:
        return glyph[y][x] if 0 <= x < width and 0 <= y < height else 0

    def corner(x: int, y: int, dx: int, dy: int) -> int:
        side, above = at(x + dx, y), at(x, y + dy)
        bends = side == above and side != at(x, y - dy) and above != at(x - dx, y)
        return side if bends else at(x, y)

    return [
        [corner(x, y, dx, dy) for x in range(width) for dx in (-1, 1)]
        for y in range(height)
        for dy in (-1, 1)
    ]


def shortened(glyph: Glyph) -> Glyph:
    """A row lower. Under an accent, a repeated row of the letter goes instead of the top one."""
    repeats = [y for y in range(1, len(glyph) - 3) if glyph[y] == glyph[y + 1]]
    gone = repeats[0] if any(glyph[0]) and repeats else 0
    return glyph[:gone] + glyph[gone + 1 :]


def pack(glyphs: list[Glyph], charset: str) -> bytes:
    inked = [y for glyph in glyphs for y, row in enumerate(glyph) if any(row)]
    rows = range(min(inked), max(inked) + 1)
    width = len(glyphs[0][0])
    stride = (width + 7) // 8
    bits = b"".join(
        (int("".join(map(str, glyph[y])), 2) << (8 * stride - width)).to_bytes(stride, "big")
        for glyph in glyphs
        for y in rows
    )
    encoded = charset.encode()
    return struct.pack("<BBH", width, len(rows), len(encoded)) + encoded + bits


def main() -> None:
    for name, (source, wanted, scale) in FONTS.items():
        font = read_pcf(source)
        if name == "mono":
            font = {char: shortened(glyph) for char, glyph in font.items()}
        for char, rows in REDRAWN.get(name, {}).items():
            font[char] = [[int(dot == "#") for dot in row] for row in rows.split()]
        charset = "".join(char for char in wanted if char in font)
        if charset != wanted:
            raise SystemExit(f"{source} lacks {set(wanted) - set(charset)}")
        glyphs = [doubled(font[char]) if scale == 2 else font[char] for char in charset]
        data = pack(glyphs, charset)
        (FIRMWARE / "screen" / "fonts" / f"{name}.bin").write_bytes(data)
        print(f"{name}: {data[0]}x{data[1]}, {len(charset)} glyphs, {len(data)} bytes")


if __name__ == "__main__":
    main()
