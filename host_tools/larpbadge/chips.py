"""What each chip's pins and buses can do. Board profiles and the emulator are both held to it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    machine: str  # os.uname().machine of the official build
    pins: frozenset[int]
    reserved: frozenset[int]  # flash, and the USB or serial console
    input_only: frozenset[int]  # these have no internal pull-up either
    wake: frozenset[int]  # can end a deep sleep, and keep a held level through one
    adc: frozenset[int]  # ADC1: the second ADC is shared with the radio
    download: int  # low through a reset starts the ROM's loader
    spi: dict[int, tuple[int, int, int]]  # each bus's default sck, mosi and miso
    i2c: tuple[int, ...]
    free_heap: int  # gc.mem_free() after boot


CHIPS = {
    "esp32": Chip(
        machine="Generic ESP32 module with ESP32",
        pins=frozenset(range(40)) - {24, 28, 29, 30, 31},
        reserved=frozenset({1, 3, *range(6, 12)}),
        input_only=frozenset(range(34, 40)),
        wake=frozenset({0, 2, 4, *range(12, 16), 25, 26, 27, *range(32, 40)}),
        adc=frozenset(range(32, 40)),
        download=0,
        spi={1: (14, 13, 12), 2: (18, 23, 19)},
        i2c=(0, 1),
        free_heap=164_000,
    ),
    "esp32c3": Chip(
        machine="ESP32C3 module with ESP32-C3",
        pins=frozenset(range(22)),
        reserved=frozenset(range(11, 20)),
        input_only=frozenset(),
        wake=frozenset(range(6)),
        adc=frozenset(range(5)),
        download=9,
        spi={1: (6, 7, 2)},
        i2c=(0,),
        free_heap=192_000,
    ),
}

# A third of the 80 MHz bus clock: the most for pins routed through the GPIO matrix.
SPI_LIMIT = 26_666_667
