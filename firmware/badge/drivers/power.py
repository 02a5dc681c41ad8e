"""Sleep, the reasons for a boot, the watchdog and the battery."""

import time

import esp32
import machine
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.buttons import Buttons
    from badge.drivers.types import BatteryProfile

POWER_ON, HARD, WATCHDOG, DEEP_SLEEP, SOFT = range(1, 6)
# Reasons for waking.
_EXT0 = const(2)
_EXT1 = const(3)
_TIMER = const(4)
_GPIO = const(7)
WATCHDOG_SECONDS = 8

cause = machine.reset_cause


def watchdog(seconds: int) -> "machine.WDT":
    """Start the watchdog or change its timeout. It cannot be stopped."""
    return machine.WDT(timeout=seconds * 1000)


def arm(buttons: "Buttons") -> str:
    """Let the buttons wake the chip, and return the names of those that are stuck down.

    Waking is by level, so a stuck button is armed for its release, or not at all.
    """
    stuck = "".join(button.name for button in buttons.all if not button.pin())
    a, b = buttons.all[:2]
    if hasattr(esp32, "wake_on_ext0"):
        esp32.wake_on_ext1((a.pin,), "a" in stuck)
        esp32.wake_on_ext0(b.pin, "b" in stuck)
    else:
        free = [button.pin for button in (a, b) if button.name not in stuck]
        esp32.wake_on_gpio(free or [a.pin, b.pin], not free)
    return stuck


def woken_by_timer() -> bool:
    return machine.wake_reason() == _TIMER


def woken_by_player(stuck: str) -> bool:
    reason = machine.wake_reason()
    if reason == _GPIO:
        return "ab" not in stuck
    return reason == _EXT1 and "a" not in stuck or reason == _EXT0 and "b" not in stuck


def doze(milliseconds: int) -> None:
    machine.lightsleep(milliseconds)


def sleep(milliseconds: int) -> None:
    """Ends in a reboot."""
    machine.deepsleep(milliseconds)


def millivolts(profile: "BatteryProfile | None") -> "int | None":
    """The battery's voltage, or None if the board cannot tell."""
    if not profile:
        return None
    switch = None
    if "enable" in profile:
        switch = machine.Pin(profile["enable"], machine.Pin.OUT, value=1)
        time.sleep_ms(2)
    adc = machine.ADC(machine.Pin(profile["adc"]), atten=machine.ADC.ATTN_11DB)
    middle = sorted(adc.read_uv() for _ in range(5))[2]
    if switch:
        switch(0)
    reading = int(middle // 1000 * profile["divider"])
    return reading if reading > 2500 else None  # no chip runs on less: the divider is not fitted
