"""The shapes of a board's profile (boards/*.toml), of a panel's driver and of RTC memory."""

from typing import Any, Protocol, TypedDict


class PanelProfile(TypedDict, total=False):
    controller: str
    width: int
    height: int
    # An ST7789 on SPI.
    spi: int
    baudrate: int
    sck: int
    mosi: int
    cs: int
    dc: int
    reset: int
    backlight: int
    backlight_hz: int
    dimmest: int  # percent
    madctl: int
    invert: bool
    x_offset: int
    y_offset: int
    # An OLED on I2C.
    i2c: int
    sda: int
    scl: int
    address: int


class ButtonsProfile(TypedDict, total=False):
    a: int
    b: int
    c: int
    pull_up: str


class BatteryProfile(TypedDict, total=False):
    adc: int
    divider: float
    enable: int


class ClockProfile(TypedDict):
    i2c: int
    sda: int
    scl: int
    address: int


class SignalProfile(TypedDict):
    """An LED or a buzzer."""

    pin: int
    active_low: bool


class RadioProfile(TypedDict, total=False):
    txpower: float


class Profile(TypedDict, total=False):
    panel: PanelProfile
    buttons: ButtonsProfile
    battery: BatteryProfile
    clock: ClockProfile
    led: SignalProfile
    buzzer: SignalProfile
    radio: RadioProfile
    native_usb: bool


class Panel(Protocol):
    width: int
    height: int
    colour: bool

    def wake(self) -> None: ...
    def write(self, x: int, y: int, width: int, height: int, strip: bytearray) -> None: ...
    def light(self, night: bool) -> None: ...
    def sleep(self) -> None: ...


class Memory(TypedDict, total=False):
    """What RTC memory keeps through deep sleep and a reset, but not through a power cut."""

    clock: list[int]  # from Clock.park
    game: str  # the folder of the game that the clock is of
    n: int  # the last event's number before the sleep
    lost: bool  # time was lost, and the journal has yet to say so
    dark_at: int  # when the panel went dark
    warned: int  # the deadline of which the player has been warned
    # The player's place.
    stack: list[list[Any]]  # each open screen's route, arguments and focus
    practice: dict[str, object] | None
    radio: bool  # the screen needs the radio, so start it first
    restarted: tuple[int, bool]  # App.awake_until and App.attended before a restart in place
    cramped: list[object]  # the last event's number and the route, when memory last ran out
    # Faults.
    running: bool  # cleared before each intended restart, so that any other is a fault
    faults: int  # in a row
    fault: str  # the exception that has yet to be journalled; empty for a hang
    where: list[str]  # its file and line, then those of its callers
    mended: list[str]  # files that were restored from /spare
    # The battery and the buttons.
    empty: int  # millivolts that an empty battery must regain
    battery: int  # no warning of a low battery before this time
    stuck: str  # the buttons that were down when the sleep began
    since: int  # when they were first seen down
