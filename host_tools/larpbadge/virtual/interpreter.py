"""Finds MicroPython 1.29 for this computer, and compiles the board's stand-in modules for it."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _

VERSION = "1.29"

_ONCHIP = Path(__file__).parent / "onchip"
_CHECK = "import sys, ffi, framebuf; from vfs import VfsLfs2; print(sys.implementation.version)"


def require_unix() -> None:
    if os.name == "nt":
        raise Refusal(
            _("MicroPython for a PC needs Linux or macOS. On Windows, run this command in WSL.")
        )


@cache
def micropython() -> Path:
    """The one on PATH if it will do, else conda-forge's, which is downloaded once."""
    require_unix()
    found = shutil.which("micropython")
    if found and _will_do(found):
        return Path(found)
    return _cached(f"micropython-{VERSION}", _download) / "bin" / "micropython"


@cache
def stand_ins() -> Path:
    """A folder with `onchip/` as .mpy files, which start several times faster than source."""
    sources = sorted(_ONCHIP.glob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()

    def build(folder: Path) -> None:
        import mpy_cross  # type: ignore[import-untyped]

        for source in sources:
            target = folder / f"{source.stem}.mpy"
            command = [mpy_cross.mpy_cross, "-s", f"<board>/{source.name}", "-o", target, source]
            subprocess.run(command, check=True)

    return _cached(f"board-{VERSION}-{digest[:16]}", build)


def _will_do(program: str) -> bool:
    try:
        answer = subprocess.run([program, "-c", _CHECK], capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return answer.stdout.startswith(f"({VERSION.replace('.', ', ')},".encode())


def _cached(name: str, build: Callable[[Path], None]) -> Path:
    """A folder in the user's cache. It appears whole, so two processes may race to build it."""
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    folder = Path(os.environ.get("XDG_CACHE_HOME") or usual) / "larpbadge" / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            staged = Path(scratch) / name
            staged.mkdir()
            build(staged)
            try:
                staged.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder


def _download(prefix: Path) -> None:
    import rattler

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"micropython {VERSION}.*"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, target_prefix=prefix, show_progress=False)

    print(_("Downloading MicroPython..."), file=sys.stderr)
    try:
        with ThreadPoolExecutor(1) as pool:  # the caller's thread may have an event loop already
            pool.submit(asyncio.run, install()).result()
    except Exception as error:  # rattler's errors share no base class
        raise Refusal(
            _(
                "MicroPython could not be downloaded from conda-forge ({error}). Connect to the "
                "internet once, or put micropython {version} on PATH."
            ).format(error=error, version=VERSION)
        ) from error
