"""A rule set and a language are added as new files alone, to a copy of the product."""

import os
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.extending import oodish
from tests.whole.outside import Tool, events

ROOT = Path(__file__).parents[2]
COIN = Path(__file__).with_name("coin")


@pytest.fixture
def tool(tmp_path, monkeypatch):
    copy = tmp_path / "product"
    for folder in ("firmware", "host_tools", "boards", "docs"):
        shutil.copytree(ROOT / folder, copy / folder)
    firmware, package = copy / "firmware" / "badge", copy / "host_tools" / "larpbadge"
    shutil.copytree(COIN / "badge", firmware / "games" / "coin")
    shutil.copytree(COIN / "host", package / "games" / "coin")
    oodish.teach_the_badge(firmware)
    oodish.teach_the_tool(package)
    monkeypatch.setenv("PYTHONPATH", f"{firmware.parent}{os.pathsep}{package.parent}")
    monkeypatch.delenv("LARPBADGE_LANGUAGE", raising=False)
    return Tool(tmp_path / "desk")


def test_a_new_rule_set_in_a_new_language_checks_in_plays_prints_and_reports(tool):
    tool.run("new", "game", "--rules", "coin", "--language", oodish.CODE)
    game = tool.folder / "game"
    settings = (game / "game.toml").read_text("utf-8-sig")
    assert "# One öf them is heads." in settings and "fighter" not in settings
    (game / "game.toml").write_text(settings.replace("coin_sides = 2", "coin_sides = 1"), "utf-8")
    (game / "roster.csv").write_text("name,lucky\nAda,nö\nBen,yes\n", "utf-8")

    with tool.virtual() as badge:
        tool.run("checkin", "game", "Ada", "--port", badge.port)
        menu = badge.do("screen")
        assert "Cöin" in menu and not {"Fight", "Duel"} & set(menu)
        assert "1 töss sö far" in badge.do("choose Cöin", "hold b")
        assert "2 tösses sö far (böth)" in " ".join(badge.do("hold b"))
        badge.do("power off", "power on")
        status = tool.status(badge)
        tool.run("pull", "game", "--port", badge.port)
    assert events(status, "toss", "heads") == [True, True]
    assert (status["state"], status["character"]["lucky"]) == ("light", False)

    tool.run("print", "game")
    [tokens] = game.rglob("tokens.pdf")
    assert "The cöin öf Ben" in PdfReader(tokens).pages[-1].extract_text()
    assert not list(game.rglob("cards.pdf"))

    tool.run("report", "game")
    [page] = game.rglob("*.html")
    assert page.read_text("utf-8").count("Tössed a cöin") >= 2
