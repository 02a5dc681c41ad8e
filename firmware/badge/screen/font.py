"""Glyphs from `fonts/<name>.bin`. The commonest stay in RAM; the rest last for one redraw."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOLDER = __file__.rsplit("/", 1)[0] + "/fonts/"
# Every text font starts with ASCII, then А-я, then these.
_EXTRAS = (0x401, 0x451, 0xAB, 0xBB, 0xB7, 0x2116)
_CORE = 95 + 64 + len(_EXTRAS)


class Font:
    def __init__(self, name: str, resident: bool) -> None:
        self._path = _FOLDER + name + ".bin"
        self._file: "Any" = None
        self._charset = ""
        self._fetched: "dict[int, bytes]" = {}
        with open(self._path, "rb") as file:
            self.width, self.height, low, high = file.read(4)
            self._start = 4 + (low | high << 8)
            self._size = (self.width + 7) // 8 * self.height
            file.seek(self._start)
            self._core = memoryview(file.read(_CORE * self._size)) if resident else None

    def glyph(self, code: int) -> "Any":
        if self._core:
            index = -1
            if 32 <= code < 127:
                index = code - 32
            elif 0x410 <= code < 0x450:
                index = code - 0x410 + 95
            elif code in _EXTRAS:
                index = 159 + _EXTRAS.index(code)
            if index >= 0:
                return self._core[index * self._size : (index + 1) * self._size]
        if code not in self._fetched:
            if not self._file:
                self._file = open(self._path, "rb")
                self._file.seek(4)
                self._charset = self._file.read(self._start - 4).decode()
            index = self._charset.find(chr(code))
            self._file.seek(
                self._start + self._size * (index if index >= 0 else self._charset.find("?"))
            )
            self._fetched[code] = self._file.read(self._size)
        return self._fetched[code]

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file, self._charset, self._fetched = None, "", {}
