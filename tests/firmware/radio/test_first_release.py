"""A badge that still runs version 1.0, from the stored fixture, among badges of today."""

import lzma
import shutil

import pytest

from badge.radio import frames
from larpbadge.game.folder import open_game
from larpbadge.gate import checkin
from larpbadge.virtual.world import World
from scripts.make_fixture import FIXTURES
from tests.cases.examples import child
from tests.firmware.radio.couples import key_of
from tests.play.bare import KEY, Air
from tests.play.group import bare_hands, by_radio
from tests.play.player import Player

OLD = FIXTURES / "format-1"
SEARCH = ("Fight", "By radio", "One on one")


@pytest.fixture
def old(stage):
    """Searching for a fight, one on one."""
    badge = stage.badge(world=World(1))
    badge.radio.heap_allowed = 144_000  # its heap grows once more, into what Wi-Fi has left
    badge.restore(lzma.decompress((OLD / "flash.bin.xz").read_bytes()))
    player = Player(badge)
    player.back(3)
    player.choose("Menu", "Fight", "Abandon it", *SEARCH[1:])
    assert player.sees("Searching")
    return player


def newcomer(stage, old, folder):
    game = open_game(shutil.copytree(OLD / "game", folder / "game"))
    badge = stage.badge(seed=2, world=old.badge.world)
    badge.restore(stage.image(None, "t-display", None))
    checkin.check_in(game, "Boris", badge.direct_port)
    player = Player(badge)
    player.choose(*SEARCH)
    return player


def test_an_old_badge_and_a_new_one_still_fight(stage, old, tmp_path):
    new = newcomer(stage, old, tmp_path)
    for label in ("They see the same", "Armed", "Send it", "Take it"):
        old.wake()
        old.wait(2)
        for player in (old, new):
            player.choose(label)
    (ours,), theirs = new.events("fight"), old.events("fight")[-1]
    assert (ours["pair"], ours["dealt"]) == (theirs["pair"], theirs["told"])
    assert ours["told"] == theirs["dealt"] and "opponent" not in ours


def test_in_a_crowd_an_old_badge_is_found_without_a_tag(stage, old, tmp_path):
    new, key = newcomer(stage, old, tmp_path), key_of(old)
    for stranger in range(2**28, 2**28 + 8):
        call = 0, stranger, 0, 0, 0, frames.UNNUMBERED, ["near", "0", []]
        new.badge.inject(frames.encode(key, call))
    old.wake()
    old.wait(1)
    new.choose("They have no tag")
    for player in (old, new):
        player.choose("They see the same")
    old.wait(1)
    assert old.events("pair")[-1]["pair"] == new.events("pair")[-1]["pair"]


def test_it_is_deaf_to_a_whole_group_fight(old):
    air, people = Air(), [child("a", 4, "b"), child("b", 4, "a")]
    by_radio(people, bare_hands(air, people))
    before, key = (old.text, old.events()), key_of(old)
    for raw in dict.fromkeys(air.sent):
        frame = frames.decode(KEY.encode(), raw)
        for code in (frame.code, 0):  # its own search's, too
            old.badge.inject(frames.encode(key, frame._replace(code=code)))
        old.wait(0.1)
    assert (old.text, old.events()) == before
