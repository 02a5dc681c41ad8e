"""What the tests of sleep, buttons and battery share."""

from tests.play.stage import PANELS

BOARDS = PANELS[:4]
CHIPS = ("t-display", "c3-supermini")  # the two ways of waking
DEEP_SLEEP = 4  # as a reset's cause
QUICK = {"light_to_heavy": '"100s"', "heavy_to_death": '"200s"', "warn_before": '"40s"'}


def settled(stage, panel="t-display", **game):
    """A player at the lit menu, past the minute for which a badge stays awake after power-on."""
    player = stage.player(panel=panel, **game)
    player.pocket()
    player.wake()
    return player


def spells(badge, seconds):
    """Wait, and return each power state that began meanwhile with the second at which it did."""
    start = badge.world.now
    badge.charge.clear()
    badge.wait(seconds)
    return [(spell.state, (spell.start - start) / 1e6) for spell in badge.charge.log[1:]]


def first(state, spells):
    return next(at for name, at in spells if name == state)


def wound(player):
    player.choose("Wounds", "Light wound", "Left leg")
