"""The demo on a computer with no MicroPython of its own."""

from larpbadge.cli import demo as command
from larpbadge.cli.main import main
from larpbadge.errors import Refusal
from scripts.demo_picture import demo
from tests.browser.phone import Phone


def test_the_badges_run_in_the_browser_and_hear_each_other(tab):
    tab.set_viewport_size({"width": 1600, "height": 800})
    with demo("--in-browser", "--master") as address:
        tab.goto(address)
        rook, valmont, master = (Phone(tab, frame) for frame in tab.main_frame.child_frames)
    assert tab.locator("h2").all_inner_texts() == ["Rook", "Captain Valmont", "Master's badge"]
    assert master.look().lit
    for player in (rook, valmont):
        player.choose("Fight", "By radio", "One on one")
    for _ in range(10):
        rook.wait(0.2)
        valmont.wait(0.2)
    assert "Compare" in rook.text and rook.text == valmont.text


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
