"""Photographs the demo page for the manual: `python -m scripts.demo_picture`."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import expect

from larpbadge import bundle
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


if __name__ == "__main__":
    main()
