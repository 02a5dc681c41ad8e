"""A master's weekend under own rules: a change of rules, a lost badge, paper and the report."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from larpbadge.cli.main import main
from larpbadge.game.folder import open_game
from larpbadge.games.own.timeline import state
from larpbadge.gate import checkin
from larpbadge.record.reading import Reading
from tests.own.hands import EVERYTHING, status
from tests.own.trial import read, trial
from tests.play.player import Player


def tried(monkeypatch, capsys, text, *args):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text)))
    code = main(["try", *map(str, args)])
    return code, *capsys.readouterr()


def test_try_answers_each_line_in_json(own_game, monkeypatch, capsys):
    game = own_game(EVERYTHING, hits=1)
    story = "0:00 I am hit\r\n\r\n0:01 i am HIT\r\n1:20\r\n".encode("utf-8-sig")
    _, out, _ = tried(monkeypatch, capsys, story, game.path, "anna", "--json")
    answers = [
        (e["counters"]["hits"], e["conditions"], e["dead"], e["refused"]) for e in json.loads(out)
    ]
    assert answers == [
        (0, ["down"], False, False),
        (0, ["down"], False, True),
        (0, [], True, False),
    ]


def test_try_names_every_wrong_line(own_game, monkeypatch, capsys):
    story = b"0:00 I am hot\nsoon\n5:00 Called damage\n9:00\n8:00"
    code, out, err = tried(monkeypatch, capsys, story, own_game(EVERYTHING).path)
    assert code and not out
    for told in ("Did you mean «I am hit»", "line 2", "number from 1 to 3", "in order"):
        assert told in err


def test_a_roster_gives_counters_roles_and_monsters(own_game):
    game = own_game(EVERYTHING, Hits=5, bandages="yes", medic="да", monsters=2)
    first, second = game.cast().characters
    assert (first["name"], second["name"], second["monster"]) == ("Anna 1", "Anna 2", "Anna")
    assert first["counters"] == {"hits": 5, "bandages": 1}
    assert first["roles"] == ["medic", "monster"]


@pytest.mark.soak
def test_new_rules_then_a_replacement_then_paper_and_the_report(stage, own_game):
    game = own_game(EVERYTHING.replace("80 s", "30 min"))

    def check_in(badge, *allow):
        result = checkin.check_in(open_game(game.path), "Anna", badge.direct_port, allow=set(allow))
        return Player(badge), result

    player, _ = check_in(stage.badge())
    player.choose("Fate", "OK", "Called damage", "3")
    changed = EVERYTHING.replace("80 s", "1 min").replace("[counter.bandages]", "[counter.lint]")
    (game.path / "rules.toml").write_text(changed.replace('"bandages"', '"lint"'))
    player, result = check_in(player.badge)
    assert "The running timer of «Down» keeps its old time." in result.notes
    player.wake()
    assert player.sees("Down", "Dead in 29:")

    other, _ = check_in(stage.badge("c3-supermini"), "replace")
    other.wake()
    assert other.sees("Down", "Dead in 29:")
    assert status(other)["counters"] == {"hits": 0, "lint": 9}
    other.choose("Menu", "My state", "Next")
    assert other.sees("Fate: 5 left")

    assert not main(["print", str(game.path), "Anna"]) and not main(["report", str(game.path)])
    assert list((game.path / "print").glob("counters*.pdf"))
    report = (game.path / "report" / "report.html").read_text(encoding="utf-8")
    assert "Called damage 3 → Hits 0; begins: Down" in report


def test_the_report_uses_a_renamed_term_and_leaves_names_alone(stage):
    game = stage.game(rules_toml='[rename]\nComa = "Stasis {0}<"', roster_csv="name\nComa")
    badge = stage.badge()
    checkin.check_in(game, "Coma", badge.direct_port)
    Player(badge).choose("Wounds", "A result I heard", "4 Stasis*")
    checkin.check_in(game, "Coma", badge.direct_port)
    assert not main(["report", str(game.path)])
    report = (game.path / "report" / "report.html").read_text(encoding="utf-8")
    assert ">in a stasis {0}&lt;<" in report and "<td>Stasis {0}&lt;</td>" in report
    assert "<div>Coma</div>" in report and "<td>Coma</td>" not in report


def test_a_game_stored_in_the_first_format_is_read_and_played_on():
    with zipfile.ZipFile(Path(__file__).with_name("played-1.zip")) as stored:
        files = {name: stored.read(name) for name in stored.namelist()}
    rules = read(files.pop("rules.toml").decode())
    reading = Reading(files, 0)
    assert not reading.flaws and reading.facts["conditions"] == ["down", "poisoned"]
    assert reading.facts["counters"] == {"hits": 0, "bandages": 8}
    # Today's reader must give the same names the same keys.
    engine, saved = trial(rules, {"medic": "yes"}).rules, reading.saved
    seen = engine.look(engine.settle(saved.state["body"], saved.now))
    assert state(seen) == (reading.facts["counters"], reading.facts["conditions"])
    assert "dead" in engine.settle(seen.body, saved.now + 80) and seen.own["opened"]
