"""The Windows download under Wine. `make wine` runs this, and `make test` does not."""

import json
import re
import shutil
import subprocess

import pytest

from larpbadge.game.folder import create_game
from larpbadge.usb.flash import images
from larpbadge.virtual.device import VirtualBadge
from scripts.dist import ZIP
from tests.browser.phone import Phone, stop_the_clock
from tests.cases.examples import EXAMPLES
from tests.flash.images import image
from tests.flash.rom import Rom
from tests.kit.wine import USER, Laptop
from tests.page.conftest import browser, page  # noqa: F401
from tests.page.walk import TITLE, walk

# ruff: noqa: F811

PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|crypt32|gdi32|iphlpapi|kernel32|msvcrt|ntdll"
    r"|ole32|oleaut32|propsys|psapi|rpcrt4|shell32|user32|userenv|version|winmm|ws2_32)\.dll"
)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    return Laptop(tmp_path_factory.mktemp("laptop"), ZIP)


def test_from_no_game_to_a_report_and_a_new_version_finds_the_game(laptop, page, tmp_path):
    for compiler in laptop.folder.rglob("mpy-cross*.exe"):
        compiler.rename(compiler.with_suffix(".gone"))  # the firmware must come compiled
    with (
        VirtualBadge(tmp_path / "1", seed=1) as one,
        VirtualBadge(tmp_path / "2", seed=2) as two,
        laptop.serving("desk", "--no-browser", "--port", one.port, "--port", two.port) as url,
    ):
        walk(page, url, [one, two], tmp_path)
    assert (laptop.profile / "Documents" / "larpbadge" / TITLE / "game.toml").exists()

    shutil.rmtree(laptop.folder)
    shutil.unpack_archive(ZIP, laptop.folder.parent)
    with laptop.serving() as url:  # a double click
        page.goto(url)
        assert TITLE in page.locator("body").inner_text()


def test_piped_output_keeps_its_cyrillic(laptop):
    assert "Моя игра" in laptop.larpbadge("new", "Моя игра", "--language", "ru", "--rules", "own")
    assert "Грач" in laptop.larpbadge("check", "Моя игра")
    assert "Хиты 1" in laptop.larpbadge("try", "Моя игра", typed="0:00 В меня попали\n")
    assert "Нет такой" in laptop.larpbadge("check", "Нет такой", status=1)


def test_the_demo_runs_in_the_browser(laptop, page):
    stop_the_clock(page)
    with laptop.serving("demo", "--no-browser") as url:
        page.goto(url)
        assert "Rook" in Phone(page, page.main_frame.child_frames[0]).text


def test_a_games_folder_dropped_on_the_launcher_is_opened(laptop, page):
    create_game(laptop.profile / "Игра & (флешка)", title="Привезённая")
    with laptop.serving(rf"C:\users\{USER}\Игра & (флешка)") as url:
        page.goto(url)
        assert "Привезённая" in page.locator("body").inner_text()


def test_rule_cases_run_in_a_second_python(laptop):
    cases = "".join(json.dumps(case) + "\n" for case in EXAMPLES.values())
    (laptop.folder / "случаи.jsonl").write_text(cases, encoding="utf-8")
    assert f"{len(EXAMPLES)} of {len(EXAMPLES)}" in laptop.larpbadge("cases", "случаи.jsonl")


def test_a_board_is_flashed_with_the_image_beside_the_program(laptop):
    folder = laptop.folder / "micropython"
    if not images.look_in(folder.glob("*.bin"), "esp32c3"):  # it could not be downloaded
        (folder / "образ.bin").write_bytes(image("esp32c3"))
    with Rom("esp32c3") as rom:
        laptop.larpbadge("flash", "--port", rom.port, "--board", "c3-supermini", status=1)
    # The model of the loader cannot start MicroPython, so the command ends there.
    assert rom.flash.startswith(images.look_in(folder.glob("*.bin"), "esp32c3").path.read_bytes())


def test_a_click_inside_the_zip_says_to_unpack_it(laptop):
    alone = laptop.profile / "Temp1_larpbadge-windows.zip"
    alone.mkdir()
    shutil.copy(laptop.folder / "larpbadge.bat", alone)
    assert "Extract All" in laptop.larpbadge(cwd=alone, status=1, typed="\n")


def test_it_brings_every_library_that_windows_lacks(laptop):
    """Wine has its own copy of the Visual C++ runtime, so it would run without."""
    files = [path for path in laptop.folder.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    headers = subprocess.run(["objdump", "-p", *files], capture_output=True, check=True).stdout
    needed = set(re.findall(r"dll name: (\S+)", headers.decode(errors="replace").lower()))
    brought = {path.name.lower() for path in files}
    assert "vcruntime140.dll" in needed
    assert {name for name in needed - brought if not PART_OF_WINDOWS.fullmatch(name)} == set()
