"""Aid by radio, on the helper's badge and on the patient's."""

from larpbadge.virtual.world import World
from scripts.screens.tour import Step, Tour
from tests.play.player import Player

_DOCTOR, _PATIENT = "Лейб-медик Александр фон Штраух", "Её светлость Мар'яна-Zoë Александровна"
_ROSTER = f"name,doctor\n{_DOCTOR},yes\n{_PATIENT},\n"


def _start(tour: Tour, name: str, world: World, seed: int) -> Player:
    player = tour.stage.player(
        name, tour.panel, seed, world, language=tour.language, roster_csv=_ROSTER
    )
    player.long_names = True
    return player


def _on(tour: Tour, player: Player, *steps: Step, shot: str = "") -> None:
    """The screens on the way are other scenes' to record, so only a named one of those is kept."""
    tour.player = player
    for step in (*steps, None):
        player.wait(1)
        if player.screen.startswith("doctor/"):
            tour.shot()
        if step is not None:
            tour.focus(step)
            player.accept()
    if shot:
        tour.shot(shot)


def treatment(tour: Tour) -> None:
    tour.steady = False
    world = World(1)
    doctor, patient = _start(tour, _DOCTOR, world, 1), _start(tour, _PATIENT, world, 2)
    _on(tour, doctor, "treat")
    _on(tour, patient, "wounds", "help", "call")
    _on(tour, doctor, 0, "ok")
    patient.home()
    _on(tour, patient, "wounds", "heavy", "torso", "help", "call", shot="hurt")
    _on(tour, doctor, 0, 0)
    _on(tour, patient, "refuse")
    _on(tour, doctor, "ok", "treat", 0, 0)
    world.air.parted = True
    _on(tour, patient, "accept")
    doctor.wait(4)
    _on(tour, doctor, shot="silent")
    doctor.home()
    _on(tour, doctor, "by_hand", "yes", shot="accepted")
    _on(tour, doctor, "ok", "history", shot="aid-given")
    patient.home()
    _on(tour, patient, "menu", "history", shot="aid-taken")
    world.air.parted = False
    patient.home()
    _on(tour, patient, "help", "call")
    doctor.home()
    _on(tour, doctor, "treat", 0, 0)
    _on(tour, patient, "accept", "ok", "wounds", "heavy", "torso", "help", "call")
    doctor.home()
    _on(tour, doctor, "treat", 0)
    patient.back()
    tour.wait(5)


def failed_radio(tour: Tour) -> None:
    tour.steady = False
    doctor = _start(tour, _DOCTOR, World(1), 1)
    doctor.badge.radio.failure_rate = 1
    tour.player = doctor
    tour.focus("treat")
    doctor.accept()
    tour.wait(4)


SCENES = (treatment, failed_radio)
