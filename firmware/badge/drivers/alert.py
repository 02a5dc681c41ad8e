"""Three blinks, and beeps if the game allows them, from whatever the board has."""

import time

from machine import PWM, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import Profile


def alert(profile: "Profile", sound: bool) -> None:
    led = profile.get("led")
    buzzer = profile.get("buzzer") if sound else None
    for step in range(6 if led or buzzer else 0):
        on = not step % 2
        if led:
            Pin(led["pin"], Pin.OUT, value=on != led["active_low"])
        tone = PWM(Pin(buzzer["pin"]), freq=2700, duty_u16=32768) if buzzer and on else None
        time.sleep_ms(80)
        if tone:
            tone.deinit()
