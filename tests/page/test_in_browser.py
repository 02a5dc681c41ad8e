"""The page in Chromium: the whole job, the keyboard, dropping a file, drafts, and a restart."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from larpbadge.game.folder import create_game
from larpbadge.virtual.device import VirtualBadge
from tests.page.walk import walk


def tab_to(page, locator, key="Tab"):
    wanted = locator.element_handle()
    for _ in range(60):
        if wanted.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError("Tab never reaches it")


def skip_the_steps(page):
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("main")).to_be_focused()


def drop(page, text):
    files = page.evaluate_handle(
        """text => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([text], "cast.csv"));
            return dragged;
        }""",
        text,
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})


def test_from_no_game_to_a_report(master, page, tmp_path):
    with VirtualBadge(tmp_path / "1", seed=1) as one, VirtualBadge(tmp_path / "2", seed=2) as two:
        master.start(named=[one.direct_port, two.direct_port])
        walk(page, master.url, [one, two], tmp_path)
        master.stop()


def test_a_game_is_made_and_its_cast_settled_from_the_keyboard(master, page):
    master.start()
    page.goto(master.url)
    expect(page.get_by_label("Title")).to_be_focused()
    page.keyboard.type("Spring\n")
    expect(page.get_by_role("link", name="Go on here")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url("**/cast")
    drop(page, "Hero,Notes\nRook,tall\n")
    column = page.get_by_label("Read column A as")
    expect(column).to_have_value("ignore")
    skip_the_steps(page)
    tab_to(page, column)
    for key in ("ArrowDown", "ArrowDown", "Enter"):  # the first opens the list
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="1 character, no mistakes")).to_be_visible()
    expect(column).to_be_focused()
    tab_to(page, page.get_by_role("link", name="Next: Settings"), "Shift+Tab")
    page.keyboard.press("Enter")
    page.wait_for_url("**/settings")
    skip_the_steps(page)
    tab_to(page, page.locator("#value-radio"))
    page.keyboard.press("Space")
    expect(page.locator("#setting-radio output")).to_have_text("Saved")
    expect(page.locator("#value-radio")).not_to_be_checked()
    assert "radio = false" in (master.library / "Spring" / "game.toml").read_text("utf-8")


def test_a_tab_outlives_a_restart_and_never_acts_on_another_game(master, page, tmp_path):
    port = urlsplit(master.with_game().url).port
    page.goto(master.url + "settings")
    master.stop()
    expect(page.locator("#offline")).to_be_visible()
    master.start(port=port)
    expect(page.locator("#offline")).to_be_hidden()
    page.locator("#value-radio").click()
    expect(page.locator("#setting-radio output")).to_have_text("Saved")
    assert master.game.settings["radio"] is False

    master.call("games/open", path=str(create_game(tmp_path / "other").path))
    before = (tmp_path / "other" / "game.toml").read_bytes()
    page.locator("#value-sound").click()
    expect(page.locator("#setting-sound output")).to_contain_text("Another game")
    assert (tmp_path / "other" / "game.toml").read_bytes() == before


def test_a_draft_survives_a_reload_and_never_overwrites_notepad_unasked(master, page):
    rules = master.with_game("own").folder / "rules.toml"
    sample = rules.read_text("utf-8")
    page.goto(master.url + "rules")
    text = page.get_by_label("rules.toml")
    text.fill(sample + "# mine\n")
    page.reload()
    expect(text).to_have_value(sample + "# mine\n")

    rules.write_text(sample + "# Notepad's\n", "utf-8")
    expect(page.locator("#conflict")).to_be_visible()
    with page.expect_response("**/editor/save"):
        page.keyboard.press("Control+s")
    assert "Notepad's" in rules.read_text("utf-8")
    page.get_by_role("button", name="Save mine over it").click()
    expect(page.locator("#is-saved")).to_be_visible()
    assert rules.read_text("utf-8").endswith("# mine\n")
    assert "Notepad's" in next((master.folder / "old").iterdir()).read_text("utf-8")

    rules.write_text(sample + "# later\n", "utf-8")
    expect(text).to_have_value(sample + "# later\n")
