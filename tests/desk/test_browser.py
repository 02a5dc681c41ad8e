"""The desk's page in Chromium."""

from urllib.error import HTTPError
from urllib.request import Request

import pytest
from playwright.sync_api import expect

from larpbadge.gate import readback
from larpbadge.record import register
from scripts.chromium import chromium
from tests.desk.conftest import DIRECT
from tests.flash.images import site
from tests.gate.games import ROSTER, write_roster

MARKUP = "<b>Bold</b><img src=x>"


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()


def test_a_queue_is_checked_in_from_the_keyboard(table, page):
    write_roster(table.game, [*ROSTER, {"name": MARKUP, "player": "Eve"}])
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(table.page.url)
    expect(page.get_by_role("heading", name="Plug in a badge")).to_be_visible()

    badge, card = table.plug(), page.locator(".badge")
    badge.battery_volts = 3.7
    expect(card).to_contain_text("Blank badge")
    page.keyboard.type("uhf\n")  # «гра», with the keyboard left in English
    expect(card).to_contain_text("Loaded and verified")
    expect(card).to_contain_text("Грач")
    expect(card.locator(".battery.low")).to_contain_text("%")
    expect(page.locator("#tally")).to_have_text("1 of 4 have a badge")
    assert readback.look(badge.direct_port).reading.character["name"] == "Грач"

    # The badge was not swapped for the next in the queue. A second Enter is the safe answer.
    page.keyboard.type("bold\n")
    expect(card.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(card).not_to_contain_text("already given out")
    assert [holding.name for holding in register.holdings(table.game)] == ["Грач"]

    page.keyboard.type("bold\n")
    card.get_by_role("button", name="Overwrite").click()
    expect(card).to_contain_text("Loaded and verified")
    expect(card).to_contain_text(MARKUP)
    expect(page.get_by_role("option").filter(has_text=MARKUP)).to_have_count(1)
    expect(page.locator("img[src=x]")).to_have_count(0)

    page.get_by_role("button", name="Русский").click()
    expect(card).to_contain_text("Загружен и проверен")
    card.get_by_role("button", name="Очистить").click()
    card.locator(".question").get_by_role("button", name="Очистить").click()
    expect(card).to_contain_text("Пустой бейдж")

    write_roster(table.game, [{"name": "Rook", "level": MARKUP}])
    expect(page.locator("#mistakes")).to_contain_text("<b>Bold")
    page.get_by_role("button", name="Убрать").click()
    expect(page.locator("#mistakes")).to_be_hidden()
    assert not errors
    assert all(url.startswith(table.page.url) for url in requests)


def test_the_arrows_choose_a_character_and_one_of_two_badges(table, page):
    table.plug(), table.plug()
    page.goto(table.page.url)
    expect(page.locator(".badge .actions")).to_have_count(2)
    for key in ("ArrowDown", "ArrowDown", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".say.good")).to_be_visible()
    assert [card["title"] for card in table.settled()] == ["Blank badge", "Грач"]


def test_another_site_can_neither_drive_the_desk_nor_read_it(table, page):
    table.plug()
    table.settled()
    with site({"": b"<!doctype html><title>Another site</title>"}) as (other, _):
        page.goto(other)
        outcomes = page.evaluate(
            """([url, token]) => Promise.all([
                fetch(url).then((answer) => answer.text()),
                fetch(url + "api/prepare_all", {method: "POST", headers: {"X-Token": token}}),
                fetch(url + "api/prepare_all", {method: "POST", mode: "no-cors", body: "{}"}),
            ].map((attempt) => attempt.then((got) => got.type ?? got, () => "blocked")))""",
            [table.page.url, table.page.token],
        )
    assert outcomes[:2] == ["blocked", "blocked"]
    assert table.settled()[0]["blank"] and register.holdings(table.game) == []


@pytest.mark.parametrize(
    "headers",
    [{"X-Token": "guess"}, {"Origin": "http://example.invalid"}, {"Host": "example.invalid"}],
)
def test_a_call_with_a_strange_token_origin_or_host_is_forbidden(headers, table):
    request = Request(table.page.url + "api/state", b"{}", {"X-Token": table.page.token, **headers})
    with pytest.raises(HTTPError, match="403"):
        DIRECT.open(request)
