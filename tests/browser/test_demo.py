"""The demo on a computer with no MicroPython of its own."""

import pytest

from larpbadge.cli import demo as command
from larpbadge.cli.main import main
from larpbadge.errors import Refusal
from scripts.demo_picture import demo
from tests.browser.phone import Phone


def crowd(tab, *options):
    tab.set_viewport_size({"width": 1366, "height": 768})
    with demo("--in-browser", *options) as address:
        tab.goto(address)
        return [Phone(tab, frame) for frame in tab.main_frame.child_frames]


@pytest.mark.soak
def test_the_code_above_the_masters_badge_unlocks_it_and_it_opens_a_players_menu(tab):
    rook, master = crowd(tab, "--badges", "1", "--master")
    names = tab.locator("h2").all_inner_texts()
    assert names[0] == "Rook"
    master.choose("Unlock", *names[1].removeprefix("Master, code "))
    master.choose("Pause everyone")
    rook.wake()
    master.wait(6)
    assert "Answered: 1" in master.text and rook.events("pause")
    master.choose("Done", "Resume everyone")
    rook.wake()
    master.wait(6)
    master.choose("Done", "Open a menu")
    rook.choose("More", "Master")
    master.wait(2)
    master.choose("Open the menu")
    master.wait(2)
    assert "Void an action" in rook.text
    master.wait(4)
    assert "Up to date. Journal copied." in master.text and "Time not set" not in master.text


@pytest.mark.soak
def test_a_crowd_fights_as_a_group(tab):
    rook, *others = everyone = crowd(tab, "--badges", "3")
    for player in everyone:
        player.choose("Fight", "By radio", "Group fight")
    rook.choose("I lead")
    rook.wait(2)
    for player in others:
        player.choose("Against Rook")
    rook.wait(2)
    rook.choose("Begin")
    for _ in range(15):
        rook.wait(0.5)
        for player in everyone:
            if not player.events("fight") and player.look().focus != "Go on by hand":
                player.accept()
    ends = [end for player in everyone for end in player.events("fight")]
    assert [end["opponent"] for end in ends] == [[2, 3], [1], [1]]
    assert len({end["pair"] for end in ends}) == 1


def test_more_badges_than_characters_are_refused(capsys):
    assert main(["demo", "--badges", "7"]) == 1
    assert "from 1 to 6" in capsys.readouterr().err


def test_the_demo_turns_to_the_browser_by_itself(monkeypatch, capsys, webassembly):
    def no_micropython():
        raise Refusal("none here")

    def ctrl_c(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(command.interpreter, "micropython", no_micropython)
    monkeypatch.setattr(command.server.time, "sleep", ctrl_c)
    monkeypatch.setattr(command.server.signal, "signal", lambda *_: None)
    assert main(["demo", "--no-browser"]) == 0
    assert "inside the browser" in capsys.readouterr().out
