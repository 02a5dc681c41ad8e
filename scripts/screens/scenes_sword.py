"""The dice duel, the Line, spoken fencing and fists."""

from scripts.screens.tour import Tour
from tests.play.stage import LONG_NAME

# A throw for each row in the sheet's order, Penta last.
_HANDS = [[6, 6, 1, 2, 4], [4, 4, 4, 3, 5], [3, 3, 6, 6, 1], [1, 3, 4, 5, 6], [2, 3, 4, 5, 6]]
_HANDS += [[6, 6, 6, 5, 5], [6, 6, 6, 6, 2], [1, 2, 4, 6, 6], [6] * 5]
_ROWS = (0, 1, 2, 3, 4, 5, 6, 8, 7)


def fill_sheet(tour: Tour, turns: range) -> None:
    names = tour.word("duel", "rows").split("|")
    for turn in turns:
        tour.player.load_dice(_HANDS[turn])
        tour.go("throw", "choose_row", ("fill", names[_ROWS[turn]]))


def _hasten(tour: Tour, sheet: list[int]) -> None:
    """A sheet whose throwing has ended, where the turns would show nothing new."""
    tour.player.alter(act={"sheet": sheet})
    tour.home()
    tour.go("duel", "continue")


def duel(tour: Tour) -> None:
    player = tour.start("Gold")
    player.load_dice([3], [6, 6, 1, 2, 4], [6, 3, 5], [6, 1])
    tour.go("duel", "classic", "toss", "odd", "throw", "again", shot="second")
    tour.go("choose_dice", "again", shot="last")
    tour.go("sheet", "ok", "choose_row", "strike")
    fill_sheet(tour, range(1, 6))
    tour.shot("half-way")
    fill_sheet(tour, range(6, 9))
    tour.go("feint", "pass")
    tour.back()
    tour.go(0, 0, 2, 4, "feint_left_hand", 0, "feint", 0, 1, 0)
    tour.go("they_stop", "feint", 0, "done", "theirs_less", "no", "yes", "no", "no")
    tour.go("correct", "theirs_same", "no", "no", "no", "no")
    tour.go("correct", "theirs_more", "yes", "no", "yes", "no", "place", "torso")
    tour.go("menu", "history", shot="duel")
    tour.go("older", shot="told")
    tour.go("older", "older", "older", shot="feint")


def widest_duel(tour: Tour) -> None:
    player = tour.start(LONG_NAME, double_bonus="true")
    tour.shot("long-name")
    player.alter(n=12342)
    player.load_dice([6] * 5)
    tour.go("duel", "death", "i_start", "feint", shot="widest")
    tour.back()
    tour.go("throw")
    player.power_cut()
    tour.wait(99 * 60, shot="widest")
    _hasten(tour, [120, 120, 120, 120, 120, 120, 120, 120, 120])
    tour.shot("widest")
    tour.go("feint", 0, 2, shot="widest")
    tour.back(3)
    tour.go("stop", "they_use_none", "theirs_less", "yes", "no", "yes", "yes", shot="widest")
    tour.go("correct", "theirs_more", "yes", "no", "yes", "no", shot="two-limbs")
    tour.go("correct", "theirs_more", "yes", "no", "yes", "yes", shot="widest")
    player.alter(body={"light": ["left_arm"]})
    tour.go("correct", "theirs_less", "yes", "no", "yes", "no", shot="second-hit")


def gold_feints(tour: Tour) -> None:
    player = tour.start("Gold")
    tour.go("duel", "first_blood", "they_start", shot="they-start")
    tour.go("feint", 0, "not_parried", "hand_back")
    player.load_dice([5, 5, 2, 5, 1], [5, 5], [1, 2, 3, 4, 6], [1] * 5, [1] * 5)
    tour.go("parry", "feint_disarm", "throw", "again", shot="held")
    tour.go("next", "parry", "feint_stun", "throw", "again", "again", shot="failed")
    tour.go("next", "done")


def real_dice(tour: Tour) -> None:
    tour.start("Anna")
    tour.go("duel", "own_dice", "by_radio", shot="switched")
    tour.go("by_hand", "first_blood", "i_start", "enter", 3, 3, 3, shot="three")
    tour.go(2, 4, "yes", shot="real")
    _hasten(tour, [0, 12, 0, 0, 0, 0, 0, 0, 20])
    tour.go("feint_left_hand", "ok", "they_use_none", "theirs_less", "yes", "place")


def line(tour: Tour) -> None:
    player = tour.start("Anna")
    player.load_dice([4], [1], [1])
    tour.go("line", "throw", shot="modified")
    tour.go("their_total", ("theirs", 5), shot="tie")
    tour.go("again", "throw", "their_total", "yes", shot="both")
    tour.go("correct", "no", ("theirs", 1), shot="won")
    tour.go("correct", "no", ("theirs", 6), shot="lost")
    tour.go("fall", "menu", "history", "older", "older", "older", "older", shot="line")
    player = tour.start(LONG_NAME, double_bonus="true")
    player.load_dice([1])
    tour.go("line", "throw", shot="negative")
    tour.home()
    tour.go("line", "abandon", shot="kept")


def fencing(tour: Tour) -> None:
    player = tour.start(LONG_NAME, double_bonus="true")
    tour.go("fencing", "moves")
    tour.focus(2)
    tour.shot("widest")
    tour.go(2, shot="widest")
    tour.home()
    tour.go("more", "character", shot="long")
    tour.go("skills", "sword", shot="widest")
    tour.start("Gold")
    tour.go("fencing", "moves")
    for variant, place in (("counted", 2), ("crown", 3), ("unique", 4)):
        tour.focus(place)
        tour.shot(variant)
    tour.go(4, "use", shot="spent")
    player = tour.start("Anna")
    player.damage("moves-")
    tour.go("fencing", "moves")


def fists(tour: Tour) -> None:
    tour.start("Anna")
    tour.go("fists", "need", "ok", "take", "ok", "shot", "left_leg")
    tour.go("menu", "fists", "take", shot="wounded")
    tour.home()
    tour.go("another", "ill", "menu", "fists", "take", shot="ill")


SCENES = (duel, widest_duel, gold_feints, real_dice, line, fencing, fists)
