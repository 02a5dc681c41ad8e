"""Choosing wheels for another computer, with the real pip and a shelf of tiny packages."""

import os
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from larpbadge.kit.repack import repack
from larpbadge.kit.targets import Target
from larpbadge.kit.wheels import Unavailable, Wheelhouse


def make_wheel(folder, name, *requires, tag="py3-none-any", version="1"):
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    about += "".join(f"Requires-Dist: {line}\n" for line in requires)
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        wheel.writestr(f"{name}-{version}.dist-info/METADATA", about)
        wheel.writestr(f"{name}-{version}.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")


@pytest.fixture
def house(tmp_path, monkeypatch):
    shelf, folder = tmp_path / "shelf", tmp_path / "wheels"
    shelf.mkdir()
    folder.mkdir()
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", shelf.as_uri())
    make_wheel(
        folder, "top", "middle[fast]", "unix; sys_platform != 'win32'", "esptool<1; extra == 'no'"
    )
    make_wheel(folder, "middle", "paint<2; os_name == 'nt'", "native; extra == 'fast'", "mdurl")
    make_wheel(shelf, "paint")
    make_wheel(shelf, "paint", version="2")
    make_wheel(shelf, "native", tag="cp312-cp312-win_amd64")
    make_wheel(shelf, "native", tag="cp312-cp312-manylinux2014_x86_64")
    return Wheelhouse(folder, tmp_path)


def test_markers_extras_and_tags_are_judged_for_the_other_computer(house):
    assert {wheel.name for wheel in house.gather(Target("windows", "3.12"), "top")} == {
        "top-1-py3-none-any.whl",
        "middle-1-py3-none-any.whl",
        "paint-1-py3-none-any.whl",
        "native-1-cp312-cp312-win_amd64.whl",
        f"mdurl-{distribution('mdurl').version}-py3-none-any.whl",  # not on the shelf: repacked
    }


def test_a_package_with_no_wheel_for_that_python_is_named(house):
    with pytest.raises(Unavailable, match="native"):
        house.gather(Target("windows", "3.13"), "top")


def test_our_own_wheel_holds_what_the_build_puts_in_it(tmp_path):
    (tmp_path / "built").mkdir()
    builder = WheelBuilder(str(Path(__file__).parents[2]))
    built = next(builder.build(directory=str(tmp_path / "built"), versions=["standard"]))
    repacked = repack(distribution("larpbadge"), tmp_path)
    assert repacked.name == Path(built).name
    with zipfile.ZipFile(built) as theirs, zipfile.ZipFile(repacked) as ours:
        assert sorted(ours.namelist()) == sorted(theirs.namelist())
