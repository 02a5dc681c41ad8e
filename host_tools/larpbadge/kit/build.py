"""Puts a kit together: wheels, images, the installer, launchers, notes and manuals."""

import json
import shutil
import tempfile
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from string import Template

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.kit import manuals
from larpbadge.kit.targets import Target
from larpbadge.kit.wheels import Unavailable, Wheelhouse
from larpbadge.language import _
from larpbadge.usb.flash import images

FORMAT = 1

_FILES = Path(__file__).parent / "files"
_LAUNCHERS = ("install", "console", "flash", "desk", "print", "report")

Say = Callable[[str], None]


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


def _gather(targets: Sequence[Target], scratch: Path, say: Say) -> tuple[set[Path], dict[str, str]]:
    """The wheels, and what each Python that cannot be served lacks."""
    (scratch / "wheels").mkdir()
    wheelhouse = Wheelhouse(scratch / "wheels", scratch)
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


def _add_images(folder: Path, given: Sequence[images.Image], say: Say) -> list[str]:
    folder.mkdir(exist_ok=True)
    warnings = []
    for chip in images.BUILDS:
        try:
            image = next((i for i in given if i.chip == chip), None) or images.official(chip, say)
        except Refusal:
            if not images.look_in(folder.glob("*.bin"), chip):
                name, url = images.title(chip), images.address(chip)
                warnings.append(
                    _(
                        "MicroPython for the {name} could not be downloaded, so this kit CANNOT "
                        "prepare new boards with that chip. Save {url} into {folder}."
                    ).format(name=name, url=url, folder=folder)
                )
            continue
        name = f"{images.BUILDS[chip].name}-v{image.version or 'unknown'}.bin"
        write_atomically(folder / name, image.path.read_bytes())
        warnings += filter(None, [images.version_warning(image)])
    return warnings


def _add_texts(folder: Path, target: Target, pythons: list[str]) -> None:
    suffix = ".bat" if target.is_windows else ".sh"
    if target.environment["sys_platform"] == "darwin":
        suffix = ".command"  # which the Finder opens with a double click

    def fill(source: str, name: str, encoding: str = "ascii", **values: str) -> Path:
        text = Template((_FILES / source).read_text(encoding="utf-8")).safe_substitute(values)
        newline = "\r\n" if target.is_windows else "\n"
        (folder / name).write_text(text, encoding=encoding, newline=newline)
        return folder / name

    script = "launcher.bat" if target.is_windows else "launcher.sh"
    for action in _LAUNCHERS:
        fill(script, action + suffix, action=action, pythons=" ".join(pythons[::-1])).chmod(0o755)
    for note in _FILES.glob("README.*.txt"):
        fill(note.name, note.name, "utf-8-sig", pythons=", ".join(pythons), suffix=suffix)
    shutil.copyfile(_FILES / "start.py", folder / "start.py")


def build(
    folder: Path, targets: Sequence[Target], image_files: Sequence[Path], say: Say
) -> list[str]:
    """Make the kit, and return warnings about what it lacks."""
    given = [images.read(file) for file in image_files]
    _require_room(folder)
    with tempfile.TemporaryDirectory() as scratch:
        wheels, lacking = _gather(targets, Path(scratch), say)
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
    manuals.write(folder / "manuals")
    return [*lacking.values(), *_add_images(folder / images.KIT_FOLDER, given, say)]
