"""Glyphs from `fonts/<name>.bin`. One alphabet stays in RAM; other glyphs last for one redraw."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FONTS = __file__.rsplit("/", 1)[0] + "/fonts/"
# A text font starts with ASCII, then А-я, then these.
_EXTRAS = (0x401, 0x451, 0xAB, 0xBB, 0xB7, 0x2116)
_ASCII = 95
_SIGNS = 35  # from the space to the buttons' A and B


class Font:
    def __init__(self, name: str, language: str = "") -> None:
        """With no language, nothing is kept in RAM."""
        file: "Any" = open(_FONTS + name + ".bin", "rb")
        self.width, height, low, high = file.read(4)
        self._file, self._start = file, 4 + (low | high << 8)
        self._size = size = (self.width + 7) // 8 * height
        self._digits = high == 0 and low < _ASCII
        self._fetched: "dict[int, bytes]" = {}
        self._latin = _SIGNS if language == "ru" else _ASCII if language else 0
        file.seek(self._start)
        self._low = memoryview(file.read(self._latin * size))
        file.seek(self._start + _ASCII * size)
        self._high = memoryview(file.read((64 + len(_EXTRAS)) * size)) if language == "ru" else None

    def glyph(self, code: int) -> "Any":
        size, index = self._size, -1
        if 32 <= code < 127:
            index = code - 32
            if index < self._latin:
                return self._low[index * size : index * size + size]
        elif 0x410 <= code < 0x450 or code in _EXTRAS:
            index = code - 0x410 if 0x410 <= code < 0x450 else 64 + _EXTRAS.index(code)
            if self._high:
                return self._high[index * size : index * size + size]
            index += _ASCII
        if code not in self._fetched:
            file = self._file
            if index < 0 or self._digits:
                file.seek(4)
                charset = file.read(self._start - 4).decode()
                index = charset.find(chr(code) if chr(code) in charset else "?")
            file.seek(self._start + size * index)
            self._fetched[code] = file.read(size)
        return self._fetched[code]

    def release(self) -> None:
        self._fetched = {}
