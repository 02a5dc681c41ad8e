"""conda-forge's Python for Windows, cut down to a folder that runs from anywhere."""

import asyncio
import shutil
from pathlib import Path

import rattler

from larpbadge.errors import Refusal
from larpbadge.language import _

VERSION = "3.13"

# Windows 10 and 11 have their own C runtime and certificates, and the tool has no windows.
_NOT_NEEDED = ("ucrt", "ca-certificates", "tk", "tzdata", "vcomp14", "pip")
_UNUSED_RUNTIMES = ("concrt", "vcamp", "vccorlib")
_LEFT_OUT = shutil.ignore_patterns(
    *("__pycache__", "test", "ensurepip", "idlelib", "pydoc_data", "tkinter", "turtle*"),
    *("_test*", "*_test.pyd", "_tkinter.pyd", "xxlimited*"),
)


async def _download(prefix: Path, packages: Path) -> None:
    build = "*_cp" + VERSION.replace(".", "")  # not the free-threaded one, which has few wheels
    records = await rattler.solve(
        ["conda-forge"], [f"python {VERSION}.* {build}"], platforms=["win-64", "noarch"]
    )
    await rattler.install(
        [record for record in records if record.name.normalized not in _NOT_NEEDED],
        target_prefix=prefix,
        cache_dir=packages,
        platform=rattler.Platform("win-64"),
        show_progress=False,
    )


def write(folder: Path, scratch: Path) -> None:
    prefix, packages = scratch / "python", scratch / "conda"
    try:
        asyncio.run(_download(prefix, packages))
    except Exception as error:  # rattler's errors share no base class
        raise Refusal(
            _("Python for Windows could not be downloaded from conda-forge ({error}).").format(
                error=error
            )
        ) from error
    for name in ("Lib", "DLLs"):
        shutil.copytree(prefix / name, folder / name, ignore=_LEFT_OUT)
    # Windows looks for a library beside the program. conda would put Library/bin on PATH.
    for file in (prefix / "python.exe", *prefix.glob("*.dll"), *prefix.glob("Library/bin/*.dll")):
        if not file.name.startswith(_UNUSED_RUNTIMES):
            shutil.copyfile(file, folder / file.name)
    for licences in packages.glob("*/info/licenses"):
        shutil.copytree(licences, folder / "licences" / licences.parents[1].name)
