"""Mistakes in rules.toml are found at home, with their line and their fix."""

import re

import pytest

from larpbadge import bundle, language
from larpbadge.games.own.folder import Folder
from tests.own.trial import mistakes, read

BASE = """[counter.hits]
start = 2
[role.medic]
[condition.down]
while = "hits = 0"
[condition.ill]
lasts = "1 min"
[action.catch]
do = "ill"
"""


@pytest.mark.parametrize(
    "added, fix",
    [
        ('[action.a]\ndo = "hist - 1"', "Did you mean «hits»?"),
        ('[action.a]\ndo = "start burning"', "add a section [condition.burning]"),
        ('[action.a]\nwhen = "dwn and hits > 0"', "Did you mean «down»?"),
        ('[action.a]\nwhen = "hits >"', "ends too soon"),
        ('[action.a]\nwhen = "d6 > 3"', "only be used in steps"),
        ('[action.a]\ndo = "hits - 1 ill"', "with commas between them"),
        ('[action.a]\ndo = "hits = max"', 'max = "start"'),
        ('[action.a]\ndo = "hits - amount"', "Add ask ="),
        ('[action.a]\ndo = "end down"', "replace its while"),
        ('[action.a]\ndo = "stop down"', "has no timer"),
        ('[action.a]\ndo = "extend ill by 10"', "with its unit"),
        ('[action.a]\ndo = "if down ill"', "needs a colon"),
        ('[action.a]\ndo = "otherwise: ill"', 'after a line with "if"'),
        ('[action.a]\ndo = "do a"', "lead back to themselves"),
        ('[action.a]\ndo = "heavy wound"', "not a condition"),
        ("[action.a]\ndo = { hits = -1 }", "steps in quotes"),
        ('[action.a]\nby = "medik"', "Did you mean «medic»?"),
        ('[action.a]\nhelper_spends = "hits"', 'by = "medic"'),
        ('[action.a]\nlabel = "A label that is far too wide"', "28 characters, and 20 fit"),
        ('[action.a]\ntext = "' + "word " * 20 + '"', "too long for the panel"),
        ('[action.a]\nlable = "A"', "Did you mean «label»?"),
        ('[action.a]\nonce = "twice"', '"life"'),
        ("[action.a]\ndo = hits - 1", "in quotes"),
        ('[condition.a]\nthen = "dead"', "needs a timer"),
        ('[condition.a]\nlasts = "1:30"', "1 min 30 s"),
        ("[condition.a]\nlasts = 15", "with its unit"),
        ('[condition.a]\nwhile = "not a"', "Use starts_when"),
        ('[condition.a]\nthen = "b"\nlasts = "0 s"', None),
        ("[counter.a]\nmax = 1\nstart = 2", "between min and max"),
        ("[counter.max]", "Choose another name"),
        ("[counter.Down]", None),
        ("[counter.2nd]", "begins with a letter"),
        ("[conditon.a]", "Did you mean «condition»?"),
        ("[счётчик.хиты]", "counter, condition"),
        ("[counter.a]\nначало = 2", "label, start"),
        ("[die.a]", "list what can come up"),
        ('[bag.a]\nresults = [\n{label = "A"},\n{label = "B", do = "hist + 1"}]', "«hits»"),
        ('[quiet_hours]\ndaily = "2 till 9"', '"02:00-09:00"'),
        ('[quiet_hours]\ndaily = "22:00-3:00, 2:00-4:00"', "overlap"),
        ("[changes]", 'rules = "own"'),
    ],
)
def test_a_mistake_is_told_with_its_line_and_fix(added, fix):
    heading, told = mistakes(BASE + added).splitlines()
    assert "1 mistake" in heading
    if fix:
        assert fix in told and told.startswith(f"  line {len((BASE + added).splitlines())}")


def test_all_mistakes_come_at_once():
    text = BASE.replace("start = 2", "start = two").replace('"1 min"', '"soon"') + "by = 3\n"
    assert re.findall(r"line (\d+)", mistakes(text)) == ["2", "7", "10"]


@pytest.mark.parametrize(
    "loop",
    [
        '[condition.a]\nlasts = "0 s"\nthen = "b"\n[condition.b]\nlasts = "0 s"\nthen = "a"',
        '[condition.a]\nlasts = "0 s"\nrepeats = true',
        '[condition.a]\nlasts = "1 s"\nthen = "b"\n[condition.b]\non_start = "restart a"',
    ],
)
def test_a_loop_of_timers_that_takes_no_time(loop):
    assert re.search(r"line 11, condition.a.lasts: .* «a» → .*longer", mistakes(BASE + loop))


