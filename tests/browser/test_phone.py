"""The practice badge by touch, at the size of a small phone."""

import re

import pytest
from playwright.sync_api import expect

from larpbadge.browser import badges, site
from larpbadge.game.folder import create_game, open_game
from tests.browser.cases import answers_in
from tests.browser.phone import Phone
from tests.cases.examples import EXAMPLES


def seconds_shown(phone):
    minutes, seconds = re.search(r"(\d+):(\d\d)", phone.text).groups()
    return 60 * int(minutes) + int(seconds)


def test_a_fight_and_a_countdown(phone):
    page = phone.page
    expect(page.get_by_text("Practice badge")).to_be_in_viewport()
    expect(page.locator("h1")).to_have_text("Игра <b>")
    for name in "AB":
        button = page.get_by_role("button", name=f"Button {name}")
        expect(button).to_be_in_viewport(ratio=1)
        assert min(button.bounding_box()[side] for side in ("width", "height")) > 120

    phone.choose("Fight", "Armed")
    assert str(phone.events()[-1]["value"]) in phone.look().texts
    assert page.locator("canvas").get_attribute("aria-label").splitlines() == phone.look().texts
    phone.accept()
    phone.choose("3")
    assert phone.events()[-1]["state"] == "heavy"

    before = seconds_shown(phone)
    phone.wait(2)
    assert before - seconds_shown(phone) == 2
    page.get_by_text("×60").tap()
    phone.wait(5)
    assert before - seconds_shown(phone) == pytest.approx(302, abs=2)

    # Through the dark and the chip's sleep, with a boot for each checkpoint.
    phone.wait(10)
    assert not phone.look().lit
    page.get_by_text("×1", exact=True).tap()
    phone.touch("a")
    assert before - seconds_shown(phone) == pytest.approx(902, abs=5)
    assert {"interrupt", "crash"}.isdisjoint(event["event"] for event in phone.events())

    with page.expect_navigation():
        page.get_by_role("button", name="Start again").tap()
    phone.started()
    assert [event["event"] for event in phone.events()] == ["checkin"]


def test_the_rules_agree_with_their_text_on_32_bits(phone):
    said = dict(zip(EXAMPLES, answers_in(phone, EXAMPLES.values()), strict=True))
    assert said == {name: case["expect"] for name, case in EXAMPLES.items()}


def test_a_whole_duel(phone):
    phone.play_as("Gold fencer")
    phone.by_touch = False
    phone.choose("Dice duel", "Classic", "I start")
    for _ in range(120):
        if phone.events()[-1]["event"] == "duel":
            break
        phone.accept()
    assert phone.look().lit
    events = phone.events()
    assert events[-1]["event"] == "duel"
    assert len({event["row"] for event in events if event["event"] == "row"}) == 9


def memory(phone):
    """In kilobytes: what WebAssembly has taken, what Python uses of it, and JavaScript's heap."""
    browser = phone.page.context.new_cdp_session(phone.page)
    browser.send("HeapProfiler.collectGarbage")
    phone.evaluate("import gc; result = gc.collect()")  # it happens once Python has returned
    return (
        phone.page.evaluate("badge.python._module.HEAPU8.length") // 1024,
        phone.evaluate("import gc; result = gc.mem_alloc()") // 1024,
        browser.send("Runtime.getHeapUsage")["usedSize"] // 1024,
    )


@pytest.mark.soak
@pytest.mark.parametrize(("wounded", "minutes"), [(True, 10), (False, 70), (True, 70)])
def test_memory_is_flat_while_idle(phone, wounded, minutes):
    """A wounded badge boots every half minute, to write its clock down."""
    phone.by_touch = False
    if wounded:
        phone.choose("Wounds", "Light wound", "Left arm")
    phone.wait(70)
    taken, python, javascript = memory(phone)
    phone.wait(60 * minutes)
    after = memory(phone)
    print("KiB before", (taken, python, javascript), "and after", after)
    assert after == (taken, pytest.approx(python, abs=100), pytest.approx(javascript, abs=300))
    phone.touch("a")
    assert phone.look().lit


@pytest.mark.soak
def test_own_rules_are_played_as_the_game_wrote_them(tab, tmp_path):
    rules = create_game(tmp_path / "game", "own").path / "rules.toml"
    rules.write_text(rules.read_text("utf-8").replace('"15 min"', '"2 min"'), "utf-8")
    site.save(badges.practice(open_game(rules.parent)), tmp_path / "out")
    tab.goto((tmp_path / "out" / "index.html").as_uri())
    phone = Phone(tab)
    phone.by_touch = False
    assert tab.locator("option").all_inner_texts() == ["Novice", "Medic"]
    phone.choose("I am hit", "I am hit")
    assert "Down" in phone.text and seconds_shown(phone) == pytest.approx(120, abs=2)
    tab.get_by_text("×60").tap()
    phone.wait(2.1)
    assert re.search("Died|Dead", phone.text)
