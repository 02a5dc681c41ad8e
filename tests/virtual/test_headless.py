import json
import subprocess
import sys

from PIL import Image

from larpbadge.virtual.device import VirtualBadge
from tests.virtual.programs import start_menu


def virtual(folder, lines, *options):
    command = [sys.executable, "-m", "larpbadge", "virtual", str(folder), "--headless", *options]
    return subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", timeout=60)


def test_each_line_gets_one_answer(tmp_path):
    with VirtualBadge(tmp_path, "devkit-oled") as badge:
        start_menu(badge, "Бой", "Раны", "Линия")
    picture = tmp_path / "the screen.png"
    good = ["press a", "choose линия", "hold a", "wait 0.5", "cut 3", f"screen {picture}"]
    bad = ["", "dance", "press", "press x", "wait -1", "wait nan", "cut 1.5", "choose Нет"]
    bad += ["power", f"screen {tmp_path}/no/such.png"]
    done = virtual(tmp_path, "\n".join([*good, *bad, "power off", "power on"]), "--seed", "1")

    first, *answers, off, on = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert first["port"].startswith("rfc2217://127.0.0.1:")
    assert [(answer["screen"], answer["presses"]) for answer in answers[:3]] == [
        (["Раны"], 1),
        (["Линия"], 3),
        (["Бой"], 4),
    ]
    assert ["error" in answer for answer in answers] == [False] * len(good) + [True] * len(bad)
    assert Image.open(picture).size == (128, 64)
    assert (off["power"], off["lit"], off["screen"]) == (False, False, [])
    assert (on["power"], on["lit"], on["screen"], on["crashes"]) == (True, True, ["Бой"], 0)


def test_an_unknown_board_is_refused_before_the_folder_is_made(tmp_path):
    done = virtual(tmp_path / "new", "", "--board", "toaster")
    assert done.returncode == 1
    assert "t-display" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "new").exists()


def test_several_badges_share_time_and_each_answers_its_own_lines(tmp_path, stage):
    for number, name in enumerate(("Anna", "Boris"), 1):
        with VirtualBadge(tmp_path / str(number), powered=False) as badge:
            badge.restore(stage.image(name, "t-display", stage.game()), on=False)
    lines = ["1 screen", "2  press a", "1 wait 15", "2 screen", "3 power off", "1 screen"]
    bad = ["press a", "0 press a", "4 press a", "", "2", "2 dance"]
    done = virtual(tmp_path, "\n".join(lines + bad), "--badges", "3")

    first, *answers = map(json.loads, done.stdout.splitlines())
    anna, boris, _, later, blank, still_on = answers[: len(lines)]
    assert (done.returncode, done.stderr) == (0, "")
    assert len(set(first["ports"])) == 3
    assert (anna["badge"], anna["screen"][0], anna["presses"]) == (1, "Anna", 0)
    assert (boris["badge"], boris["screen"][0], boris["presses"]) == (2, "Boris", 1)
    assert not later["lit"], "the first badge's wait passed for the second too"
    assert (blank["power"], still_on["power"]) == (False, True)
    assert ["error" in answer for answer in answers] == [False] * len(lines) + [True] * len(bad)


def test_a_number_of_badges_past_the_limit_is_refused(tmp_path):
    for count in ("0", "65"):
        done = virtual(tmp_path / "new", "", "--badges", count)
        assert done.returncode == 1 and "from 1 to 64" in done.stderr
    assert not (tmp_path / "new").exists()
