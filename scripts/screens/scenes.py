"""The whole tour."""

from scripts.screens import scenes_house, scenes_other, scenes_sword, scenes_wounds
from scripts.screens.tour import Shot, Tour
from tests.play.stage import Stage


def take_tour(stage: Stage, panel: str, language: str) -> dict[str, Shot]:
    tour = Tour(stage, panel, language)
    for part in (scenes_house, scenes_sword, scenes_wounds, scenes_other):
        for scene in part.SCENES:
            tour.steady = True
            try:
                scene(tour)
            finally:
                stage.clear()
    return tour.shots
