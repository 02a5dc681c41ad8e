"""Runs first. On a board with a power latch, the battery is cut unless this holds it."""

import machine

if machine.reset_cause() != machine.DEEPSLEEP_RESET:  # the hold lasts through sleep

    def _hold_power() -> None:
        import json
        from binascii import crc32

        # The firmware's copy of the profile comes first, because it has a checksum.
        for path in ("/spare/board", "/board.json"):
            try:
                with open(path, "rb") as file:
                    data = file.read()
                if path == "/spare/board":
                    data = data[9:-1] if int(data[:8], 16) == crc32(data[9:-1]) else b""
                profile = json.loads(data)
                if "power" in profile:
                    machine.Pin(profile["power"]["hold"], machine.Pin.OUT, value=1, hold=True)  # type: ignore[call-arg]
                return
            except Exception:
                pass

    _hold_power()
    del _hold_power
