import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from larpbadge.browser import runtime
from larpbadge.cli.main import main
from larpbadge.errors import Refusal
from larpbadge.kit.wheels import Unavailable, Wheelhouse
from larpbadge.usb.flash.images import BUILDS
from tests.flash.images import image

# pip's own resolver, made to judge markers as Windows would.
PIP_ON_WINDOWS = """
import sys
from pip._internal.cli.main import main
from pip._vendor.packaging import markers
python, here = sys.argv.pop(1), markers.default_environment()
markers.default_environment = lambda: dict(
    here, os_name="nt", sys_platform="win32", platform_system="Windows",
    platform_machine="AMD64", python_version=python, python_full_version=python + ".0")
sys.exit(main([*sys.argv[1:], "--python-version", python]))
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def offline():
    return {**os.environ, "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}


@pytest.fixture
def kit(tmp_path, monkeypatch):
    """Runs the command with no packages to gather, and none at all for Python 3.15."""

    def gather(self, target):
        if target.python == "3.15":
            raise Unavailable("pillow")
        return set()

    monkeypatch.setattr(Wheelhouse, "gather", gather)
    return lambda *more: main(["kit", str(tmp_path / "kit"), "--language", "en", *more])


def test_a_windows_kit_has_launchers_notes_manuals_and_images(kit, served, tmp_path, capsys):
    served[BUILDS["esp32"].file] = image("esp32")
    (tmp_path / "mine.bin").write_bytes(image("esp32c3"))
    assert kit("--image", str(tmp_path / "mine.bin")) == 0
    folder = tmp_path / "kit"
    packed = {file.read_bytes() for file in (folder / "micropython").iterdir()}
    assert packed == {image("esp32"), image("esp32c3")}
    launcher = (folder / "desk.bat").read_bytes()
    assert b"(3.14 3.13 3.12 3.11)" in launcher and b'start.py" desk %*\r\n' in launcher
    for language in ("en", "ru"):
        note = (folder / f"README.{language}.txt").read_text(encoding="utf-8-sig")
        assert "3.11, 3.12, 3.13, 3.14." in note and "CH9102" in note and "$" not in note
        manual = (folder / f"manuals/masters-manual.{language}.html").read_text(encoding="utf-8")
        links = re.findall(r'href="([^":#]+)["#]', manual)
        assert links and all((folder / "manuals" / link).is_file() for link in links)
    assert capsys.readouterr().err.splitlines() == [
        "WARNING: Python 3.15 is left out: there is no wheel of pillow for it."
    ]


def test_with_no_npm_a_kit_is_made_without_the_browser_badge(kit, monkeypatch, capsys):
    def no_npm():
        raise Refusal("Install Node.js.")

    monkeypatch.setattr(runtime, "folder", no_npm)
    assert kit("--python", "3.12") == 0
    assert "cannot show a badge in a browser. Install Node.js." in capsys.readouterr().err


def test_images_that_cannot_be_fetched_draw_a_warning(kit, capsys):
    assert kit("--python", "3.12") == 0
    assert capsys.readouterr().err.count("CANNOT prepare new boards") == 2


def test_no_kit_is_made_that_no_python_can_install(kit, tmp_path, capsys):
    assert kit("--python", "3.15") == 1
    assert "no wheel of pillow" in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()


def test_a_kit_is_remade_around_the_game_kept_in_it(kit, tmp_path):
    assert kit() == 0
    (tmp_path / "kit/wheels/old-1-py3-none-any.whl").touch()
    assert main(["new", str(tmp_path / "kit/game")]) == 0
    assert kit() == 0
    assert (tmp_path / "kit/game/game.toml").exists()
    assert not list((tmp_path / "kit/wheels").iterdir())


@pytest.mark.parametrize("name", ["thesis.doc", "kit.json"])
def test_somebody_elses_folder_or_a_newer_kit_is_left_alone(name, kit, tmp_path, capsys):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / name).write_bytes(b'{"format": 2}')
    assert kit() == 1
    assert "Name a new or an empty folder" in capsys.readouterr().err
    assert os.listdir(tmp_path / "kit") == [name]


def test_the_installer_names_the_system_that_its_kit_is_for(kit, tmp_path):
    kit()
    done = subprocess.run([sys.executable, tmp_path / "kit/start.py"], capture_output=True)
    assert done.returncode == 1 and b"another system (win32)" in done.stdout


def install(tmp_path, served):
    served.update({build.file: image(chip) for chip, build in BUILDS.items()})
    run(
        sys.executable,
        "-m",
        "larpbadge",
        "kit",
        tmp_path / "made",
        "--platform",
        "this",
        env=offline(),
    )
    served.clear()
    shutil.rmtree(tmp_path / "cache")
    folder = (tmp_path / "made").rename(tmp_path / "Рабочий стол")
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    run(next(folder.glob("install.*")), env={**offline(), "PATH": path})
    return folder


@pytest.mark.soak
def test_a_kit_for_this_computer_installs_and_runs_with_no_index(tmp_path, served):
    folder = install(tmp_path, served)
    tool = folder / "program/bin/larpbadge"
    run(tool, "new", "игра", cwd=folder)
    assert json.loads(run(tool, "check", "игра", "--json", cwd=folder))["characters"]
    no_npm = {"PATH": "", "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "empty")}
    run(tool, "practice", "игра", cwd=folder, env=no_npm)
    assert not (tmp_path / "empty").exists(), "nothing was left to download or to compile"
    inside = (
        "import esptool, mpy_cross; from larpbadge import boards;"
        "from larpbadge.usb.flash import images;"
        "print(boards.__file__, images.official('esp32', print).path, sep='\\n');"
        "boards.load_board('t-display'); assert mpy_cross.run('--version').wait() == 0"
    )
    code, picked, *_ = run(folder / "program/bin/python", "-uc", inside).splitlines()
    assert code.startswith(str(folder / "program"))
    assert picked.startswith(str(folder / "micropython"))

    launcher = [sys.executable, folder / "start.py", "desk", "--no-browser"]
    with subprocess.Popen(launcher, stdout=subprocess.PIPE, start_new_session=True) as desk:
        first = desk.stdout.readline()
        os.killpg(desk.pid, signal.SIGINT)
    assert b"http://127.0.0.1:" in first and desk.returncode == 0


@pytest.mark.soak
def test_a_tool_with_no_checkout_makes_a_windows_kit_that_resolves(tmp_path, served):
    tool = install(tmp_path, served) / "program/bin/larpbadge"
    run(tool, "kit", tmp_path / "windows")
    pythons = json.loads((tmp_path / "windows/kit.json").read_bytes())["pythons"]
    assert {"3.11", "3.12", "3.13", "3.14"} <= set(pythons)
    wheels = tmp_path / "windows/wheels"
    for python in pythons:
        run(
            *(sys.executable, "-c", PIP_ON_WINDOWS, python, "download", "larpbadge"),
            *("--platform=win_amd64", "--only-binary=:all:", f"--find-links={wheels}"),
            f"--dest={tmp_path / 'resolved'}",
            env=offline(),
        )
    assert sorted(os.listdir(tmp_path / "resolved")) == sorted(os.listdir(wheels))