def test_a_loop_that_passes_through_a_counter():
    flip = '[condition.{}]\nwhile = "hits = {}"\nlasts = "0 s"\nthen = "hits = {}"\n'
    text = BASE + flip.format("a", 1, 0) + '[action.hit]\ndo = "hits - 1"\n'
    read(text)
    assert "loop of timers that takes no time" in mistakes(text + flip.format("b", 0, 1))


@pytest.mark.parametrize("kind, most", [("counter", 16), ("condition", 48), ("action", 64)])
def test_rules_past_a_limit(kind, most):
    def text(count):
        return "".join(f"[{kind}.n{n}]\n" for n in range(count)) + "[role.a]\n"

    read(text(most), beside="both")
    assert f"line {most + 1}, {kind}.n{most}: a badge holds {most}" in mistakes(text(most + 1))


@pytest.mark.parametrize(
    "added, warning",
    [
        ("[condition.a]", "line 10, condition.a: nothing starts"),
        ('[condition.a]\nwhile = "hits < 0"', "nothing starts"),
        (
            '[action.a]\nwhen = "hits > 1 and hits < 1"',
            "line 11, action.a.when: this action can never",
        ),
        ('[action.a]\nwhen = "ill and not ill"', "can never be offered"),
        ('[action.a]\nwhen = "down and hits > 0"', "can never be offered"),
        ("[action.a]\nhidden = true", "never used"),
        ('[die.a]\nresults = [{label = "A"}]', "nothing uses this"),
        ('[action.a]\ndo = "ill, dead"', '"dead" first'),
        ('[action.a]\nwhen = "ill"\ndo = "end dead, ill"', "To end «ill» too"),
        ('[action.a]\nlabel = "Catch"\nwhen = "hits > 1"', "both can be offered"),
        ('[rename]\nComma = "Stasis"', "Did you mean «Coma»?"),
        ('[rename]\nPause = "A very long interval"', "cut short"),
        ('[action.a]\nlabel = "龍"', "font lacks 龍"),
        (
            '[condition.a]\nhidden = true\nwhile = "ill"\n[action.cure]\nwhen = "a"',
            "To keep the secret",
        ),
    ],
)
def test_a_warning(added, warning):
    assert read(BASE).warnings == []
    [(_, told)] = read(BASE + added).warnings
    assert warning in told


def test_an_action_that_needs_what_nothing_starts_is_warned_of_too():
    warnings = read(BASE + '[condition.a]\n[action.b]\nwhen = "a"').warnings
    assert [row for row, _ in warnings] == [10, 12]


def test_names_need_no_quotes_and_sentences_no_care():
    plain = read('[counter."мои хиты"]\n[action.a]\ndo = "мои хиты - 1"')
    typed = read("[counter.мои хиты]  # так\r\n[action.a]\r\ndo = ['Мои_Хиты\xa0–1.']")
    assert typed.data == plain.data


@pytest.mark.parametrize("spoken", ["en", "ru"])
def test_every_starting_point_is_clean_and_fits_the_sample_roster(tmp_path, spoken):
    from larpbadge.game.folder import create_game

    language.use(spoken)
    starts = Folder(tmp_path, True).starts()
    assert len(starts) == 4
    for start in starts:
        game = create_game(tmp_path / start.key, "own", spoken, start=start.key)
        cast = game.cast()
        assert cast.is_sample and cast.warnings == []
        assert all(column.key for column in cast.columns)
        assert sum(bool(each["roles"]) for each in cast.characters) == 2


@pytest.mark.parametrize("spoken", ["en", "ru"])
def test_the_guides_examples_work(spoken, own_game):
    from larpbadge.games.own.trying import play

    language.use(spoken)
    guide = (bundle.DOCS / f"own-rules.{spoken}.md").read_text(encoding="utf-8")
    first, *others, recipes = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    assert len(first.splitlines()) <= 25
    for example in [first, *others, first + recipes]:
        game = own_game(example, "both", spoken)
        assert game.cast().warnings == []
    shown = re.search(r"```timeline\n(.*?)```", guide, re.DOTALL)[1].splitlines()
    typed = "\n".join(line.split("   ")[0] for line in shown)
    answers = play(own_game(first, "own", spoken), None, typed, 1)
    assert [said.split() for _, said in answers] == [line.split() for line in shown]


def test_changes_become_settings_in_either_language():
    text = '[role.врач]\n[changes]\noff = "Линия, shots, pick"\nheal_by = "врач"\n'
    settings = read(
        text + 'bandage_lasts = "1 ч"\n[rename]\nHeavy wound = "Maimed"', "both"
    ).settings
    assert settings == {
        "off": ["line", "shot", "pick"],
        "bandage_lasts": 3600,
        "aid_roles": {"heal": "Врач"},
        "rename": [["Heavy wound", "Maimed"]],
    }
