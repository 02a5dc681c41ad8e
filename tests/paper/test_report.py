import html
import re
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from larpbadge.report import telling
from scripts.chromium import chromium
from tests.paper.games import Badge, new_game, report, run

SHEET = [12, 24, 18, 14, 30, 0, 44, 0, 22]


@pytest.fixture
def game(tmp_path):
    return new_game(tmp_path / "game", [{"name": name} for name in ("Anna", "Boris", "Vera")])


def duel(badge, result, sheet=SHEET, **keys):
    act = badge.add("duel_start", terms="classic", first=result == "won", **keys)
    badge.add("throw", act=act, dice=[4, 4, 4, 3, 5], **keys)
    ending = {"terms": "classic", "result": result, "sheet": sheet, "total": sum(sheet)}
    badge.add("duel", act=act, **ending, **keys)
    badge.pull()


def test_a_paired_fight_is_one_entry_and_an_unpaired_one_stays_apart(game):
    duel(Badge(game, "Anna"), "won", pair="p1")
    duel(Badge(game, "Vera"), "won", pair="p2")
    duel(Badge(game, "Boris"), "lost", [2] * 9, pair="p1")
    page, book = report(game)
    joined, alone = book["Fights"]
    assert (joined["Character"], joined["Opponent"]) == ("Anna", "Boris")
    assert "Anna: won, total 164. Boris: lost, total 18" in joined["What"]
    assert "the other badge's record is missing" in alone["Notes"]
    assert [row["Fight"] for row in book["Timeline"] if row["Fight"]] == [1, 2]
    sheets = [(row["Fight"], row["Set"], row["Total"]) for row in book["Duel sheets"]]
    assert sheets == [(1, 24, 164), (1, 2, 18), (2, 24, 164)]
    assert page.count("<article") == 2


def test_a_replaced_badges_history_counts_once_and_its_fight_carries_on(game):
    lost = Badge(game, "Anna")
    wound = lost.add("wound", ops=[["light", "left_arm"]])
    act = lost.reveal("armed", 0, 2)
    lost.pull()
    new = Badge(game, "Anna", replaces=lost)
    new.add("fight", act=act, mode="single", dealt=2, told=0)
    new.add("master", action="void", of=wound)
    new.pull()
    lost.add("pause")  # it turns up later
    lost.pull()
    _, book = report(game)
    events = [row["Event"] for row in book["Every event"]]
    assert events == ["checkin", "wound", "reveal", "replace", "fight", "master", "pause"]
    assert len(book["Fights"]) == 1
    assert [row["Taken back"] for row in book["Wounds and help"]] == ["voided by a master"]
    (paused,) = [row for row in book["Timeline"] if row["What"] == "Paused the game"]
    assert paused["Notes"] == "only on the badge that was replaced"
    (anna,) = book["Characters"]
    assert (anna["Badge"], anna["Fights"], anna["Times hurt"]) == ("1 → 2", 1, 0)


def test_a_death_has_its_cause_and_time_and_may_be_taken_back(game):
    anna, boris, vera = (Badge(game, name) for name in ("Anna", "Boris", "Vera"))
    anna.add("wound", ops=[["heavy", "torso"]])
    anna.die(unseen=1)
    boris.add("wound", ops=[["finish", "line"]])
    boris.die()
    boris.add("master", action="revive", ops=[["revive", None]])
    vera.add("wound", ops=[["coma", None]])
    vera.die(unseen=1)
    vera.add("pocket", answer="medic", at=309, state="coma", flagged=1, set={"body": {"coma": 1}})
    for badge in (anna, boris, vera):
        badge.pull()
    page, book = report(game)
    deaths = {row["Character"]: row for row in book["Deaths"]}
    assert deaths["Anna"]["What"] == "Death: bled to death" and not deaths["Anna"]["Taken back"]
    assert "has not answered" in deaths["Anna"]["Notes"]
    (wound,) = [row for row in book["Wounds and help"] if row["Character"] == "Anna"]
    assert (deaths["Anna"]["Time"] - wound["Time"]).total_seconds() == pytest.approx(3600, abs=1)
    assert deaths["Boris"]["What"] == "Death: lost on the Line"
    assert deaths["Boris"]["Taken back"].startswith("reversed by a master")
    assert deaths["Vera"]["Taken back"] == "taken back on the player's word"
    assert [row["Character"] for row in book["Saved on the player's word"]] == ["Vera"]
    assert "<b>1</b>Deaths" in page


