"""Glyphs from `fonts/<name>.bin`. One alphabet stays in RAM; others last until `release`.

The file holds a glyph's width and height, the size of its list of characters in two bytes, that
list in UTF-8, and the glyphs in the same order.
"""

from micropython import const

_FONTS = __file__.rsplit("/", 1)[0] + "/fonts/"
_HEADER = const(4)
# A text font starts with ASCII, then А to я, then Ё ё « » · №.
_ASCII = const(95)
_FIRST_ASCII = const(32)
_CYRILLIC = const(64)
_FIRST_CYRILLIC = const(0x410)
_EXTRAS = const((0x401, 0x451, 0xAB, 0xBB, 0xB7, 0x2116))
_SIGNS = const(35)  # from the space to the buttons' A and B


class Font:
    def __init__(self, name: str, alphabet: str = "") -> None:
        """With no alphabet, nothing is kept in RAM."""
        self._file = file = open(_FONTS + name + ".bin", "rb")
        self.width, height, low, high = file.read(_HEADER)
        listed = low | high << 8
        self._start = _HEADER + listed
        self._size = size = (self.width + 7) // 8 * height
        self._only_digits = listed < _ASCII
        self._fetched: "dict[int, bytes]" = {}
        cyrillic = alphabet == "cyrillic"
        self._ascii_kept = _SIGNS if cyrillic else _ASCII if alphabet else 0
        file.seek(self._start)
        self._low = memoryview(file.read(self._ascii_kept * size))
        file.seek(self._start + _ASCII * size)
        self._high = memoryview(file.read((_CYRILLIC + len(_EXTRAS)) * size)) if cyrillic else None

    def glyph(self, code: int) -> "bytes | memoryview":
        size, index = self._size, -1
        is_cyrillic = 0 <= code - _FIRST_CYRILLIC < _CYRILLIC
        if is_cyrillic or code in _EXTRAS:
            index = code - _FIRST_CYRILLIC if is_cyrillic else _CYRILLIC + _EXTRAS.index(code)
            if self._high:
                return self._high[index * size : index * size + size]
            index += _ASCII
        elif 0 <= code - _FIRST_ASCII < _ASCII:
            index = code - _FIRST_ASCII
            if index < self._ascii_kept:
                return self._low[index * size : index * size + size]
        if code not in self._fetched:
            file = self._file
            if index < 0 or self._only_digits:
                file.seek(_HEADER)
                characters = file.read(self._start - _HEADER).decode()
                index = characters.find(chr(code) if chr(code) in characters else "?")
            file.seek(self._start + size * index)
            self._fetched[code] = file.read(size)
        return self._fetched[code]

    def release(self) -> None:
        self._fetched = {}
