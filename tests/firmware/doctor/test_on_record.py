"""From the roster's column to the report."""

from larpbadge.game.folder import open_game
from larpbadge.gate import readback
from larpbadge.record import loads
from larpbadge.record.reading import load_digest
from larpbadge.virtual.world import World
from tests.firmware.doctor.ward import offer
from tests.paper.games import new_game, report
from tests.paper.test_real_play import checked_in

CAST = [{"name": "Pirogov", "Врач": "да"}, {"name": "Anna", "Врач": "нет"}]


def test_the_column_marks_doctors_alone_and_an_own_role_shares_it(tmp_path):
    game = new_game(tmp_path / "game", CAST)
    assert [each.get("doctor") for each in game.cast().characters] == [True, None]
    rules = '[role.doctor]\n[changes]\nheal_by = "doctor"'
    (game.path / "rules.toml").write_text(rules, encoding="utf-8")
    doctor, anna = open_game(game.path).cast().characters
    assert (doctor["doctor"], doctor["roles"], anna["roles"]) == (True, ["doctor"], [])


def test_the_report_names_both_sides_and_may_flag_aid_without_radio(stage, tmp_path):
    game, world = new_game(tmp_path / "game", CAST), World(1)
    doctor, anna = (checked_in(stage, game, row["name"], world, 1) for row in CAST)
    anna.choose("Wounds", "Heavy wound", "Torso", "Aid", "Medic has helped", "Aid", "Aid by radio")
    offer(doctor, anna, "Healing")
    anna.choose("Accept")
    anna.wait(1)
    for player in (doctor, anna):
        readback.pull(game, player.badge.direct_port)
    _, book = report(game)
    told = [(row["Character"], row["Opponent"]) for row in book["Wounds and help"]]
    assert told[-2:] == [("Anna", "Pirogov"), ("Pirogov", "Anna")] and not book["To ask about"]

    config = game.path / "game.toml"
    text = config.read_text(encoding="utf-8")
    config.write_text(text.replace("radio = false", "radio = true"), encoding="utf-8")
    flagging = open_game(game.path)
    [asked] = report(flagging)[1]["To ask about"]
    assert (asked["What"], asked["Notes"]) == ("Professional help", "aid without radio")
    before, after = (load_digest(loads.parcel(each, 1, []).load) for each in (game, flagging))
    assert before == after, "the setting must call nobody back to the desk"
