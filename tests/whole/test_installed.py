"""The tool outside the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from larpbadge.virtual.interpreter import micropython
from tests.whole.outside import Tool

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = {
    "host_tools/larpbadge": "larpbadge",
    "firmware/badge": "badge",
    "boards": "larpbadge/bundled/boards",
    "docs": "larpbadge/bundled/docs",
}
KINDS = ".py .po .toml .bin .txt .md .png .svg .html .css .js .bat .sh"


def run(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
    return next(folder.glob("*.whl"))


def install(folder, *what):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", *what)


def checks_in_and_plays(venv, folder):
    """On a computer with an empty cache and no Node.js."""
    (venv / "bin" / "micropython").symlink_to(micropython())
    bare = f"PATH={venv / 'bin'}", f"XDG_CACHE_HOME={folder / 'cache'}", f"HOME={folder}"
    tool = Tool(folder, "env", *bare, venv / "bin" / "larpbadge")
    where = "import badge, larpbadge.bundle as b; print(badge.__file__); print(b.BOARDS)"
    for path in run(venv / "bin" / "python", "-c", where, cwd=folder).splitlines():
        assert Path(path).resolve().is_relative_to(venv.resolve())
    tool.new_game()
    with tool.virtual() as badge:
        tool.check_in(badge)
        badge.open_cell()
        badge.do("choose Dice duel", "choose Classic", "choose I start", "choose Throw")
        assert len(badge.dice) == 5
    assert "Install Node.js" in tool.run("practice", "game", code=1).stderr


def test_the_wheel_holds_the_sources_and_nothing_else(wheel):
    expected = {f"larpbadge/bundled/firmware/{path.name}" for path in ROOT.glob("firmware/*.py")}
    for source, target in SHIPPED.items():
        for path in (ROOT / source).rglob("*"):
            if path.suffix in KINDS.split():
                expected.add(f"{target}/{path.relative_to(ROOT / source).as_posix()}")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_from_a_wheel_with_borrowed_dependencies(wheel, tmp_path):
    venv = tmp_path / "venv"
    install(venv, "--no-deps", "--no-index", "--no-compile", wheel)
    packages = next(venv.glob("lib/*/site-packages"))
    ours = [folder for folder in sys.path if folder.endswith("site-packages")]
    (packages / "borrowed.pth").write_text("\n".join(ours), encoding="utf-8")
    checks_in_and_plays(venv, tmp_path / "work")


@pytest.mark.soak
def test_from_a_wheel_in_a_clean_environment(wheel, tmp_path):
    install(tmp_path / "venv", wheel)
    checks_in_and_plays(tmp_path / "venv", tmp_path / "work")


@pytest.mark.soak
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this copy is not a git repository")
def test_from_a_git_url_in_a_clean_environment(tmp_path):
    install(tmp_path / "venv", "git+" + ROOT.as_uri())
    checks_in_and_plays(tmp_path / "venv", tmp_path / "work")
