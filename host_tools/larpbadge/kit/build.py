"""Puts a kit together: wheels, images, the installer, launchers, notes and manuals."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.kit import contents
from larpbadge.kit.contents import Say
from larpbadge.kit.targets import Target
from larpbadge.kit.wheels import Unavailable, Wheelhouse
from larpbadge.language import _
from larpbadge.usb.flash import images

FORMAT = 1

_LAUNCHERS = ("install", "console", "flash", "desk", "print", "report")


def _require_room(folder: Path) -> None:
    """A kit goes in an empty folder, or over an older kit, whose games are left alone."""
    if not folder.exists() or not any(folder.iterdir()):
        return
    try:
        known = json.loads((folder / "kit.json").read_bytes())["format"] <= FORMAT
    except (OSError, ValueError, KeyError, TypeError):
        known = False
    if not known:
        raise Refusal(
            _("{folder} holds other files, or a newer kit. Name a new or an empty folder.").format(
                folder=folder
            )
        )


def _gather(
    wheelhouse: Wheelhouse, targets: Sequence[Target], say: Say
) -> tuple[set[Path], dict[str, str]]:
    """The wheels, and what each Python that cannot be served lacks."""
    wheels: set[Path] = set()
    lacking = {}
    for target in targets:
        say(_("Packages for Python {python}").format(python=target.python))
        try:
            wheels |= wheelhouse.gather(target)
        except Unavailable as error:
            lacking[target.python] = _(
                "Python {python} is left out: there is no wheel of {error} for it."
            ).format(python=target.python, error=error)
    return wheels, lacking


def _add_texts(folder: Path, target: Target, pythons: list[str]) -> None:
    suffix = ".bat" if target.is_windows else ".sh"
    if target.environment["sys_platform"] == "darwin":
        suffix = ".command"  # which the Finder opens with a double click
    script, newest_first = "launcher.bat" if target.is_windows else "launcher.sh", pythons[::-1]
    for action in _LAUNCHERS:
        launcher = folder / (action + suffix)
        values = {"action": action, "pythons": " ".join(newest_first)}
        contents.write_text(script, launcher, target.is_windows, "ascii", **values)
        launcher.chmod(0o755)
    contents.add_notes(folder, "kit", target.is_windows, pythons=", ".join(pythons), suffix=suffix)
    shutil.copyfile(contents.FILES / "start.py", folder / "start.py")


def build(
    folder: Path, targets: Sequence[Target], image_files: Sequence[Path], say: Say
) -> list[str]:
    """Make the kit, and return warnings about what it lacks."""
    given = [images.read(file) for file in image_files]
    _require_room(folder)
    with tempfile.TemporaryDirectory() as scratch:
        ready_made, warnings = contents.compiled_firmware(Path(scratch)), []
        try:
            ready_made |= contents.webassembly()
        except Refusal as refusal:
            warnings.append(f"{_('This kit cannot show a badge in a browser.')} {refusal}")
        wheelhouse = Wheelhouse(Path(scratch) / "wheels", Path(scratch), ready_made)
        wheels, lacking = _gather(wheelhouse, targets, say)
        pythons = [target.python for target in targets if target.python not in lacking]
        if not pythons:
            advice = _("Try another --python.")
            raise Refusal("\n".join([*lacking.values(), advice]))
        about = {
            "format": FORMAT,
            "version": version("larpbadge"),
            "system": targets[0].environment["sys_platform"],
            "pythons": pythons,
        }
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / "kit.json", json.dumps(about).encode())
        (folder / "wheels").mkdir(exist_ok=True)
        for old in (folder / "wheels").glob("*.whl"):
            old.unlink()
        for wheel in wheels:
            shutil.copyfile(wheel, folder / "wheels" / wheel.name)
    _add_texts(folder, targets[0], pythons)
    return [*lacking.values(), *warnings, *contents.add_images(folder, given, say)]
