"""Board profiles: one TOML file each, read by the firmware, the emulator and the desk."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from larpbadge import bundle
from larpbadge.chips import CHIPS, SPI_LIMIT
from larpbadge.errors import Refusal
from larpbadge.language import _

Board = dict[str, Any]

OLEDS = ("ssd1306", "sh1106")

# A key's value has a type, or is one of a few. A key or table ending in "?" may be left out.
_TOP = {"name": str, "chip": tuple(CHIPS), "usb?": list, "native_usb?": bool}
_SIZE = {"controller": ("st7789", *OLEDS), "width": int, "height": int}
_I2C = dict.fromkeys(("i2c", "sda", "scl", "address"), int)
_SPI = dict.fromkeys(
    "spi sck mosi cs dc reset backlight baudrate madctl x_offset y_offset".split(),  # noqa: SIM905
    int,
)
_TABLES: dict[str, dict[str, Any]] = {
    "buttons": {"a": int, "b": int, "c?": int, "pull_up": ("board", "fitted", "internal")},
    "battery?": {"adc": int, "divider": float, "enable?": int, "capacity_mah?": int},
    "buzzer?": {"pin": int},
    "led?": {"pin": int, "active_low": bool},
    "power?": {"hold": int},
    "clock?": {"chip": ("bm8563",), **_I2C},
    "radio?": {"txpower": float},
    "current?": dict.fromkeys(
        ("dark", "lit", "radio", "light_sleep", "deep_sleep", "panel_awake"), float
    ),
}
_INPUTS = ("buttons.a", "buttons.b", "buttons.c", "battery.adc")
_OUTPUTS = (
    *(f"panel.{key}" for key in ("sck", "mosi", "cs", "dc", "reset", "backlight", "sda", "scl")),
    *("battery.enable", "buzzer.pin", "led.pin", "power.hold", "clock.sda", "clock.scl"),
)


def _files(game_folder: Path | None) -> dict[str, Path]:
    folders = [bundle.BOARDS] if game_folder is None else [bundle.BOARDS, game_folder / "boards"]
    return {file.stem: file for folder in folders for file in folder.glob("*.toml")}


def board_names(game_folder: Path | None = None) -> list[str]:
    return sorted(_files(game_folder))


def load_board(name: str, game_folder: Path | None = None, oled: str | None = None) -> Board:
    """The checked profile: the game's own if it has one of that name, else the bundled one."""
    files = _files(game_folder)
    if name not in files:
        known = ", ".join(sorted(files))
        raise Refusal(
            _("There is no board named {name!r}. Choose one of: {known}.").format(
                name=name, known=known
            )
        )
    try:
        board = tomllib.loads(files[name].read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        mistakes = [_("not TOML in UTF-8: {error}").format(error=error)]
    else:
        mistakes = list(_shape(board)) or [*_pins(board), *_buses(board), *_numbers(board)]
    if mistakes:
        heading = _("Correct the board in {file}:").format(file=files[name])
        raise Refusal("\n  ".join([heading, *mistakes]))
    if oled is not None:
        for mistake in _value("oled", oled, OLEDS):
            raise Refusal(mistake)
        if board["panel"]["controller"] in OLEDS:
            board["panel"]["controller"] = oled
    return {"usb": [], "native_usb": False, **board, "id": name}


def _shape(board: Board) -> Iterator[str]:
    panel = board.get("panel")
    mono = isinstance(panel, dict) and panel.get("controller") in OLEDS
    bus = _I2C if mono else {**_SPI, "invert": bool, "backlight_hz?": int, "dimmest?": int}
    yield from _table("", board, {**_TOP, "panel": {**_SIZE, **bus}, **_TABLES})


def _table(prefix: str, table: dict[str, Any], schema: dict[str, Any]) -> Iterator[str]:
    kinds = {key.rstrip("?"): kind for key, kind in schema.items()}
    for key, value in table.items():
        if key not in kinds:
            known = ", ".join(kinds)
            yield _("{prefix}{key}: unknown key; the known ones are {known}").format(
                prefix=prefix, key=key, known=known
            )
        elif isinstance(kinds[key], dict) and isinstance(value, dict):
            yield from _table(f"{key}.", value, kinds[key])
        else:
            yield from _value(prefix + key, value, kinds[key])
    for key in schema:
        if not key.endswith("?") and key not in table:
            yield _("{prefix}{key}: missing").format(prefix=prefix, key=key)


def _value(where: str, value: object, kind: Any) -> Iterator[str]:
    if isinstance(kind, tuple):
        fits, wanted = value in kind, " / ".join(kind)
    elif isinstance(kind, dict):
        fits, wanted = False, _("a table [{where}]").format(where=where)
    else:
        fits = type(value) is kind or (kind is float and type(value) is int)
        if fits and isinstance(value, int | float):
            fits = 0 <= value < float("inf")
        wanted = {
            int: _("a whole number, 0 or more"),
            float: _("a number, 0 or more"),
            bool: "true / false",
            str: _("text in quotes"),
            list: _("a list in brackets"),
        }[kind]
    if not fits:
        yield _("{where} = {value!r}: expected {wanted}").format(
            where=where, value=value, wanted=wanted
        )


def wiring(board: Board) -> dict[str, int]:
    """Every pin that the profile names, as {"panel.sck": 18, ...}."""
    places = (where.split(".") for where in (*_OUTPUTS, *_INPUTS))
    return {f"{t}.{key}": board[t][key] for t, key in places if key in board.get(t, {})}


def _pins(board: Board) -> Iterator[str]:
    chip, pins = CHIPS[board["chip"]], wiring(board)
    if all(board["panel"].get(key) == board.get("clock", {}).get(key) for key in ("sda", "scl")):
        pins = {where: pin for where, pin in pins.items() if not where.startswith("clock.")}
    waking, measuring = (", ".join(map(str, sorted(fit))) for fit in (chip.wake, chip.adc))
    used: dict[int, str] = {}
    for where, pin in pins.items():
        reason = ""
        if pin not in chip.pins:
            reason = _("this chip has no such pin")
        elif pin in chip.reserved:
            reason = _("the pin serves the flash or USB")
        elif pin in used:
            reason = _("already used by {other}").format(other=used[pin])
        elif where in _OUTPUTS and pin in chip.input_only:
            reason = _("the pin is input-only")
        elif where in ("buttons.a", "buttons.b") and pin not in chip.wake:
            reason = _("the pin cannot wake the chip from deep sleep; these can: {waking}").format(
                waking=waking
            )
        elif where == "power.hold" and pin not in chip.wake:
            reason = _("the pin cannot keep its level in deep sleep")
        elif where == "battery.adc" and pin not in chip.adc:
            reason = _(
                "the pin cannot measure a voltage beside the radio; these can: {measuring}"
            ).format(measuring=measuring)
        elif (
            where.startswith("buttons.")
            and board["buttons"]["pull_up"] == "internal"
            and pin in chip.input_only
        ):
            reason = _(
                'the pin has no internal pull-up; fit 10-47k to 3.3 V and set pull_up = "fitted"'
            )
        used.setdefault(pin, where)
        if reason:
            yield f"{where} = {pin}: {reason}"


def _buses(board: Board) -> Iterator[str]:
    chip, panel, clock = CHIPS[board["chip"]], board["panel"], board.get("clock", {})
    for table, key, buses in (
        ("panel", "spi", tuple(chip.spi)),
        ("panel", "i2c", chip.i2c),
        ("clock", "i2c", chip.i2c),
    ):
        bus = board.get(table, {}).get(key, buses[0])
        if bus not in buses:
            known = ", ".join(map(str, buses))
            yield f"{table}.{key} = {bus}: " + _("this chip has {known}").format(known=known)
    if panel.get("baudrate", 0) > SPI_LIMIT:
        yield f"panel.baudrate = {panel['baudrate']}: " + _(
            "too fast; MicroPython fails above {limit}"
        ).format(limit=SPI_LIMIT)
    if clock and "i2c" in panel:
        shared = [panel[key] == clock[key] for key in ("i2c", "sda", "scl")]
        if any(shared) and not (all(shared) and panel["address"] != clock["address"]):
            yield "clock: " + _(
                "to share the panel's bus, give the same i2c, sda and scl, and another address"
            )


def _numbers(board: Board) -> Iterator[str]:
    panel = board["panel"]
    limits: dict[str, tuple[float, float]] = {
        "panel.address": (0x08, 0x77),
        "clock.address": (0x08, 0x77),
        "battery.divider": (1, 20),
        "radio.txpower": (2, 20),
    }
    if panel["controller"] in OLEDS:
        limits |= {"panel.width": (128, 128), "panel.height": (64, 64)}
    else:
        # The ST7789's memory is 240 by 320, and MADCTL's bit 5 turns it on its side.
        across, down = (320, 240) if panel["madctl"] & 0x20 else (240, 320)
        limits |= {
            "panel.madctl": (0, 255),
            "panel.backlight_hz": (100, 40_000),
            "panel.dimmest": (1, 80),
            "panel.baudrate": (1_000_000, float("inf")),
            "panel.width": (128, across - panel["x_offset"]),
            "panel.height": (64, down - panel["y_offset"]),
        }
    for where, (low, high) in limits.items():
        table, key = where.split(".")
        value = board.get(table, {}).get(key)
        if value is not None and not low <= value <= high:
            yield f"{where} = {value}: " + (
                _("the least is {low}").format(low=low)
                if value < low
                else _("the most is {high}").format(high=high)
            )
    for usb in board.get("usb", []):
        if not re.fullmatch("[0-9a-f]{4}:[0-9a-f]{4}", str(usb)):
            yield f"usb = {usb!r}: " + _('write it as "10c4:ea60"')
