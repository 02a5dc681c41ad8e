"""The firmware's own roller, as installed, on MicroPython. The chip's entropy is the emulator's."""

import json
from collections import Counter

import pytest

from badge.drivers import entropy
from badge.games.house import card
from larpbadge.usb.device import connect

# Chi-squared that chance exceeds once in a thousand times, by degrees of freedom.
CRITICAL = {3: 16.27, 5: 20.52, 35: 66.62}
MIX, SIDE = [4, 8, 14, 13, 3], "444" + "2" * 9 + "01" + "." * 28
REMAINING = [3, 7, 5, 13, 0]

_ROLL = """
import sys
sys.path.insert(0, %(folder)r)
import badge
from badge.drivers.entropy import Roller
from badge.games.house.card import draw
roller, faces, pairs, cells = Roller(), [0] * 6, [0] * 36, [0] * 5
for press in range(%(dice)d // 10):
    roller.stir(press)
    for _ in range(5):
        one, other = roller.below(6), roller.below(6)
        faces[one] += 1
        faces[other] += 1
        pairs[6 * one + other] += 1
    cells[draw(%(mix)r, %(side)r, roller.below)] += 1
print([faces, pairs, cells])
"""


def chi_squared(counts, weights):
    scale = sum(counts) / sum(weights)
    return sum((c - w * scale) ** 2 / (w * scale) for c, w in zip(counts, weights, strict=True))


@pytest.mark.parametrize("dice", [20_000, pytest.param(1_000_000, marks=pytest.mark.soak)])
def test_faces_pairs_and_cells_are_fair(stage, dice):
    with connect(stage.player().badge.direct_port) as device:
        values = {"folder": device.firmware_folder, "dice": dice, "mix": MIX, "side": SIDE}
        faces, pairs, cells = json.loads(device.run(_ROLL % values, timeout=600))
    assert sum(faces) == dice and cells[4] == 0
    found = {
        5: chi_squared(faces, [1] * 6),
        35: chi_squared(pairs, [1] * 36),
        3: chi_squared(cells[:4], REMAINING[:4]),
    }
    print(f"{dice} dice, chi-squared by degrees of freedom: {found}")
    assert all(found[freedom] < CRITICAL[freedom] for freedom in found)


def test_every_covered_cell_has_one_chance_in_the_draw():
    drawn = Counter(card.draw(MIX, SIDE, lambda _, pick=pick: pick) for pick in range(28))
    assert [drawn[value] for value in range(5)] == REMAINING


def test_no_byte_favours_a_low_number(monkeypatch):
    class EveryByte:
        def __init__(self, _):
            self.digest = lambda: bytes(reversed(range(256)))

    monkeypatch.setattr(entropy, "sha256", EveryByte)
    for limit in range(1, 43):
        roller, rounds = entropy.Roller(), 256 // limit
        drawn = Counter(roller.below(limit) for _ in range(2 * limit * rounds))
        assert drawn == dict.fromkeys(range(limit), 2 * rounds)


def first_throw(player, seconds=0.1, before=""):
    player.choose("Dice duel", "Classic", "I start")
    player.badge.evaluate(before)
    player.badge.press("b", seconds)
    assert len(player.dice) == 5
    return tuple(player.dice)


def test_dice_differ_between_badges_with_equal_clocks(stage):
    players = [stage.player(seed=seed) for seed in range(3)]
    assert len({first_throw(player) for player in players}) == 3
    assert len({player.badge.now for player in players}) == 1


_STUCK = """
import sys
class Stuck:
    urandom = bytes
sys.modules["badge.drivers.entropy"].os = Stuck
"""


@pytest.mark.parametrize("stuck", [False, True])
def test_dice_differ_between_boots_from_one_flash(stage, stuck):
    """If the chip's generator repeats itself, the length of the press is left."""
    player, throws = stage.player(), set()
    image = player.badge.snapshot()
    for boot in range(3):
        player.badge.restore(image)
        throws.add(first_throw(player, 0.1 + 0.02 * boot * stuck, _STUCK * stuck))
    assert len(throws) == 3
