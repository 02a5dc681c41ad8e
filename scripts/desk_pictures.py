"""Takes the pictures for the masters' manual: python -m scripts.desk_pictures [FOLDER]

With FOLDER, every view is saved there in both languages, to be looked at, and the manual's
pictures are left alone.
"""

import io
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

from PIL import Image
from playwright.sync_api import Browser, Page, expect

from larpbadge import bundle, language
from larpbadge.desk.server import Desk
from larpbadge.game.folder import open_game
from larpbadge.gate.checkin import check_in
from larpbadge.usb import ports
from larpbadge.virtual.device import VirtualBadge
from scripts.chromium import chromium

IN_THE_MANUAL = ("overview", "cast", "checkin")
TITLES = {"en": "The Autumn Game", "ru": "Осенняя игра"}
WOUND = {
    "en": ("Wounds", "Light wound", "Left arm"),
    "ru": ("Ранения", "Лёгкое ранение", "Левая рука"),
}
ROSTERS = {
    "en": """Character,Player,Strength,Level,Fightr,Story
Rook,Ann,strong,steel,yes,An escaped convict
Captain Valmont,Boris,strong,bronze,no,Owes everybody
Countess Zoë,Vera,average,gold,no,A widow twice over
Sparrow,Gleb,weak,,no,The apothecary's boy
The Miller,Dan,average,,yes,Keeps the ferry too
,Eve,,,,
""",
    "ru": """Персонаж,Игрок,Сила,Шпага,Боиц,Квента
Грач,Аня,сильный,сталь,да,Беглый каторжник
Капитан Вальмон,Боря,сильный,бронза,нет,Должен всем
Графиня Зоэ,Вера,средний,золото,нет,Дважды вдова
Воробей,Глеб,слабый,,нет,Ученик аптекаря
Мельник,Даня,средний,,да,Держит и паром
,Ева,,,,
""",
}
BOARDS = ("t-display", "t-display", "m5stickc-plus2")


class Camera:
    def __init__(self, page: Page, url: str, spoken: str, out: Path | None) -> None:
        self.page, self.url, self.spoken, self.out = page, url, spoken, out

    def take(self, name: str) -> None:
        if not (self.out or name in IN_THE_MANUAL):
            return
        expect(self.page.locator("[data-pending], [aria-busy]")).to_have_count(0)
        self.page.mouse.move(0, 0)
        self.page.wait_for_load_state()
        if name == "try":
            expect(self.page.frame_locator("iframe").locator("#loading")).to_be_hidden()
        self.page.wait_for_timeout(3000 if self.page.locator("iframe").count() else 300)
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        path = (self.out or bundle.DOCS / "pictures") / f"desk-{name}.{self.spoken}.png"
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)

    def visit(self, *views: str) -> None:
        for view in views:
            self.page.goto(self.url + view)
            self.take(view.strip("/").replace("/", "-"))


def at_home(camera: Camera) -> None:
    page = camera.page
    camera.visit("games")
    page.keyboard.type(TITLES[camera.spoken] + "\n")
    page.wait_for_url("**/overview")
    camera.take("overview")
    page.goto(camera.url + "cast")
    roster = ROSTERS[camera.spoken].encode()
    page.set_input_files("[type=file]", {"name": "a.csv", "mimeType": "", "buffer": roster})
    expect(page.locator(".asking")).to_have_count(2)
    camera.take("cast")
    page.locator(".asking button").first.click()
    expect(page.locator(".asking")).to_have_count(1)
    page.locator("[data-with*=silver]").click()
    expect(page.locator(".asking")).to_have_count(0)
    camera.visit("settings", "settings/text", "rules")
    page.goto(camera.url + "rules?start=armour")
    expect(page.locator("#diagram svg")).to_be_visible()
    camera.take("editor")
    page.locator("#save").click()
    page.wait_for_url("**/rules")
    camera.visit("odds", "try", "boards", "paper", "manual/")


def at_the_game(camera: Camera, next_in_line: str) -> None:
    page = camera.page
    page.goto(camera.url + "checkin")
    expect(page.locator(".badge .actions")).to_have_count(2)
    page.locator("#hide").click()
    page.locator("#search").focus()
    page.keyboard.type(next_in_line + "\n")
    expect(page.locator(".badge .say.good")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    camera.take("checkin")
    camera.visit("chronicle", "backup")


def shoot(browser: Browser, folder: Path, spoken: str, out: Path | None) -> None:
    language.use(spoken)
    with ExitStack() as stack:
        stack.enter_context(mock.patch.dict(os.environ, LARPBADGE_GAMES=str(folder)))
        away, back, blank = (
            stack.enter_context(VirtualBadge(folder / str(seed), board, seed))
            for seed, board in enumerate(BOARDS)
        )
        # The virtual badges appear under the names that Windows would give their ports.
        names = {"COM3": back.direct_port, "COM4": blank.direct_port}
        attached = stack.enter_context(mock.patch.object(ports, "attached", return_value=["COM4"]))
        stack.enter_context(
            mock.patch.object(ports, "resolve", lambda port, *_: names.get(port, port))
        )
        url = stack.enter_context(Desk()).page.url
        # What a browser leaves of a screen of 1366 by 768.
        page = stack.enter_context(browser.new_page(viewport={"width": 1366, "height": 650}))
        camera = Camera(page, url, spoken, out)
        at_home(camera)
        game = open_game(folder / TITLES[spoken])
        first, second, third, *_ = (each["name"] for each in game.cast().characters)
        check_in(game, first, away.direct_port)
        check_in(game, second, back.direct_port)
        back.choose(*WOUND[spoken], hold=True)
        attached.return_value = list(names)
        at_the_game(camera, third)


def main() -> None:
    out = Path(sys.argv[1]) if sys.argv[1:] else None
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for spoken in language.LANGUAGES:
            shoot(browser, Path(folder, spoken), spoken, out)


if __name__ == "__main__":
    main()
