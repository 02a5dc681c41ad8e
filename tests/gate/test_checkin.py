"""Who gets which badge, and what is kept."""

import pytest

from larpbadge.errors import Refusal
from larpbadge.game.folder import create_game
from larpbadge.gate import checkin, readback
from larpbadge.record import archive, casting, codes, loads, register
from larpbadge.report import making
from larpbadge.usb.problems import NeedsPermission
from tests.gate.badges import check_in, look, names, play, rewrite, root, run, signs
from tests.gate.games import ROSTER, with_change, write_roster


def needed(game, name, badge, *allow):
    before = look(badge).reading.files["journal"] if look(badge).reading.files else None
    with pytest.raises(NeedsPermission) as caught:
        check_in(game, name, badge, *allow)
    assert look(badge).reading.files.get("journal") == before
    return caught.value.permission


def statuses(game):
    return [(each.number, each.name, each.status) for each in register.holdings(game)]


def test_a_character_is_loaded_verified_and_registered(game, badge):
    done = check_in(game, "грач", badge)
    assert (done.number, done.name, done.outcome) == (1, "Грач", "new")
    assert done.verified and not done.installed and done.chip_id == badge.chip_id
    assert done.battery.millivolts == pytest.approx(badge.battery_volts * 1000, abs=20)
    assert look(badge).reading.character == game.cast().find("Грач")
    assert [each["name"] for each in casting.waiting(register.read(game), game.cast())] == [
        "Rook",
        "Miller",
    ]
    assert badge.crashes == 0 and badge.usb.dropped == 0


def test_a_roster_mistake_stops_it_before_the_port_is_opened(game, badge):
    write_roster(game, [*ROSTER, {"name": "Odd", "armed": "1/1/1/1/1"}])
    with pytest.raises(Refusal, match="42"):
        check_in(game, "Rook", badge)
    assert badge.usb.bytes_in == 0


def test_the_same_character_again_keeps_cells_and_wounds(game, badge):
    check_in(game, "Rook", badge)
    play(badge)
    rewrite(badge, lambda files: with_change(files, body={"concussed": 1}))
    before = names(look(badge))
    assert check_in(game, "Rook", badge).outcome == "same"
    assert names(look(badge)) == before

    write_roster(game, [{**ROSTER[0], "fighter": "yes"}])
    assert loads.outdated(game, game.cast(), register.holdings(game)[0])
    assert check_in(game, "Rook", badge).outcome == "updated"
    found = look(badge, game)
    assert found.reading.character["fighter"] and names(found) == [*before, "update"]
    assert (found.reading.left["armed"], found.reading.state) == (39, "concussed")
    assert not found.signs and not loads.outdated(game, game.cast(), found.holding)


def test_a_spare_in_play_stays_even_if_the_roster_drops_it(game, badge):
    check_in(game, "Miller", badge)
    rewrite(badge, lambda files: with_change(files, who=1))
    play(badge)
    assert check_in(game, "Ghost", badge).outcome == "same"
    write_roster(game, [{"name": "Miller", "adult": "yes"}])
    assert check_in(game, "Miller", badge).outcome == "updated"
    reading = look(badge).reading
    assert (reading.character["name"], reading.left["armed"]) == ("Ghost", 39)
    assert reading.characters[0]["adult"]


def test_a_spare_gets_a_badge_of_its_own_only_on_request(game, badge, make_badge):
    check_in(game, "Miller", badge)
    other = make_badge()
    assert needed(game, "Ghost", other) == "twice"
    assert check_in(game, "Ghost", other, "twice").number == 2


def test_a_renamed_character_keeps_the_card(game, badge):
    check_in(game, "Rook", badge)
    play(badge)
    write_roster(game, [{**ROSTER[0], "name": "Raven"}])
    assert needed(game, "Raven", badge) == "rename"
    check_in(game, "Raven", badge, "rename")
    found = look(badge, game)
    assert (found.reading.left["armed"], found.signs) == (39, [])
    assert statuses(game) == [(1, "Raven", "held")]


def test_a_played_badge_is_backed_up_and_its_character_can_carry_on(game, badge, make_badge):
    check_in(game, "Rook", badge)
    play(badge)
    rewrite(badge, lambda files: with_change(files, code=4))
    assert needed(game, "Грач", badge) == "overwrite"
    assert archive.records(game)[0].reading.left["armed"] == 39

    assert check_in(game, "Грач", badge, "overwrite").number == 1
    reading = look(badge).reading
    assert (reading.left["armed"], reading.fold["code"]) == (42, 4)
    assert codes.sheets(game)[0].codes[0][0] == 4

    other = make_badge()
    assert check_in(game, "Rook", other).outcome == "replaced"
    assert (look(other).reading.left["armed"], look(other).reading.fold["code"]) == (39, 1)


