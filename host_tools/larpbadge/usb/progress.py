"""How far the work on one badge has come."""

from collections.abc import Callable

from larpbadge.language import tr

Progress = Callable[[str, float], None]


def quiet(stage: str, fraction: float) -> None:
    """For callers that show no progress."""


def stage_name(stage: str) -> str:
    return {
        "connect": tr("Connecting", "Подключение"),
        "read": tr("Reading the badge", "Чтение бейджа"),
        "micropython": tr("Writing MicroPython", "Запись MicroPython"),
        "firmware": tr("Installing the firmware", "Установка прошивки"),
        "character": tr("Loading the character", "Загрузка персонажа"),
        "verify": tr("Reading back", "Проверка записи"),
        "erase": tr("Erasing the master's secret", "Стирание мастерского ключа"),
    }[stage]
