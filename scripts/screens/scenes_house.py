"""House fights. The cast's fixed grid begins 0 1 2 3 4 0 1, so a scene picks its values."""

from scripts.screens.tour import Tour


def _open(tour: Tour, cell: int, side: str = "armed", shot: str = "") -> None:
    tour.go("pick", side, ("row", 1), ("cell", cell), shot=shot)


def one_on_one(tour: Tour) -> None:
    tour.start("Fighter")
    tour.go("fight")
    _open(tour, 3)
    tour.go(("fighter", "+1"), shot="shifted")
    tour.go("their_result", 0, "ok", shot="resting")
    tour.go("fight", "pick", "armed", shot="opened")
    tour.go(("row", 1), ("cell", 4), shot="heavy")
    tour.go("their_result", "opponent", 0, shot="typed")
    tour.go("done", 1)
    tour.go("menu", "history", shot="fight")
    for variant in ("cell", "earlier-fight", "shift"):
        tour.go("older", shot=variant)
    tour.go("older", "older")


def death_duel(tour: Tour) -> None:
    tour.start("Fighter")
    tour.go("fight", "death_duel")
    _open(tour, 2)
    tour.go("their_result", 3, shot="second-round")
    tour.home()
    tour.go("fight", "continue")
    _open(tour, 5, shot="coma")
    tour.go("their_result", 0, "ok", "menu", "fight", "anyway", "group")
    _open(tour, 1)
    tour.focus("opening")
    tour.shot("opening")
    tour.go("their_result", 4, "medic", shot="treated")


def children_and_adults(tour: Tour) -> None:
    tour.start("Fighter")
    tour.go("fight", "adults", "no_adult", 1, 1, "at_adult")
    _open(tour, 5, shot="capped")
    tour.home()
    tour.go("fight", "adults", "helping")
    _open(tour, 2, "unarmed", shot="helping")
    tour.start("Adult")
    tour.go("fight", "children", shot="adult")
    tour.go("only_children", 4)
    _open(tour, 5)
    tour.go(("fighter", -1), shot="in-order")
    tour.home()
    tour.go("fight", "children", "helped")
    _open(tour, 2, shot="helped")
    tour.go("helpers", 1)


def wounded(tour: Tour) -> None:
    tour.start("Child")
    tour.go("fight")
    _open(tour, 5, shot="hint")
    tour.go("their_result", 2, "menu", "fight")
    _open(tour, 1)
    tour.home()
    tour.go("menu", "fight", shot="hidden")
    tour.go("continue", "their_result", 0, shot="wounded")


def refill(tour: Tour) -> None:
    player = tour.start("Adult")
    player.alter(armed="0" * 42)
    tour.go("fight")
    _open(tour, 4, shot="refilled")


def practice(tour: Tour) -> None:
    tour.start("Fighter")
    tour.go("practice", shot="practice")
    tour.player.load_dice([6])
    tour.go("line", "throw", shot="practice")
    tour.home()
    tour.go("wounds", "heavy", "torso", shot="practice")


SCENES = (one_on_one, death_duel, children_and_adults, wounded, refill, practice)
