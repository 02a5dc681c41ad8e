"""The page in real Chromium."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from larpbadge.cli.main import main
from larpbadge.game.folder import create_game
from larpbadge.gate.readback import look
from larpbadge.virtual.page import BadgePage
from larpbadge.virtual.world import World
from scripts.chromium import chromium
from scripts.demo_picture import demo
from tests.virtual.programs import printed, start_menu


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def tab(browser):
    with browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors


def shows(card, text):
    expect(card.locator("img")).to_have_attribute("alt", re.compile(text))


def test_a_cell_is_opened_by_clicking_on_the_demo(tab):
    with demo("--seed", "3") as address:
        tab.goto(address)
        expect(tab.locator("article")).to_have_count(2)
        card = tab.locator("article").first
        button = card.get_by_role("button", name="Button B")
        shows(card, "Fight")
        button.click()
        shows(card, "Unarmed")
        button.hover()
        tab.mouse.down()
        shows(card, "You deal")
        tab.mouse.up()
        texts = card.locator("img").get_attribute("alt").splitlines()

        status = look(card.locator("code").inner_text()).as_json()
    (reveal,) = (event for event in status["journal"] if event["event"] == "reveal")
    assert str(reveal["value"]) in texts
    assert status["left"] == {"armed": 41, "unarmed": 42}


def test_keys_switches_and_the_clock(tab, blank):
    world = World()
    one, two = (start_menu(blank("devkit-oled", world=world), "Up", "Down") for _ in range(2))
    with BadgePage({"<b>One</b>": one, "Two": two}) as page:
        tab.goto(page.url)
        first, second = tab.locator("article").first, tab.locator("article").last
        expect(first.locator("h2")).to_have_text("<b>One</b>")
        tab.keyboard.press("ArrowLeft")
        shows(second, "Down")
        tab.get_by_label("In radio range").uncheck()
        tab.get_by_role("button", name="5 min", exact=True).click()
        expect(tab.locator("#clock")).to_contain_text("0:05:")
        first.get_by_label("Power").uncheck()
        expect(first.locator(".hint")).to_have_text("Off")
    assert (one.presses, two.presses, one.powered, two.powered) == (0, 1, False, True)
    assert world.air.parted
    expect(tab.get_by_role("alert")).to_contain_text("stopped")


def test_another_site_can_drive_neither_the_page_nor_the_port(tab, blank, tmp_path):
    badge = start_menu(blank("devkit-oled"), "Up", "Down")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with BadgePage({"One": badge}) as page, ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        tab.goto(f"http://127.0.0.1:{site.server_address[1]}/")
        outcomes = tab.evaluate(
            """([page, port, token]) => Promise.allSettled([
              fetch(page + "api/power", {method: "POST", mode: "no-cors", body: '{"badge": 0}'}),
              fetch(page + "api/power",
                {method: "POST", headers: {"X-Token": token}, body: '{"badge": 0}'}),
              fetch(page),
              fetch(port, {method: "POST", mode: "no-cors", body: "\\x03\\x01print(1)\\x04"}),
            ]).then((all) => all.map((one) => one.status))""",
            [page.url, badge.port.replace("rfc2217", "http"), page.token],
        )
        site.shutdown()
    assert outcomes[1:] == ["rejected"] * 3
    assert badge.powered
    assert (badge.usb.bytes_in, printed(badge)) == (0, [])


def test_the_demo_keeps_out_of_a_real_game(tmp_path, capsys):
    create_game(tmp_path, "both", "en")
    before = sorted(tmp_path.rglob("*"))
    assert main(["demo", str(tmp_path)]) == 1
    assert "real game" in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before
