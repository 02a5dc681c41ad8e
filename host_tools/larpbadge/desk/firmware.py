"""The firmware as it goes onto a badge: compiled once, and cached by the hash of its source."""

import contextlib
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mpy_cross  # type: ignore[import-untyped]
import platformdirs

from badge.store import records
from larpbadge import bundle
from larpbadge.desk import wire
from larpbadge.desk.wire import Files
from larpbadge.errors import Refusal
from larpbadge.game.files import write_atomically
from larpbadge.language import tr

LOADER = ("boot.py", "main.py")
_KEPT_BUILDS = 8


@dataclass(frozen=True)
class Firmware:
    files: Files  # the content of /fw<N>, without `build`
    loader: Files
    version: str

    @property
    def record(self) -> dict[str, Any]:
        """What /fw<N>/build holds, by which any version of the tool tells old from changed."""
        return {
            "version": self.version,
            "format": records.FORMAT,
            "digest": wire.folder_digest(self.files),
            "loader": [wire.digest(self.loader[name]) for name in LOADER],
        }


_lock = threading.Lock()
_built: list[Firmware] = []


def build() -> Firmware:
    with _lock:
        if not _built:
            loader = {name: (bundle.LOADER / name).read_bytes() for name in LOADER}
            _built.append(Firmware(_cached(_sources()), loader, version("larpbadge")))
        return _built[0]


def _sources() -> Files:
    return {
        path.relative_to(bundle.FIRMWARE.parent).as_posix(): path.read_bytes()
        for path in sorted(bundle.FIRMWARE.rglob("*"))
        if path.suffix in (".py", ".bin", ".txt") and path.name != "LICENSE.txt"
    }


def _cached(sources: Files) -> Files:
    folder = platformdirs.user_cache_path("larpbadge", appauthor=False) / "compiled"
    path = folder / f"{version('mpy-cross')}-{wire.folder_digest(sources)}.zip"
    with contextlib.suppress(OSError, ValueError):
        return wire.unzip(path.read_bytes())
    files = {name: data for name, data in sources.items() if not name.endswith(".py")}
    for name in sources.keys() - files.keys():
        files[name[:-3] + ".mpy"] = _compile(name, sources[name])
    with contextlib.suppress(OSError):  # without a cache it only takes longer
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, wire.zipped(files))
        for old in sorted(folder.glob("*.zip"), key=lambda old: old.stat().st_mtime)[
            :-_KEPT_BUILDS
        ]:
            old.unlink()
    return files


def _compile(name: str, source: bytes) -> bytes:
    # Short names in a working folder: on Windows mpy-cross cannot open a path with Cyrillic.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        compiler = mpy_cross.run(
            "-s", name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE
        )
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise Refusal(
                tr(
                    f"The firmware does not compile. Install larpbadge again.\n{complaint}",
                    f"Прошивка не компилируется. Переустановите larpbadge.\n{complaint}",
                )
            )
        return Path(folder, "out.mpy").read_bytes()
