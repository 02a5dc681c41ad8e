"""MicroPython's official images: checked, downloaded once, and kept for use offline."""

import hashlib
import os
import re
import struct
import sys
import threading
import urllib.request
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

import platformdirs

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.language import _

VERSION = "1.29.0"
SITE = "https://micropython.org/resources/firmware/"
KIT_FOLDER = "micropython"

_RELEASED = "20260824"
_LARGEST = 16 << 20
_PARTITIONS, _APPLICATION = 0x8000, 0x10000  # addresses in flash
# An ESP-IDF image's header: its first byte, its size, and the offsets of three fields.
_MAGIC, _HEADER = 0xE9, 24
_SEGMENTS_AT, _CHIP_AT, _HAS_HASH_AT = 1, 12, 23
# The chip's id in an image's header.
_CHIP_IDS = {0: "esp32", 2: "esp32s2", 5: "esp32c3", 9: "esp32s3", 12: "esp32c2", 13: "esp32c6"}

_downloading = threading.Lock()  # boards that are flashed together share one download


@dataclass(frozen=True)
class Build:
    name: str
    offset: int

    @property
    def file(self) -> str:
        return f"{self.name}-{_RELEASED}-v{VERSION}.bin"


BUILDS = {"esp32": Build("ESP32_GENERIC", 0x1000), "esp32c3": Build("ESP32_GENERIC_C3", 0)}


@dataclass(frozen=True)
class Image:
    path: Path
    chip: str
    version: str | None


def title(chip: str) -> str:
    """`esp32c3` as it is printed on the chip."""
    return re.sub(r"^ESP32(?=.)", "ESP32-", chip.upper())


def _is_whole(program: bytes) -> bool:
    """Walk an ESP-IDF program's segments to the SHA-256 that ends it."""
    if len(program) < _HEADER or program[0] != _MAGIC:
        return False
    end = _HEADER
    for _segment in range(program[_SEGMENTS_AT]):
        if end + 8 > len(program):
            return False
        end += 8 + struct.unpack_from("<I", program, end + 4)[0]
    end = (end | 15) + 1  # padding, whose last byte is a checksum
    if not program[_HAS_HASH_AT]:
        return end <= len(program)
    return program[end : end + 32] == hashlib.sha256(program[:end]).digest()


def _inspect(data: bytes, path: Path) -> Image:
    advice = _(
        "Take the .bin file from micropython.org/download/ESP32_GENERIC or ESP32_GENERIC_C3."
    )
    if not _HEADER <= len(data) <= _LARGEST or data[0] != _MAGIC:
        cause = _("is not a firmware image for an ESP32")
        raise Refusal(f"{path} {cause}. {advice}")
    chip = _CHIP_IDS.get(struct.unpack_from("<H", data, _CHIP_AT)[0])
    if chip not in BUILDS:
        name = title(chip or "?")
        cause = _("is for another chip ({name})").format(name=name)
        raise Refusal(f"{path} {cause}. {advice}")
    offset = BUILDS[chip].offset
    if not (
        _is_whole(data)
        and data.startswith(b"\xaa\x50", _PARTITIONS - offset)
        and _is_whole(data[_APPLICATION - offset :])
    ):
        cause = _("is damaged, or only a part of an image")
        raise Refusal(f"{path} {cause}. {advice}")
    if b"MicroPython" not in data:
        raise Refusal(f"{path} {_('is not MicroPython')}. {advice}")
    banner = re.search(rb"MicroPython v(\d+\.\d+\.\d+)", data)
    return Image(path, chip, banner[1].decode() if banner else None)


def read(path: Path) -> Image:
    """The image in a file, or a Refusal unless it is a whole MicroPython for one of our chips."""
    with path.open("rb") as file:
        return _inspect(file.read(_LARGEST + 1), path)


def require_chip(image: Image, chip: str) -> Image:
    if image.chip != chip:
        its, ours, file = title(image.chip), title(chip), BUILDS[chip].file
        raise Refusal(
            _("{path} is for the {its}, but this board has an {ours}. It needs {file}.").format(
                path=image.path, its=its, ours=ours, file=file
            )
        )
    return image


def version_warning(image: Image) -> str | None:
    if image.version in (None, VERSION):
        return None
    return _("{file} is MicroPython {version}; the badge is made for {needed}.").format(
        file=image.path.name, version=image.version, needed=VERSION
    )


def _cache() -> Path:
    usual = platformdirs.user_cache_path("larpbadge", appauthor=False) / "images"
    return Path(os.environ.get("LARPBADGE_IMAGES") or usual)


def look_in(paths: Iterable[Path], chip: str) -> Image | None:
    """The best sound image for a chip among some files, whatever their names."""
    found = []
    for path in paths:
        with suppress(Refusal, OSError):
            found.append(require_chip(read(path), chip))
    return min(found, key=lambda image: image.version != VERSION, default=None)


def address(chip: str) -> str:
    return f"{os.environ.get('LARPBADGE_IMAGES_URL', SITE).rstrip('/')}/{BUILDS[chip].file}"


def official(chip: str, say: Callable[[str], None]) -> Image:
    """The image for a chip: from the kit, from the cache, or else downloaded into the cache."""
    with _downloading:
        return _official(chip, say)


def _official(chip: str, say: Callable[[str], None]) -> Image:
    url, path = address(chip), _cache() / BUILDS[chip].file
    kit = Path(sys.prefix).parent / KIT_FOLDER  # a kit installs the tool beside its images
    if image := look_in([*sorted(kit.glob("*.bin")), path], chip):
        return image
    say(_("Downloading {url}").format(url=url))
    try:
        with urllib.request.urlopen(url, timeout=30) as answer:
            data = answer.read(_LARGEST + 1)
        image = require_chip(_inspect(data, path), chip)
    except (OSError, HTTPException, ValueError, Refusal) as error:
        wrong = _("what came is not the whole image")
        cause = wrong if isinstance(error, Refusal) else getattr(error, "reason", error)
        raise Refusal(
            _(
                "MicroPython for the {chip} could not be downloaded ({cause}). Connect to the "
                "internet, or get {url} on another computer and pass it as --image FILE."
            ).format(chip=title(chip), cause=cause, url=url)
        ) from error
    write_atomically(path, data)
    return image
