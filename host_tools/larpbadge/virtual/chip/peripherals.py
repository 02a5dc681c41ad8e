"""The objects of `machine`, `network` and `espnow`. Each public method is called from the chip."""

from datetime import datetime, timedelta
from typing import Any

from larpbadge.chips import SPI_LIMIT
from larpbadge.virtual.chip.machine import Machine
from larpbadge.virtual.parts.bm8563 import EPOCH
from larpbadge.virtual.parts.radio import HEAP_WITH_RADIO, PORTABLE_FRAME, Frame

# The 64-bit PC build needs about this many times a chip's heap for the same objects.
HEAP_SCALE = 1 / 0.73
_FULLEST = 0.85  # a heap with more of HEAP_WITH_RADIO in use has probably grown again


def checked_pin(machine: Machine, pin: object, output: bool = False) -> int:
    if not isinstance(pin, int) or pin not in machine.chip.pins:
        raise ValueError("invalid pin")
    if output and pin in machine.chip.input_only:
        raise ValueError("pin can only be input")
    if pin in machine.chip.reserved:
        machine.fault(f"pin {pin} serves the flash or USB")
    return pin


def route(machine: Machine, pin: int, role: str) -> None:
    machine.wiring.pads[checked_pin(machine, pin, output=role != "input")].role = role
    machine.wiring.drive(pin, machine.now)


class Peripheral:
    key: str | int  # how the chip names it

    def __init__(self, machine: Machine) -> None:
        self._machine, self.key = machine, type(self).__name__


class SPI(Peripheral):
    def __init__(self, machine: Machine, id: int, *args: int, **options: Any) -> None:
        if id not in machine.chip.spi:
            raise ValueError(f"SPI({id}) doesn't exist")
        self._machine, self._bus, self.key = machine, id, id
        self._pins: dict[str, int | None] = dict(
            zip(("sck", "mosi", "miso"), machine.chip.spi[id], strict=True)
        )
        self.init(*args, **options)

    def init(
        self,
        baudrate: int = 500_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        bits: int = 8,
        firstbit: int = 0,
        **pins: int | None,
    ) -> None:
        if pins.keys() - self._pins.keys():
            raise TypeError("extra keyword arguments given")
        self._pins |= pins
        direct = tuple(self._pins.values()) == self._machine.chip.spi[self._bus]
        if 80e6 / max(1, round(80e6 / baudrate)) > SPI_LIMIT and not direct:
            raise OSError("invalid configuration")
        if bits != 8 or firstbit or (phase and not polarity):
            self._machine.fault("the panel cannot read SPI in this mode")
        for line, pin in self._pins.items():
            if pin is not None:
                route(self._machine, pin, "input" if line == "miso" else f"{line}{self._bus}")

    def deinit(self) -> None:
        for pin in self._pins.values():
            if pin is not None:
                route(self._machine, pin, "input")


class PWM(Peripheral):
    def __init__(self, machine: Machine, pin: int, **options: int) -> None:
        self._machine, self._pin, self.key = (
            machine,
            checked_pin(machine, pin, output=True),
            f"PWM{pin}",
        )
        self.init(**options)

    def init(self, freq: int = 5000, duty: int = 512, duty_u16: int | None = None) -> None:
        self._set(freq, duty << 6 if duty_u16 is None else duty_u16)

    def _set(self, frequency: int, duty: int) -> None:
        if not 1 <= frequency <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        if not 0 <= duty <= 65536:
            raise ValueError("duty_u16 must be from 0 to 65536")
        self._frequency, self._duty = frequency, duty
        pad = self._machine.wiring.pads[self._pin]
        pad.frequency, pad.duty = frequency, min(1, duty / 65535)
        route(self._machine, self._pin, "pwm")

    def _check(self) -> None:
        if self._machine.wiring.pads[self._pin].role != "pwm":
            raise RuntimeError("PWM is inactive")

    def freq(self, frequency: int | None = None) -> int | None:
        self._check()
        if frequency is None:
            return self._frequency
        self._set(frequency, self._duty)
        return None

    def duty_u16(self, duty: int | None = None) -> int | None:
        self._check()
        if duty is None:
            return self._duty
        self._set(self._frequency, duty)
        return None

    def deinit(self) -> None:
        self._machine.wiring.stop_pwm(self._pin, self._machine.now)


class ADC(Peripheral):
    _RANGES = (0.95, 1.25, 1.75, 3.1)

    def __init__(self, machine: Machine, pin: int, *, atten: int = 3) -> None:
        if pin not in machine.chip.adc:
            raise ValueError("invalid pin")
        self._machine, self._pin, self.key = machine, pin, f"ADC{pin}"
        self.atten(atten)

    def atten(self, atten: int) -> None:
        if atten not in range(4):
            raise ValueError("invalid attenuation")
        self._range = self._RANGES[atten]

    def read_uv(self) -> int:
        return round(min(self._machine.wiring.volts(self._pin), self._range) * 1000) * 1000

    def read_u16(self) -> int:
        return round(self.read_uv() / 1e6 / self._range * 65535)