def test_a_death_that_no_event_records_is_taken_from_the_state(game):
    anna = Badge(game, "Anna")
    anna.add("wound", ops=[["coma", None]])
    anna.add("seen", after=400)
    anna.pull()
    _, book = report(game)
    (death,), (wound,) = book["Deaths"], book["Wounds and help"]
    assert death["What"] == "Death: coma, with no help"
    assert (death["Time"] - wound["Time"]).total_seconds() == pytest.approx(300, abs=1)


def test_erased_events_damage_and_lost_clocks_are_shown(game):
    anna = Badge(game, "Anna")
    clean = anna.files
    anna.add("wound", ops=[["heavy", "torso"]])
    anna.pull()
    anna.files = clean
    anna.add("interrupt", approx=1)
    anna.files["snapshot"] = b"junk"
    anna.pull()
    page, book = report(game)
    assert [row["What"] for row in book["Tampering and damage"]] == [
        "Found at a read: the journal is shorter than it was",
        "Heavy wound (torso)",
        "Found at a read: damaged files: snapshot",
    ]
    assert [row["Approximate"] for row in book["Interrupted countdowns"]] == ["yes"]
    assert page.count("≈</abbr>") == 2  # in its section and in the timeline


def test_unknown_and_misshapen_events_are_shown_as_stored(game):
    anna = Badge(game, "Anna")
    anna.add("dance", steps=["<i>", 3])
    keys = "of ops act pair at sheet theirs row points terms mode kind dice cell result action"
    for junk in ({"a": []}, [[], 7], "x", -(10**30), None):
        for event in telling.Teller(game).sentences:
            anna.add(event, **dict.fromkeys(keys.split(), junk), state="dead")
    anna.pull()
    page, book = report(game)
    assert "dance steps=[&quot;&lt;i&gt;&quot;, 3]" in page
    assert len(book["Every event"]) == 2 + 5 * len(telling.Teller(game).sentences)


def test_any_name_stays_text(tmp_path):
    names = ["=1+1", "<b>", 'a"><script>x</script>', "<r>a&b</r>", "{{7*7}}", "_x0041_", "龍🐉"]
    game = new_game(tmp_path / "game", [{"name": name} for name in names], title='"<i>"')
    for name in names:
        Badge(game, name)
    page, book = report(game)
    assert sorted(row["Character"] for row in book["Characters"]) == sorted(names)
    shown = re.findall(r'<td class="who">([^<]+)</td>', page)
    assert sorted(map(html.unescape, shown)) == sorted(names)
    assert page.count("<script") == 1 and "<i>" not in page
    with zipfile.ZipFile(game.path / "report" / "report.xlsx") as file:
        assert not any(b"<f>" in file.read(part) for part in file.namelist())


def test_the_report_is_russian_holds_no_key_and_names_badges_not_read_back(tmp_path, capsys):
    game = new_game(tmp_path / "игра", [{"name": "Аня"}, {"name": "Борис"}], language="ru")
    anna = Badge(game, "Аня")
    Badge(game, "Борис")
    duel(anna, "won")
    page, _ = report(game)
    assert capsys.readouterr().err.endswith("здесь нет: Борис\n")
    visible = re.sub(r"<(style|script)>.*?</\1>|<.*?>|&\w+;", " ", page, flags=re.DOTALL)
    assert set(re.findall("[A-Za-z]+", visible)) == set()
    assert "Хроника" in CalamineWorkbook.from_path(game.path / "report" / "report.xlsx").sheet_names
    load = anna.state["load"]
    assert not any(key in page for key in (load["key"], load["radio"], game.secret.hex()))
    assert not re.search(r'src=|url\(|href="[^#]', page)


def test_the_page_narrows_to_one_character_in_a_browser(game):
    duel(Badge(game, "Anna"), "won", pair="p")
    duel(Badge(game, "Boris"), "lost", pair="p")
    duel(Badge(game, "Vera"), "draw")
    report(game)
    with chromium() as browser:
        page = browser.new_page()
        page.goto((game.path / "report" / "report.html").as_uri())
        assert page.locator("article:visible").count() == 2
        page.select_option("select", "Boris")
        assert page.locator("article:visible b").all_inner_texts() == ["Anna", "Boris"]
        assert "Vera" not in page.inner_text("main")


def test_with_no_reads_the_master_is_told_to_pull(game, capsys):
    assert run("report", game.path) == 1
    assert "larpbadge pull" in capsys.readouterr().err
