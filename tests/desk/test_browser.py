"""The check-in page in Chromium, with ports that come, go and change badges."""

import pytest
from playwright.sync_api import expect

from larpbadge import language
from larpbadge.desk import server
from larpbadge.desk.checkin import gate
from larpbadge.gate import readback
from larpbadge.record import register
from larpbadge.usb import ports
from scripts.chromium import chromium
from tests.flash.images import site
from tests.gate.games import ROSTER, write_roster
from tests.record import conftest as record
from tests.record.bench import pull
from tests.record.desk import deaths, rename_rook, second_laptop, standings

bench, dead_rook = record.bench, record.dead_rook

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


class Hub:
    def __init__(self, page, bench):
        self.page, self.bench, self.ports = page, bench, []
        self.desk = None

    def open(self, game):
        self.desk = server.Desk(game.path)
        self.page.goto(self.desk.page.url + "checkin")
        expect(self.page.locator("#hint")).not_to_be_empty()

    def card(self, port):
        return self.page.locator(".badge").filter(has_text=port)

    def plug(self, port, chip):
        self.bench.chips[port] = chip
        self.ports.append(port)
        expect(self.card(port).locator(".actions, .question")).to_be_visible()
        return self.card(port)

    def unplug(self, port):
        self.ports.remove(port)
        expect(self.card(port).locator(".actions")).to_have_count(0)

    def row(self, name):
        return self.page.locator(".person").filter(has=self.page.get_by_text(name, exact=True))

    def load(self, name):
        self.page.locator("#search").fill(name)
        self.page.keyboard.press("Enter")


def click(within, label):
    within.get_by_role("button", name=label).click()


@pytest.fixture
def hub(page, bench, tmp_path, monkeypatch):
    language.use(None)
    hub, errors = Hub(page, bench), []
    page.on("pageerror", lambda error: errors.append(error))
    monkeypatch.setenv("LARPBADGE_GAMES", str(tmp_path / "games"))
    monkeypatch.setattr(ports, "attached", lambda *_: list(hub.ports))
    monkeypatch.setattr(gate, "_SCAN", 0.05)
    yield hub
    hub.desk.__exit__()
    assert not errors


def test_a_mended_typo_is_a_question_and_the_blank_stays_blank(game, hub, page, bench, dead_rook):
    rename_rook(game, "Rouk")
    hub.open(game)
    blank = bench.blank()
    hub.plug("COM3", blank)
    card = hub.plug("COM4", dead_rook)
    expect(page.locator("#questions")).to_contain_text(
        "Is Rouk the character who is on record as Rook"
    )
    hub.load("Rouk")
    click(card, "Yes, keep cells and wounds")
    expect(card).to_contain_text("Updated and verified")
    expect(page.locator("#questions")).to_be_empty()
    assert not blank.reading.files and standings(game) == {"Rouk": ("dead", 1)}
    for letters in ("rook", "1"):
        page.locator("#search").fill(letters)
        expect(page.locator(".person")).to_have_count(1)
        expect(hub.row("Rouk")).to_contain_text("formerly Rook")


def test_a_lost_badge_is_replaced_under_a_new_name_and_then_found(game, hub, page, bench):
    lost = bench.issue(game, "Rook")
    lost.wound()
    rename_rook(game, "Rouk")
    hub.open(game)
    click(page.locator("#questions"), "Yes, keep cells and wounds")
    card = hub.plug("COM3", bench.blank())
    hub.load("Rouk")
    click(card, "Replace the lost badge")
    expect(card).to_contain_text("Restored and verified")
    hub.unplug("COM3")
    card = hub.plug("COM3", lost)
    expect(card).to_contain_text(
        "Replaced by badge 2. It holds play that the other lacks (events: 1)"
    )
    click(card, "Choose which game goes on")
    click(card, "This badge's")
    expect(hub.row("Rouk")).to_contain_text("lightly wounded")
    expect(hub.row("Rouk").locator(".number")).to_have_text("1")


def test_try_again_repeats_the_load_and_never_onto_another_badge(game, hub, bench, dead_rook):
    hub.open(game)
    first, second = bench.blank(), bench.blank()
    card = hub.plug("COM3", first)
    first.cut = 1
    hub.load("Грач")
    click(card, "Try again")
    expect(card).to_contain_text("Loaded and verified")
    assert first.reading.character["name"] == "Грач"

    hub.unplug("COM3")
    hub.plug("COM3", second)
    second.cut = 1
    hub.load("Miller")
    expect(card).to_contain_text("stopped answering")
    bench.chips["COM3"] = dead_rook  # swapped faster than the port could vanish
    click(card, "Try again")
    expect(card).to_contain_text("Another badge has been plugged in here")
    expect(card.locator(".say.good")).to_have_count(0)
    assert dead_rook.reading.state == "dead"

    hub.unplug("COM3")
    card = hub.plug("COM4", second)
    expect(card).to_contain_text("Loading Miller onto this badge did not finish")
    click(card, "Try again")
    expect(card).to_contain_text("Loaded and verified")


