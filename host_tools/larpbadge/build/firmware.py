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
from larpbadge.build import folders, pack
from larpbadge.build.folders import Files
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.language import _

LOADER = ("boot.py", "main.py")
_KEPT_BUILDS = 8
_LEFT_OUT = ("LICENSE.txt", "__init__.py", "types.py")  # the badge needs none of them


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
            "digest": folders.folder_digest(self.files),
            "loader": [folders.digest(self.loader[name]) for name in LOADER],
        }


_lock = threading.Lock()
_built: list[Firmware] = []


def build() -> Firmware:
    with _lock:
        if not _built:
            loader = {name: (bundle.LOADER / name).read_bytes() for name in LOADER}
            _built.append(Firmware(_cached(sources()), loader, version("larpbadge")))
        return _built[0]


def sources() -> Files:
    """The package's files by their path inside it, and under "" the module that serves them."""
    found = {
        "/" + path.relative_to(bundle.FIRMWARE).as_posix(): path.read_bytes()
        for path in sorted(bundle.FIRMWARE.rglob("*"))
        if path.suffix in (".py", ".bin", ".txt") and path.name not in _LEFT_OUT
    }
    return found | {"": (bundle.LOADER / "pack.py").read_bytes()}


def assemble(given: Files) -> Files:
    """The content of /fw<N> for these sources."""
    modules = {path: data for path, data in given.items() if path.endswith(".py")}
    parts = {path: data for path, data in given.items() if path and path not in modules}
    for path, source in modules.items():
        # A traceback names the module as its import does, which costs no RAM of its own.
        name = "badge" + path[:-3].replace("/", ".")
        parts[path[:-3] + ".mpy"] = _compile(name, source)
    return {"badge.mpy": _compile("badge", given[""]), "pack": pack.pack(parts)}


def cache_name(given: Files) -> str:
    """The file in which these sources are kept once they are compiled."""
    recipe = {tool.name: tool.read_bytes() for tool in map(Path, (__file__, pack.__file__))}
    return f"{version('mpy-cross')}-{folders.folder_digest(given | recipe)}.zip"


def _cached(given: Files) -> Files:
    folder = platformdirs.user_cache_path("larpbadge", appauthor=False) / "compiled"
    path = folder / cache_name(given)
    for kept in (bundle.COMPILED / path.name, path):
        with contextlib.suppress(OSError, ValueError):
            return folders.unzip(kept.read_bytes())
    files = assemble(given)
    with contextlib.suppress(OSError):  # without a cache it only takes longer
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, folders.zipped(files))
        builds = sorted(folder.glob("*.zip"), key=lambda old: old.stat().st_mtime)
        for old in builds[:-_KEPT_BUILDS]:
            old.unlink()
    return files


def _compile(name: str, source: bytes) -> bytes:
    # mpy-cross leaves out a branch only if it can see that it is dead. Lines keep their numbers.
    source = source.replace(b"\nTYPE_CHECKING = False\nif TYPE_CHECKING:", b"\n\nif False:")
    source = source.replace(b"from micropython import const", b"")  # the compiler knows `const`
    # Short names in a working folder: on Windows mpy-cross cannot open a path with Cyrillic.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        compiler = mpy_cross.run(
            "-s", name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE
        )
        complaint = compiler.communicate()[1].decode(errors="replace")
        if compiler.returncode:
            raise Refusal(
                _("The firmware does not compile. Install larpbadge again.\n{complaint}").format(
                    complaint=complaint
                )
            )
        return Path(folder, "out.mpy").read_bytes()
