"""What a kit and the Windows download both hold, so that nothing is fetched or built at a game."""

from collections.abc import Callable, Sequence
from pathlib import Path
from string import Template

from larpbadge import bundle
from larpbadge.browser import runtime
from larpbadge.build import firmware, folders
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.kit import manuals
from larpbadge.language import _
from larpbadge.usb.flash import images

FILES = Path(__file__).parent / "files"

Say = Callable[[str], None]


def compiled_firmware(scratch: Path) -> dict[str, Path]:
    """By its place in the tool's own wheel."""
    path = scratch / firmware.cache_name(firmware.sources())
    path.write_bytes(folders.zipped(firmware.build().files))
    return {f"larpbadge/bundled/{bundle.COMPILED.name}/{path.name}": path}


def webassembly() -> dict[str, Path]:
    """By their places in the tool's own wheel. Raises Refusal if they cannot be had."""
    place, folder = f"larpbadge/bundled/{bundle.WEBASSEMBLY.name}", runtime.folder()
    return {f"{place}/{name}": folder / name for name in (runtime.SCRIPT, runtime.WASM)}


def write_text(source: str, path: Path, windows: bool, encoding: str, **values: str) -> None:
    """One of `files/`, with its ${names} filled in."""
    text = Template((FILES / source).read_text(encoding="utf-8")).safe_substitute(values)
    path.write_text(text, encoding=encoding, newline="\r\n" if windows else "\n")


def add_notes(folder: Path, kind: str, windows: bool, **values: str) -> None:
    """A README in each language, with the advice on drivers, and the manuals."""
    for note in FILES.glob(f"{kind}.*.txt"):
        ending = note.name.removeprefix(kind)
        drivers = (FILES / f"drivers{ending}").read_text(encoding="utf-8").rstrip()
        readme = folder / f"README{ending}"
        write_text(note.name, readme, windows, "utf-8-sig", drivers=drivers, **values)
    manuals.write(folder / "manuals")


def add_images(kit: Path, given: Sequence[images.Image], say: Say) -> list[str]:
    """Returns warnings about those that are missing."""
    folder = kit / images.KIT_FOLDER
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
