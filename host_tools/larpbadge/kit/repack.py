"""Turns an installed package back into a wheel.

This is how a kit gets larpbadge itself, which may have come from a wheel, from git or from a
checkout, and the packages that publish no wheel, as esptool does not.
"""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Mapping
from importlib.metadata import Distribution
from pathlib import Path

from packaging.tags import Tag, parse_tag
from packaging.utils import canonicalize_name

import larpbadge
from larpbadge import bundle

_INSTALLERS_NOTES = {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}


def tags(package: Distribution) -> set[Tag]:
    """Where the installed files run; nowhere, if they did not come from a wheel."""
    if not package.read_text("RECORD"):
        return set()
    lines = (package.read_text("WHEEL") or "").splitlines()
    return {tag for line in lines if line.startswith("Tag:") for tag in parse_tag(line[4:].strip())}


def _tree(folder: Path, place: str) -> dict[str, Path]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {f"{place}/{file.relative_to(folder).as_posix()}": file for file in files}


def _own_files() -> dict[str, Path]:
    """A checkout's installation records none of these, so they are taken where they run."""
    return {
        **_tree(Path(larpbadge.__file__).parent, "larpbadge"),
        **_tree(bundle.FIRMWARE, "badge"),
        **_tree(bundle.BOARDS, "larpbadge/bundled/boards"),
        **_tree(bundle.DOCS, "larpbadge/bundled/docs"),
        **{f"larpbadge/bundled/firmware/{f.name}": f for f in bundle.LOADER.glob("*.py")},
    }


def _contents(package: Distribution) -> dict[str, Path]:
    files = {
        file.as_posix(): Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0] != ".."  # launchers, which pip writes afresh for the other computer
        and not (file.parts[0].endswith(".dist-info") and file.name in _INSTALLERS_NOTES)
    }
    if package.name == "larpbadge":
        files = _own_files() | {name: f for name, f in files.items() if ".dist-info/" in name}
    return {name: file for name, file in files.items() if "__pycache__" not in name}


def repack(package: Distribution, folder: Path, added: Mapping[str, Path] = {}) -> Path:
    parts = zip(*((t.interpreter, t.abi, t.platform) for t in tags(package)), strict=True)
    tag = "-".join(".".join(sorted(set(part))) for part in parts)
    stem = canonicalize_name(package.name).replace("-", "_")
    path = folder / f"{stem}-{package.version}-{tag}.whl"
    contents = {**_contents(package), **added}
    about = next(n for n in contents if n.count("/") == 1 and n.endswith(".dist-info/WHEEL"))
    record_name = about.removesuffix("WHEEL") + "RECORD"
    record = io.StringIO()
    rows = csv.writer(record, lineterminator="\n")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, file in sorted(contents.items()):
            data = file.read_bytes()
            entry = zipfile.ZipInfo.from_file(file, name, strict_timestamps=False)
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=1)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=")
            rows.writerow([name, f"sha256={digest.decode()}", len(data)])
        rows.writerow([record_name, "", ""])
        wheel.writestr(record_name, record.getvalue())
    return path