def test_a_card_shows_its_player_what_is_out_of_date_and_who_is_coming(game, hub, page, bench):
    chip = bench.issue(game, "Miller")
    chip.die(), chip.switch(), chip.wound()
    hub.open(game)
    card = hub.plug("COM3", chip)
    expect(card).to_contain_text("GhostBob · spare of Miller · lightly wounded")
    expect(hub.row("Miller").locator(".tag")).to_have_text("dead")
    expect(hub.row("Ghost")).to_contain_text("lightly wounded")
    expect(page.locator("#tally")).to_have_text("1 of 3 have a badge")
    write_roster(game, [*ROSTER[:3], {**ROSTER[3], "line": 1}])
    expect(card).to_contain_text("Out of date")
    click(card, "Update")
    expect(card).to_contain_text("Updated and verified")
    expect(card).not_to_contain_text("Out of date")
    hub.load("Rook")
    expect(card).to_contain_text(
        "it holds Ghost of the game “Осенняя игра 2”. Put Rook on it instead?"
    )


def test_a_wiped_badge_is_restored_and_is_not_given_to_the_dead(game, hub, page, dead_rook):
    hub.open(game)
    card = hub.plug("COM3", dead_rook)
    click(card, "Wipe")
    click(card.locator(".question"), "Wipe")
    expect(card).to_contain_text("Blank badge")
    click(page, "Prepare all")
    expect(card).to_contain_text("Грач")
    expect(card).to_contain_text("Loaded and verified")
    hub.load("Rook")
    click(card, "Overwrite")
    click(card, "Restore the backup")
    expect(card).to_contain_text("Restored and verified")
    assert dead_rook.reading.state == "dead"


def test_badges_are_collected_and_paper_is_written_down(game, hub, page, bench, dead_rook):
    pull(game, bench.issue(game, "Грач"))
    hub.open(game)
    page.get_by_label("Collecting").check()
    hub.plug("COM3", dead_rook)
    headings = ["Waiting · 1", "Have a badge, still out · 1", "Have handed their badge back · 1"]
    expect(page.locator("#people h3")).to_have_text([*headings, "Spare characters · 1"])
    expect(hub.row("Грач")).to_contain_text("Оля · read ")
    hub.row("Miller").click()
    click(page, "Record…")
    page.get_by_label("What happened").select_option("dead")
    page.get_by_role("textbox", name="Note").fill("<i>in the river")
    page.keyboard.press("Enter")
    expect(page.locator("#person-paper")).to_contain_text("dead: <i>in the river")
    assert sorted(deaths(game)) == ["Miller", "Rook"]
    click(page, "Take back")
    expect(page.locator("#person-paper")).to_be_empty()
    assert deaths(game) == ["Rook"]


def test_a_broken_cell_hides_nobody_and_cannot_be_forgotten(game, hub, page, dead_rook):
    write_roster(game, [*ROSTER, {"name": "Odd", "level": "bronze"}])
    hub.open(game)
    expect(page.locator("#alarm")).to_contain_text("The roster cannot be read")
    expect(page.locator("#tally")).to_be_hidden()
    expect(page.locator("#people h3")).to_have_text(["Have a badge, still out · 1"])
    write_roster(game, ROSTER)
    expect(page.locator("#notice")).to_be_hidden()
    write_roster(game, [*ROSTER, {"name": "Odd", "level": "bronze"}])
    click(page.locator("#notice"), "Dismiss")
    expect(page.locator("#mistakes")).to_be_hidden()
    expect(page.locator("#alarm")).to_be_visible()
    expect(page.locator("#alarm")).to_contain_text("every later edit is ignored")


def test_a_copy_of_the_folder_asks_which_laptop_it_is(game, hub, page, bench):
    hub.open(second_laptop(game))
    click(page, "Another: from 101")
    expect(page.locator("#questions")).to_be_empty()
    card = hub.plug("COM3", bench.blank())
    hub.load("Rook")
    expect(card.locator(".number")).to_have_text("101")


def test_the_arrows_choose_a_character_and_one_of_two_badges(game, hub, page, bench):
    hub.open(game)
    first, second = hub.plug("COM3", bench.blank()), hub.plug("COM4", bench.blank())
    for key in ("ArrowDown", "ArrowDown", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(second).to_contain_text("Loaded and verified")
    expect(second).to_contain_text("Грач")
    expect(first).to_contain_text("Blank badge")