class RTC(Peripheral):
    def memory(self, data: bytes | str | None = None) -> bytes | None:
        if data is None:
            return self._machine.rtc_memory
        data = data.encode() if isinstance(data, str) else data
        if len(data) > 2048:
            raise ValueError("buffer too long")
        self._machine.rtc_memory = data
        return None

    def datetime(self, fields: list[int] | None = None) -> list[int] | None:
        machine = self._machine
        if fields is None:
            t = EPOCH + timedelta(microseconds=machine.now + machine.epoch)
            return [t.year, t.month, t.day, t.weekday(), t.hour, t.minute, t.second, t.microsecond]
        year, month, day, _, hour, minute, second, micro = fields
        moment = datetime(year, month, day, hour, minute, second, micro)
        machine.epoch = (moment - EPOCH) // timedelta(microseconds=1) - machine.now
        return None


class WLAN(Peripheral):
    def __init__(self, machine: Machine, interface: int, live_heap: int) -> None:
        super().__init__(machine)
        self._radio = radio = machine.radio
        if not radio.started:
            grown = live_heap > _FULLEST * HEAP_WITH_RADIO * HEAP_SCALE
            if grown or radio.air.luck.random() < radio.failure_rate:
                raise MemoryError("WiFi Out of Memory")
            radio.started = True

    def active(self, on: bool | None = None) -> bool:
        if on is not None:
            self._radio.land(self._machine.now)
            self._radio.on = bool(on)
        return self._radio.on

    def memory(self) -> int:
        """The bytes of the PC's heap that Wi-Fi takes while it is on."""
        return int((self._machine.chip.free_heap - self._radio.heap_allowed) * HEAP_SCALE)

    def disconnect(self) -> None:
        self._check()

    def _check(self) -> None:
        if not self._radio.on:
            raise OSError("Wifi Not Started")

    def config(self, name: str | None = None, **settings: Any) -> Any:
        if {name, *settings} - {None, "mac", "channel", "txpower", "pm"}:
            raise ValueError("unknown config param")
        if name:
            return getattr(self._radio, name, 0)
        self._check()
        if settings.get("channel", 1) not in range(1, 14):
            raise OSError("Wifi Invalid Argument")
        self._radio.land(self._machine.now)
        self._radio.channel = settings.get("channel", self._radio.channel)
        self._radio.txpower = settings.get("txpower", self._radio.txpower)
        return None


class ESPNow(Peripheral):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self._radio = machine.radio

    def _check(self) -> None:
        if not self._radio.listening:
            raise OSError(-12389, "ESP_ERR_ESPNOW_NOT_INIT")
        self._radio.land(self._machine.now)

    def active(self, on: bool | None = None) -> bool:
        radio = self._radio
        if on and not radio.started:
            raise OSError("Wifi Not Initialized")
        if on is not None:
            radio.land(self._machine.now)
            radio.listening = bool(on)
            if not on:
                radio.peers.clear()
                radio.heard.clear()
        return radio.listening

    def add_peer(self, mac: bytes) -> None:
        self._check()
        if len(mac) != 6:
            raise ValueError("invalid buffer length")
        if mac in self._radio.peers:
            raise OSError(-12395, "ESP_ERR_ESPNOW_EXIST")
        if len(self._radio.peers) == 20:
            raise OSError(-12392, "ESP_ERR_ESPNOW_FULL")
        self._radio.peers.add(mac)

    def del_peer(self, mac: bytes) -> None:
        self._peer(mac)
        self._radio.peers.remove(mac)

    def _peer(self, mac: bytes) -> None:
        self._check()
        if mac not in self._radio.peers:
            raise OSError(-12393, "ESP_ERR_ESPNOW_NOT_FOUND")

    def send(self, mac: bytes, message: bytes | str, sync: bool = True) -> bool:
        machine, radio = self._machine, self._radio
        data = message.encode() if isinstance(message, str) else message
        self._peer(mac)
        if not radio.on:
            raise OSError(-12396, "ESP_ERR_ESPNOW_IF")
        if len(data) > 1470:
            raise ValueError("msg too long")
        if len(data) > PORTABLE_FRAME:
            machine.fault(f"a frame of {len(data)} bytes is over {PORTABLE_FRAME}")
        radio.frames_sent += 1
        if radio.txpower > machine.board.get("radio", {}).get("txpower", 20):
            return not sync  # this board's antenna sends nothing at that power
        return radio.air.send(Frame(machine.now, radio.mac, data, radio.channel, mac)) or not sync

    def any(self) -> bool:
        self._check()
        return bool(self._radio.heard)

    def take(self) -> list[bytes | int] | None:
        if not self.any():
            return None
        frame = self._radio.heard.popleft()
        return [frame.sender, frame.data, frame.rssi]


MADE: dict[str, Any] = {kind.__name__: kind for kind in (SPI, PWM, ADC, WLAN)}
