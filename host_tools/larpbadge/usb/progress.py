"""How far the work on one badge has come."""

from collections.abc import Callable

from larpbadge.language import _

Progress = Callable[[str, float], None]


def quiet(stage: str, fraction: float) -> None:
    """For callers that show no progress."""


def stage_name(stage: str) -> str:
    return {
        "connect": _("Connecting"),
        "read": _("Reading the badge"),
        "micropython": _("Writing MicroPython"),
        "firmware": _("Installing the firmware"),
        "character": _("Loading the character"),
        "verify": _("Reading back"),
        "copies": _("Reading the journals from the field"),
        "satchel": _("Packing the master's badge"),
        "erase": _("Erasing the master's secret"),
    }[stage]
