"""Finding ports, and saying why one does not open."""

import os
import pty
import subprocess
import sys
from types import SimpleNamespace

import pytest
import serial

from larpbadge.errors import Refusal
from larpbadge.usb import link, ports
from larpbadge.usb.problems import Trouble


class Usb(SimpleNamespace):
    location = None

    def __lt__(self, other):
        return self.device < other.device


BRIDGE = Usb(device="COM3", vid=0x10C4, pid=0xEA60, serial_number="0001")
C3 = Usb(device="COM7", vid=0x303A, pid=0x1001, serial_number="AB:CD")
ARDUINO = Usb(device="COM1", vid=0x2341, pid=0x0043, serial_number="77")
BLUETOOTH = Usb(device="COM2", vid=None, pid=None, serial_number=None)


@pytest.fixture
def plug(monkeypatch):
    return lambda *devices: monkeypatch.setattr(ports.list_ports, "comports", lambda: devices)


def test_only_the_usb_ids_of_boards_are_taken_for_badges(plug):
    plug(C3, ARDUINO, BLUETOOTH, BRIDGE)
    assert ports.attached(["extra", "COM3"]) == ["COM3", "COM7", "extra"]


@pytest.mark.parametrize(
    ("asked", "meant"),
    [
        ("auto", "COM3"),
        ("id:77", "COM1"),
        ("c12", "COM12"),
        ("u0", "/dev/ttyUSB0"),
        ("a1", "/dev/ttyACM1"),
        ("port:auto", "auto"),
        ("rfc2217://127.0.0.1:7", "rfc2217://127.0.0.1:7"),
    ],
)
def test_ports_are_named_as_in_mpremote(plug, asked, meant):
    plug(ARDUINO, BRIDGE)
    assert ports.resolve(asked) == meant


def test_auto_never_guesses(plug):
    plug(BRIDGE, C3)
    with pytest.raises(Refusal, match="COM3, COM7"):
        ports.resolve("auto")
    plug(ARDUINO)
    with pytest.raises(Trouble, match="press one of its buttons"):
        ports.resolve("auto")


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(link, "REOPEN", 0)
    ends = pty.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def kind_of(port):
    with pytest.raises(Trouble) as caught:
        link.Link(port)
    return caught.value.kind


def test_a_port_in_use_is_told_from_one_not_permitted_or_absent(terminal, monkeypatch, tmp_path):
    with serial.Serial(terminal, exclusive=True):
        assert kind_of(terminal) == "busy"
        monkeypatch.setattr(os, "access", lambda *_: False)  # root is permitted everything
        assert kind_of(terminal) == "forbidden"
    assert kind_of(str(tmp_path / "ttyUSB9")) == "missing"
    assert kind_of("nonsense://port") == "missing"


def test_the_desk_imports_nothing_unix_only():
    # pyserial and filelock choose their own back ends, so they are loaded before the ban.
    script = """
import builtins, importlib, serial.tools.list_ports, filelock
plain = builtins.__import__
def guarded(name, scope=None, *rest, **more):
    ours = (scope or {}).get("__name__", "").startswith(("larpbadge", "badge"))
    unix = {"fcntl", "termios", "pty", "tty", "pwd", "grp", "resource", "posix", "rattler"}
    assert not (ours and (name in unix or name.startswith("larpbadge.virtual"))), name
    return plain(name, scope, *rest, **more)
builtins.__import__ = guarded
for command in "checkin status pull wipe codes badges".split():
    importlib.import_module("larpbadge.cli." + command)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
