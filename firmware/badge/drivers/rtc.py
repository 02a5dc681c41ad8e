"""The RTC's memory, which outlasts a sleep and a restart."""

import machine
from micropython import const

from badge.store.records import seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import Memory

RESIDENT = True

_SIZE = const(2048)  # bytes

restart = machine.reset


def recall() -> "Memory":
    """What was kept through sleep or a reset. After a brown-out it cannot be trusted."""
    if machine.reset_cause() == machine.PWRON_RESET:
        return {}
    kept: "Memory | None" = unseal(bytes(machine.RTC().memory()))
    return kept or {}


def keep(memory: "Memory") -> bool:
    record = seal(memory)
    if len(record) > _SIZE:
        return False
    machine.RTC().memory(record)
    return True


def forget_place(memory: "Memory") -> None:
    memory.pop("stack", None)
    memory.pop("practice", None)
    memory.pop("radio", None)
