"""Glyphs from `fonts/<name>.bin`. The commonest stay in RAM, and the rest is read as needed.

The file holds a glyph's width and height, the size of its list of characters in two bytes, that
list in UTF-8, and the glyphs in the same order.
"""

from micropython import const

_FONTS = __file__.rsplit("/", 2)[0] + "/screen/fonts/"
_HEADER = const(4)
# A text font starts with ASCII, then А to я, then Ё ё « » · №.
_ASCII = const(95)
_FIRST_ASCII = const(32)
_CYRILLIC = const(64)
_FIRST_CYRILLIC = const(0x410)
_EXTRAS = const((0x401, 0x451, 0xAB, 0xBB, 0xB7, 0x2116))
_SIGNS = const(35)  # from the space to the buttons' A and B
# Where an alphabet's small letters start among the glyphs, and how many they are.
_LATIN_SMALL = const((0x61 - _FIRST_ASCII, 26))
_CYRILLIC_SMALL = const((_ASCII + 32, 32))


class Font:
    def __init__(self, name: str, alphabet: str = "") -> None:
        """The signs and the alphabet's small letters are kept in RAM; with no alphabet, nothing."""
        self._file = file = open(_FONTS + name + ".bin", "rb")
        self.width, height, low, high = file.read(_HEADER)
        listed = low | high << 8
        self._start = _HEADER + listed
        self._size = (self.width + 7) // 8 * height
        self._only_digits = listed < _ASCII
        self._first_letter, letters = _CYRILLIC_SMALL if alphabet == "cyrillic" else _LATIN_SMALL
        self._signs = memoryview(self._read(0, _SIGNS) if alphabet else b"")
        self._letters = memoryview(self._read(self._first_letter, letters) if alphabet else b"")

    def _read(self, index: int, count: int) -> bytes:
        self._file.seek(self._start + index * self._size)
        return self._file.read(count * self._size)

    def _index(self, code: int) -> int:
        if not self._only_digits:
            if 0 <= code - _FIRST_CYRILLIC < _CYRILLIC:
                return _ASCII + code - _FIRST_CYRILLIC
            if 0 <= code - _FIRST_ASCII < _ASCII:
                return code - _FIRST_ASCII
            if code in _EXTRAS:
                return _ASCII + _CYRILLIC + _EXTRAS.index(code)
        self._file.seek(_HEADER)
        characters = self._file.read(self._start - _HEADER).decode()
        return characters.find(chr(code) if chr(code) in characters else "?")

    def glyph(self, code: int) -> "bytes | memoryview":
        index, size = self._index(code), self._size
        at = (index - self._first_letter) * size
        if 0 <= at < len(self._letters):
            return self._letters[at : at + size]
        at = index * size
        return self._signs[at : at + size] if at < len(self._signs) else self._read(index, 1)