def test_an_unplayed_badge_is_reissued_with_a_note(game, badge):
    check_in(game, "Rook", badge)
    assert "Rook" in check_in(game, "Грач", badge).notes[0]
    assert casting.waiting(register.read(game), game.cast())[0]["name"] == "Rook"


def test_a_lost_badge_is_replaced_from_its_last_read(game, badge, make_badge):
    check_in(game, "Rook", badge)
    play(badge, 3)
    readback.pull(game, badge.direct_port)
    play(badge, 2)
    other = make_badge()
    assert needed(game, "Rook", other) == "replace"
    assert check_in(game, "Rook", other, "replace").outcome == "replaced"
    found = look(other, game)
    assert (found.reading.left["armed"], found.reading.number, found.signs) == (39, 2, [])
    assert found.reading.load["key"] == loads.badge_key(game, 2)

    assert look(badge, game).holding.status == "replaced"  # it turns up again
    assert needed(game, "Rook", badge, "overwrite") == "replace"
    events = [moment.kind for moment in making.tell(game).moments]
    assert (events.count("checkin"), events.count("reveal"), events.count("replace")) == (1, 5, 1)


def test_fresh_gives_a_new_card_and_keeps_the_old_game_on_record(game, badge):
    check_in(game, "Rook", badge)
    play(badge)
    check_in(game, "Rook", badge, "fresh")
    assert [each.reading.left["armed"] for each in archive.records(game)] == [39, 42]


def test_an_erased_badge_gets_its_card_back_and_not_a_new_one(game, badge):
    check_in(game, "Rook", badge)
    play(badge)
    look(badge, game)
    run(badge, "remove('/game1')")
    assert signs(check_in(game, "Rook", badge)) == {"shorter"}
    assert look(badge).reading.left["armed"] == 39


def test_another_games_badge_is_backed_up_apart(game, badge, tmp_path):
    last_year = create_game(tmp_path / "last year")
    check_in(last_year, "Rook", badge)
    play(badge)
    assert needed(game, "Rook", badge) == "overwrite"
    assert len(list(game.path.glob("badges/other/*.zip"))) == 1 and not archive.records(game)
    assert check_in(game, "Rook", badge, "overwrite").outcome == "new"


def test_wipe_backs_up_and_the_chip_keeps_its_number(game, badge, make_badge):
    check_in(game, "Rook", badge)
    play(badge)
    assert readback.wipe(game, badge.direct_port).backup.exists()
    assert root(badge) == ["board.json", "boot.py", "fw1", "main.py", "wiped"]
    assert check_in(game, "Rook", make_badge(), "fresh").outcome == "new"
    check_in(game, "Грач", badge)
    assert statuses(game) == [(1, "Rook", "wiped"), (2, "Rook", "held"), (1, "Грач", "held")]
    assert archive.records(game)[0].reading.left["armed"] == 39
    assert not any(each.signs for each in register.holdings(game))


def test_a_masters_secret_does_not_stay_in_the_flash_of_a_players_badge(game, badge):
    secret = game.secret.hex().encode()
    assert check_in(game, None, badge).verified
    assert look(badge).reading.master and secret in badge.snapshot()
    assert check_in(game, None, badge).outcome == "same" and not codes.sheets(game)
    check_in(game, "Rook", badge)
    assert secret not in badge.snapshot()


def test_a_register_that_lacks_a_badge_learns_it_from_a_read(game, badge):
    check_in(game, "Rook", badge)
    (game.path / "badges").rename(game.path / "lost")
    assert not look(badge, game).signs
    assert statuses(game) == [(1, "Rook", "held")]


class Killed(BaseException):
    pass


@pytest.mark.parametrize(("stage", "landed"), [("character", False), ("verify", True)])
def test_a_tool_killed_mid_way_is_settled_by_the_next_read(game, badge, make_badge, stage, landed):
    def die(now, _):
        if now == stage:
            raise Killed

    with pytest.raises(Killed):
        check_in(game, "Rook", badge, progress=die)
    assert statuses(game) == [(1, "Rook", "loading")]
    assert needed(game, "Rook", make_badge()) == "replace"
    assert not look(badge, game).signs
    assert statuses(game) == [(1, "Rook", "held")] * landed


def test_next_updates_an_issued_badge_and_loads_nobody_when_none_waits(game, badge, make_badge):
    write_roster(game, ROSTER[:1])
    for port, outcome in ((badge, "new"), (badge, "same"), (make_badge(), "")):
        assert checkin.check_in_next(game, port.direct_port, cast=game.cast()).outcome == outcome
