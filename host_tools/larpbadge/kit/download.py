"""The Windows download: a kit that is installed already, around a Python of its own."""

import shutil
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE, write_atomically
from larpbadge.kit import contents, windows_python
from larpbadge.kit.contents import Say
from larpbadge.kit.targets import Target
from larpbadge.kit.wheels import Unavailable, Wheelhouse
from larpbadge.language import _
from larpbadge.usb.flash import images

LARGEST = 60 * MEGABYTE

_TARGET = Target("windows", windows_python.VERSION)


def _add_program(folder: Path, scratch: Path, say: Say) -> None:
    ready_made = contents.compiled_firmware(scratch) | contents.webassembly()
    wheelhouse = Wheelhouse(scratch / "wheels", scratch, ready_made)
    say(_("Packages for Python {python}").format(python=_TARGET.python))
    try:
        wheels = wheelhouse.gather(_TARGET)
    except Unavailable as error:
        raise Refusal(_("There is no wheel of {error} for Windows.").format(error=error)) from None
    windows_python.write(folder, scratch)
    wheelhouse.install(wheels, _TARGET, folder / "Lib" / "site-packages")


def build(path: Path, image_files: Sequence[Path], say: Say) -> list[str]:
    """Write the zip, and return warnings about what it lacks."""
    given = [images.read(file) for file in image_files]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folder, release = scratch / "larpbadge", version("larpbadge")
        _add_program(folder / "program", scratch, say)
        launcher = folder / "larpbadge.bat"
        contents.write_text("download.bat", launcher, True, "utf-8", version=release)
        addresses = "\n".join(f"   {images.SITE}{each.file}" for each in images.BUILDS.values())
        contents.add_notes(folder, "download", windows=True, version=release, images=addresses)
        lacking = contents.add_images(folder, given, say)
        archive = Path(shutil.make_archive(str(folder), "zip", scratch, folder.name)).read_bytes()
    if len(archive) > LARGEST:
        raise Refusal(
            _("The zip would take {size} MB, and the limit is {limit}.").format(
                size=len(archive) // MEGABYTE, limit=LARGEST // MEGABYTE
            )
        )
    write_atomically(path, archive)
    return [warning.replace(str(folder), folder.name) for warning in lacking]
