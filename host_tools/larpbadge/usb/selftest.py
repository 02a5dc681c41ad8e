"""The host's side of the self-test: it runs the badge's own checks, then a deep sleep."""

import platform
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version

from badge.store import records
from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.usb import install
from larpbadge.usb.device import Device, connect
from larpbadge.usb.link import READY
from larpbadge.usb.problems import Trouble

SLEEP_MS = 1000
WAKING = 8.0  # seconds for the sleep and the boot
RETURNING = 40.0  # for a native USB port to come back, which may take a button press

_LONGEST_SILENCE = 30
_WHOLE_TEST = 180  # seconds, with the waits for three buttons
# By machine.wake_reason(): EXT0, EXT1, TIMER and GPIO.
_WAKERS = {2: "a button", 3: "a button", 4: "the timer", 7: "a button"}

Say = Callable[[str], None]


@dataclass
class Report:
    """For the developers, so it is in English whatever the tool speaks."""

    about: dict[str, str] = field(default_factory=dict)
    checks: dict[str, str] = field(default_factory=dict)

    @property
    def failed(self) -> list[str]:
        return [name for name, result in self.checks.items() if result.startswith("FAIL")]


def _describe(device: Device, present: install.Installed) -> dict[str, str]:
    assert device.board
    build, machine = device.ask("[sys.version,os.uname().machine]")
    record = records.unseal(device.head(f"{device.firmware_folder}/build")) or {}
    return {
        "larpbadge": version("larpbadge"),
        "computer": f"{platform.platform(terse=True)}, Python {platform.python_version()}",
        "firmware": f"{record.get('version')}, build {record.get('digest')}, {present.state}",
        "micropython": f"{device.micropython} ({build})",
        "board": f"{device.board['id']}, {device.board['panel'].get('controller')}",
        "chip": f"{machine}, {device.chip_id}",
    }


def _own_checks(device: Device, note: Callable[[str, str], None]) -> None:
    pending = ""

    def hear(text: str) -> None:
        nonlocal pending
        *lines, pending = (pending + text).split("\n")
        for line in lines:
            name, colon, result = line.strip().partition(": ")
            if colon:
                note(name, result)

    code = (
        f"machine.WDT(timeout={_WHOLE_TEST * 1000})\n"
        f"sys.path.insert(0,{device.firmware_folder!r})\n"
        "import badge\n"
        "try:import badge.system.selftest as t\n"
        "except ImportError:import badge.selftest as t\n"  # the firmware of version 1.0
    )
    if device.run(code + "t.run()", _LONGEST_SILENCE, hear).split()[-1:] != ["done"]:
        note("self-test", "FAIL: it ended early")


def _clock(device: Device) -> tuple[int, int]:
    """The chip's clock in milliseconds, and what last woke it."""
    code = "import machine,time\nprint(time.time_ns()//1000000,machine.wake_reason())"
    now, reason = map(int, device.run(code).split())
    return now, reason


def _sleep(device: Device) -> bool:
    """Put the chip into deep sleep. True if the firmware is then heard to start by itself."""
    # Otherwise the firmware would count this sleep as game time.
    device.forget_clock()
    serial, heard = device.link.serial, b""
    serial.write(b"machine.deepsleep(%d)\x04" % SLEEP_MS)
    deadline = time.monotonic() + WAKING
    while READY not in heard and time.monotonic() < deadline:
        time.sleep(0.05)
        serial.write(b" ")  # with no input, the firmware goes straight back to sleep
        heard += serial.read(serial.in_waiting)
    return READY in heard


def _judge_waking(before: int, device: Device) -> str:
    now, reason = _clock(device)
    if reason not in _WAKERS:
        return "FAIL: the chip was reset instead of waking"
    if now - before < SLEEP_MS * 0.9:
        return f"FAIL: the chip's clock moved by {now - before} ms"
    return f"ok, woken by {_WAKERS[reason]} with its clock kept, back after {now - before} ms"


def _after_port_returns(port: str, before: int, say: Say) -> str:
    say(_("If the screen stays dark, press a button on the badge."))
    deadline = time.monotonic() + RETURNING
    while time.monotonic() < deadline:
        try:
            with connect(port) as device:
                return _judge_waking(before, device)
        except Trouble:
            time.sleep(0.2)
    return "FAIL: the USB port did not come back"


def run(port: str, say: Say, heard: Callable[[str, str], None]) -> Report:
    """`say` gives the owner an instruction, and `heard` each result as it comes."""
    report = Report()
    buttons: list[str] = []  # those still to be asked for

    def note(name: str, result: str) -> None:
        report.checks[name] = result
        heard(name, result)
        if buttons and (name == "panel" or name.startswith("button")):
            button = buttons.pop(0)
            say(_("Press button {button} (10 s).").format(button=button))

    with connect(port) as device:
        present = install.examine(device)
        if present.state == "missing" or device.board is None:
            raise Refusal(
                _("This board has no firmware yet. Add --board BOARD to install it first.")
            )
        buttons += [name.upper() for name in "abc" if name in device.board["buttons"]]
        report.about = _describe(device, present)
        say(
            _(
                "Watch the screen: the frame must touch all four edges. On a colour screen R, G, B "
                "and W must be red, green, blue and white."
            )
        )
        try:
            _own_checks(device, note)
        except Trouble as trouble:
            note("self-test", f"FAIL: {trouble}")
            return report
        before = _clock(device)[0]
        try:
            if _sleep(device):
                device.link.wake()
                note("deep sleep", _judge_waking(before, device))
                return report
        except OSError:
            pass  # the port went away
        if not device.board.get("native_usb"):
            note("deep sleep", "FAIL: the badge did not wake")
            return report
    note("deep sleep", _after_port_returns(port, before, say))
    return report
