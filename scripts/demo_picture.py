"""Photographs the demo and the practice badge for the docs: `python -m scripts.demo_picture`."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, expect

from larpbadge import bundle
from larpbadge.browser import badges, site
from larpbadge.game.folder import create_game
from scripts.chromium import chromium


@contextmanager
def demo(*options: str) -> Iterator[str]:
    """Runs `larpbadge demo` and gives its page's address."""
    command = [sys.executable, "-m", "larpbadge", "demo", "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            addresses = (re.search(r"http://\S+", line) for line in process.stdout or ())
            yield next(filter(None, addresses))[0]
        finally:
            process.terminate()


def photograph_phone(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        game = create_game(Path(scratch) / "Autumn game", "own")
        site.save(badges.practice(game), game.path / "practice")
        page = browser.new_page(viewport={"width": 360, "height": 560}, device_scale_factor=2)
        page.goto((game.path / "practice" / site.FIRST_PAGE).as_uri())
        expect(page.get_by_role("img")).to_have_accessible_name(re.compile("Hits"), timeout=60_000)
        page.screenshot(path=bundle.DOCS / "pictures" / "phone.png", scale="css")


def main() -> None:
    with chromium() as browser, demo("--language", "en", "--seed", "1") as address:
        page = browser.new_page(viewport={"width": 1200, "height": 800})
        page.goto(address)
        expect(page.locator("img").last).to_have_attribute("alt", re.compile("Fight"))
        page.keyboard.press("b")
        page.keyboard.press("b", delay=1200)
        for key in ("ArrowLeft",) * 2 + ("ArrowRight",) * 4:
            page.keyboard.press(key)
        expect(page.locator("img").last).to_have_attribute("alt", re.compile("Throw 1/3"))
        page.screenshot(path=bundle.DOCS / "pictures" / "demo.png")
        photograph_phone(browser)


if __name__ == "__main__":
    main()
