"""Takes the pictures for the masters' manual: python -m scripts.desk_pictures"""

import io
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect

from larpbadge import bundle, language
from larpbadge.desk.server import Desk
from larpbadge.game.folder import Game, create_game
from larpbadge.gate.checkin import check_in
from larpbadge.record import codes
from larpbadge.usb import ports
from larpbadge.virtual.device import VirtualBadge
from scripts.chromium import chromium

PICTURES = bundle.DOCS / "pictures"
TITLES = {"en": "The Autumn Game", "ru": "Осенняя игра"}
MENU = {"en": ("More", "Master"), "ru": ("Ещё", "Мастер")}
BOARDS = ("t-display", "t-display", "m5stickc-plus2")


def save(what: Page | Locator, name: str) -> None:
    picture = Image.open(io.BytesIO(what.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(PICTURES / name, optimize=True)


def masters_menu(game: Game, badge: VirtualBadge, spoken: str) -> None:
    """The request for a code, and the menu that the code sheet's code opens, side by side."""
    badge.choose(*MENU[spoken])
    asking = badge.image()
    badge.choose(*codes.sheets(game)[0].codes[0][1])
    picture = Image.new("RGB", (2 * asking.width + 12, asking.height), "white")
    picture.paste(asking)
    picture.paste(badge.image(), (asking.width + 12, 0))
    picture.save(PICTURES / f"desk-code.{spoken}.png", optimize=True)


def shoot(browser: Browser, folder: Path, spoken: str) -> None:
    language.use(spoken)
    game = create_game(folder / TITLES[spoken], "both", spoken)
    roster = game.path / "roster.csv"  # one row short, so that the page does not call it a sample
    roster.write_bytes(b"".join(roster.read_bytes().splitlines(keepends=True)[:-1]))
    first, second, *_ = (each["name"] for each in game.cast().characters)
    with ExitStack() as stack:
        away, *plugged = (
            stack.enter_context(VirtualBadge(folder / str(seed), board, seed))
            for seed, board in enumerate(BOARDS)
        )
        check_in(game, first, away.direct_port)
        masters_menu(game, away, spoken)
        # The virtual badges appear under the names that Windows would give their ports.
        names = {f"COM{at}": badge.direct_port for at, badge in enumerate(plugged, 3)}
        stack.enter_context(mock.patch.object(ports, "attached", return_value=list(names)))
        stack.enter_context(mock.patch.object(ports, "resolve", lambda port, _: names[port]))
        desk = stack.enter_context(Desk(game.path))
        page = browser.new_page(viewport={"width": 1200, "height": 600})
        page.goto(desk.page.url)
        expect(page.locator(".badge .actions")).to_have_count(2)
        page.keyboard.type(second + "\n")
        expect(page.locator(".say.good")).to_be_visible()
        page.keyboard.press("ArrowDown")
        save(page, f"desk.{spoken}.png")
        page.keyboard.type(first + "\n")
        expect(page.locator(".question")).to_be_visible()
        save(page.locator(".badge").last, f"desk-replace.{spoken}.png")
        page.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for spoken in language.LANGUAGES:
            shoot(browser, Path(folder, spoken), spoken)


if __name__ == "__main__":
    main()
