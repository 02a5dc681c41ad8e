import os

import pytest

from larpbadge import language
from larpbadge.browser import badges, runtime, site
from larpbadge.errors import Refusal
from larpbadge.game.folder import create_game
from scripts.chromium import chromium
from tests.browser.phone import PHONE, Phone, stop_the_clock


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LARPBADGE_LANGUAGE", "en")
    language.use(None)


@pytest.fixture(scope="session")
def webassembly():
    """Without it a test is skipped, except in CI, where it fails."""
    try:
        return runtime.folder()
    except Refusal as refusal:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(refusal))


@pytest.fixture(scope="module")
def browser(webassembly):
    with chromium() as browser:
        yield browser


@pytest.fixture
def tab(browser):
    with browser.new_page(**PHONE) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        stop_the_clock(page)
        yield page
        assert not errors


@pytest.fixture
def game(tmp_path):
    return create_game(tmp_path / "Игра <b>", "both", "en")


@pytest.fixture
def phone(tab, game, tmp_path):
    """The practice badge, opened straight from its folder."""
    site.save(badges.practice(game), tmp_path / "страница")
    tab.goto((tmp_path / "страница" / "index.html").as_uri())
    return Phone(tab)
