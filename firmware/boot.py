"""Runs first. On a board with a power latch, the battery is cut unless this holds it."""


def _hold_power() -> None:
    import json

    from machine import Pin

    try:
        with open("/board.json", "rb") as file:
            Pin(json.loads(file.read())["power"]["hold"], Pin.OUT, value=1, hold=True)
    except (OSError, ValueError, KeyError):
        pass


_hold_power()
