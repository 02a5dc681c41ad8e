"""Gathers every wheel that larpbadge needs on another computer.

`pip download --platform` judges markers by the computer it runs on: on Linux it would leave out
what only Windows needs. So the requirements are walked here, and pip fetches single files.
"""

import importlib.metadata
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from importlib.metadata import Distribution, PackageNotFoundError, PathDistribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename

from larpbadge.errors import Refusal
from larpbadge.kit import repack
from larpbadge.kit.targets import Target
from larpbadge.language import _

_OWN = "larpbadge"
_OFFLINE = r"Connection|ConnectTimeout|ProxyError|SSLError|ReadTimeout"


class Unavailable(Exception):
    """These requirements have no wheel for the target."""


def _described(wheel: Path) -> Distribution:
    root = zipfile.Path(wheel)
    return PathDistribution(next(p for p in root.iterdir() if p.name.endswith(".dist-info")))


def _installed(name: str) -> Distribution | None:
    try:
        return importlib.metadata.distribution(name)
    except PackageNotFoundError:
        return None


def _suits(package: Distribution, wanted: Requirement, target: Target) -> bool:
    pythons = SpecifierSet("".join(package.metadata.get_all("Requires-Python", [])))
    return pythons.contains(f"{target.python}.99") and wanted.specifier.contains(
        package.version, prereleases=True
    )


def _needs(package: Distribution, extras: set[str], target: Target) -> Iterator[Requirement]:
    for line in package.requires or ():
        need = Requirement(line)
        worlds = ({**target.environment, "extra": extra} for extra in ("", *extras))
        if need.marker is None or any(map(need.marker.evaluate, worlds)):
            yield need


class Wheelhouse:
    """A folder of wheels, in the versions that run on this computer wherever those exist."""

    def __init__(self, folder: Path, scratch: Path, added: Mapping[str, Path] = {}) -> None:
        """`added` are files for larpbadge's own wheel, by their place in it."""
        folder.mkdir(exist_ok=True)
        self._folder = folder
        self._added = added
        self._scratch = scratch

    def gather(self, target: Target, root: str = _OWN) -> set[Path]:
        """Add what the target lacks, and return all the wheels that it will use."""
        wanted = {root: Requirement(root)}
        while True:
            before = {name: str(need) for name, need in wanted.items()}
            found = {name: self._at_hand(need, target) for name, need in wanted.items()}
            wheels = {name: wheel for name, wheel in found.items() if wheel}
            for name, wheel in wheels.items():
                for need in list(_needs(_described(wheel), wanted[name].extras, target)):
                    key = canonicalize_name(need.name)
                    merged = wanted.setdefault(key, Requirement(key))
                    merged.specifier = SpecifierSet(
                        ",".join(sorted({*map(str, merged.specifier), *map(str, need.specifier)}))
                    )
                    merged.extras |= need.extras
            if before != {name: str(need) for name, need in wanted.items()}:
                continue
            if len(wheels) == len(wanted):
                return set(wheels.values())
            self._fetch([need for name, need in wanted.items() if name not in wheels], target)

    def _at_hand(self, need: Requirement, target: Target) -> Path | None:
        for wheel in sorted(self._folder.glob("*.whl")):
            name, _, _, tags = parse_wheel_filename(wheel.name)
            fits = name == need.name and tags & target.wheel_tags
            if fits and _suits(_described(wheel), need, target):
                return wheel
        package = _installed(need.name)
        if package and repack.tags(package) & target.wheel_tags and _suits(package, need, target):
            return repack.repack(package, self._folder, self._added if need.name == _OWN else {})
        return None

    def _fetch(self, needs: list[Requirement], target: Target) -> None:
        def ranged(need: Requirement) -> str:
            return f"{need.name}{need.specifier}"

        def pinned(need: Requirement) -> str:
            package = _installed(need.name)
            same = package and _suits(package, need, target)
            return f"{need.name}=={package.version}" if package and same else ranged(need)

        if not self._download(list(map(pinned, needs)), target):
            for need in needs:
                choices = dict.fromkeys((pinned(need), ranged(need)))
                if not any(self._download([choice], target) for choice in choices):
                    raise Unavailable(ranged(need))
        if lacking := [ranged(need) for need in needs if not self._at_hand(need, target)]:
            raise Unavailable(", ".join(lacking))

    def _download(self, requirements: list[str], target: Target) -> bool:
        done = self._pip("download", target, f"--dest={self._folder}", *requirements)
        if not done.returncode:
            return True
        if "No matching distribution" in done.stderr and not re.search(_OFFLINE, done.stderr):
            return False
        said = done.stderr.strip().rpartition("\n")[2]
        raise Refusal(
            _("The packages could not be downloaded. Making a kit needs the internet.")
            + f"\n(pip: {said})"
        )

    def install(self, wheels: Iterable[Path], target: Target, folder: Path) -> None:
        """Unpack these wheels into the site-packages of the target's Python."""
        # By name: given a path, pip would record it in the package.
        pins = ["{}=={}".format(*parse_wheel_filename(wheel.name)) for wheel in wheels]
        options = ["--no-index", "--no-compile", f"--find-links={self._folder}"]
        done = self._pip("install", target, *options, f"--target={folder}", *pins)
        if done.returncode:
            raise RuntimeError(done.stderr)
        shutil.rmtree(folder / "bin")  # launchers for this computer's Python

    def _pip(self, verb: str, target: Target, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [
                *(self._python, "-m", "pip", verb, "--no-deps", "--only-binary=:all:"),
                *("--disable-pip-version-check", "--no-input", "--retries=2"),
                *("--implementation=cp", f"--python-version={target.python}"),
                *(f"--platform={platform}" for platform in target.wheel_platforms),
                *arguments,
            ],
            capture_output=True,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            errors="replace",
        )

    @cached_property
    def _python(self) -> str:
        """A Python that has pip. What pipx and uv install has none."""
        if importlib.util.find_spec("pip"):
            return sys.executable
        folder = tempfile.mkdtemp(dir=self._scratch)
        builder = venv.EnvBuilder(with_pip=True, symlinks=os.name != "nt")
        builder.create(folder)
        return str(builder.ensure_directories(folder).env_exe)
