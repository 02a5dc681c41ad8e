"""The whole tour: the `SCENES` of every module here whose name starts with `scenes_`."""

from importlib import import_module
from pathlib import Path

from scripts.screens.tour import Shot, Tour
from tests.play.stage import Stage


def parts() -> list[str]:
    files = Path(__file__).parent.glob("scenes_*.py")
    return sorted(file.stem.removeprefix("scenes_") for file in files)


def take_tour(stage: Stage, panel: str, language: str, only: str = "") -> dict[str, Shot]:
    tour = Tour(stage, panel, language)
    for part in [only] if only else parts():
        for scene in import_module(f"scripts.screens.scenes_{part}").SCENES:
            tour.steady = True
            try:
                scene(tour)
            finally:
                stage.clear()
    return tour.shots
