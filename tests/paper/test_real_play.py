"""Paper and the report from journals that the firmware itself wrote."""

from larpbadge.gate import checkin, readback
from larpbadge.record import codes
from larpbadge.report.telling import Teller
from larpbadge.virtual.world import World
from tests.paper.games import new_game, report, run, struck
from tests.play.player import Player

CAST = [
    {"name": "Anna", "level": "steel", "line": 9, "fighter": "yes", "armed": "0/42/0/0/0"},
    {"name": "Boris", "level": "steel", "line": -9},
]


def checked_in(stage, game, name, world, seed):
    badge = stage.badge(seed=seed, world=world)
    badge.restore(stage.image(None, "t-display", None))
    checkin.check_in(game, name, badge.direct_port)
    player = Player(badge)
    player.wait(2)
    return player


def until(players, screen):
    for _ in range(40):
        if all(player.screen == screen for player in players):
            return
        players[0].wait(0.25)
    raise AssertionError([player.text for player in players])


def play(stage, game):
    world = World(1)
    anna, boris = both = [
        checked_in(stage, game, row["name"], world, seed) for seed, row in enumerate(CAST)
    ]
    anna.choose("Fight", "Armed*", "Fighter +1*", "Their result", "2 *", "Entered by mistake")
    anna.choose("Enter their result", "0 *", "OK")
    for player in both:
        player.choose("The Line", "By radio")
    until(both, "pair/symbol")
    for player in both:
        player.choose("They see the same")
    until(both, "line/line")
    for player in both:
        player.choose("Throw")
    until(both, "line/verdict")
    for player in both:
        player.accept()

    anna.choose("Dice duel", "Classic", "I start")
    while anna.screen != "duel/compare":
        anna.accept()
    anna.choose("Theirs is more", "No", "No", "No", "Yes", "Place the wound", "Torso")
    anna.power_cut()
    anna.wait(minutes=61)
    anna.choose("Answer", "Yes, bandaged")
    anna.choose("Menu", "More", "Master", *codes.sheets(game)[0].codes[0][1], "Heal")
    for player in both:
        readback.pull(game, player.badge.direct_port)
    return anna, boris


def test_an_evening_on_two_badges(stage, tmp_path):
    game = new_game(tmp_path / "game", CAST)
    anna, boris = play(stage, game)
    _, book = report(game)

    brawl, line, duel = sorted(book["Fights"], key=lambda row: row["Fight"])
    assert brawl["What"] == "One on one. Dealt 2 (light wound), was told 0"
    assert "a wound was withdrawn" in str(book["To ask about"])
    assert {line["Character"], line["Opponent"]} == {"Anna", "Boris"}
    assert "Anna: won" in line["What"] and "Boris: lost" in line["What"]
    assert "Takes: light wound (left arm), heavy wound (torso)" in duel["What"]
    assert [row["Total"] for row in book["Duel sheets"]] == [anna.events("duel")[0]["total"]]
    assert [(row["Character"], row["What"], row["Taken back"]) for row in book["Deaths"]] == [
        ("Boris", "Death: lost on the Line", ""),
        ("Anna", "Death: bled to death", "taken back on the player's word"),
    ]
    assert [row["Approximate"] for row in book["Saved on the player's word"]] == ["yes"]
    assert [row["Character"] for row in book["Interrupted countdowns"]] == ["Anna"]
    assert book["Masters' actions"][-1]["What"] == "Master: healing"
    assert book["Tampering and damage"] == []
    assert [row["State"] for row in book["Characters"]] == ["unhurt", "dead"]
    teller = Teller(game)
    events = anna.reading().events + boris.reading().events
    assert [each for each in events if teller.tell(each).startswith(each["event"])] == []

    assert run("print", game.path, "--only", "cards") == 0
    assert struck(game.path / "print" / "cards.pdf") == 1
