"""What real laptops do, each against a mock port."""

import os
import pty
import sys

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.usb import drivers, link, ports
from larpbadge.usb.flash import esptool
from larpbadge.usb.problems import Trouble

CH9102, CP2102 = (0x1A86, 0x55D4), (0x10C4, 0xEA60)
STUB_FAILS = """import sys
print("Connected to ESP32 on port:\\nUploading stub flasher...")
sys.exit("A fatal error occurred: Failed to write to target RAM (result was 01070000)")
"""


@pytest.fixture(autouse=True)
def english():
    with language.speaking("en"):
        yield


@pytest.fixture
def terminal():
    ends = pty.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


@pytest.mark.parametrize("system, says", [("darwin", "CH34xSER_MAC"), ("linux", "short cable")])
def test_a_failed_stub_on_macos_needs_a_driver_and_not_a_cable(monkeypatch, system, says):
    monkeypatch.setattr(esptool, "COMMAND", [sys.executable, "-c", STUB_FAILS])
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(Refusal, match=says) as caught:
        esptool.detect("mock")
    assert ("cable" in str(caught.value)) == (system == "linux")
    assert bool(drivers.advice()) == (system == "darwin")


def listed(name, ids, location, serial_number):
    port = ListPortInfo(f"/dev/cu.{name}", skip_link_detection=True)
    port.vid, port.pid = ids
    port.location, port.serial_number = location, serial_number
    return port


def test_a_board_that_macos_lists_twice_is_one_badge_on_the_vendors_port(monkeypatch):
    plus2 = [listed(name, CH9102, "1-1", "5A4B") for name in ("usbmodem5A4B", "wchusbserial5A4B")]
    devkits = [
        listed("SLAB_USBtoUART", CP2102, "1-2.1", "0001"),
        listed("usbserial-0001", CP2102, "1-2.1", "0001"),
        listed("usbserial-3", CP2102, "1-2.2", "0001"),
    ]
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(ports.list_ports, "comports", lambda: plus2)
    assert ports.resolve("auto") == ports.resolve("id:5A4B") == "/dev/cu.wchusbserial5A4B"
    monkeypatch.setattr(ports.list_ports, "comports", lambda: devkits)
    assert ports.attached() == ["/dev/cu.SLAB_USBtoUART", "/dev/cu.usbserial-3"]


def test_a_board_that_is_not_reading_is_given_up_with_advice(terminal, monkeypatch):
    monkeypatch.setattr(link, "WRITE", 0.05)
    opened = link.Link(terminal)
    for _buffer in range(5):  # nobody reads the other end, so the system's buffers fill in turn
        with pytest.raises(serial.SerialTimeoutException):
            opened.serial.write(bytes(1_000_000))
    with pytest.raises(Trouble, match="plug it in again") as caught:
        opened.wake()
    assert caught.value.kind == "deaf"
    opened.close()


def test_a_c3_with_no_port_may_need_plugging_in_again(monkeypatch):
    monkeypatch.setattr(ports.list_ports, "comports", list)
    with pytest.raises(Trouble, match="unplug it and plug it in again"):
        ports.resolve("auto")


class SilentPort:
    """Notes each state of DTR and RTS. Opening a port turns both on."""

    in_waiting = 0

    def __init__(self):
        vars(self).update(dtr=True, rts=True, states=[(True, True)])

    def __setattr__(self, name, value):
        vars(self)[name] = value
        if (self.dtr, self.rts) != self.states[-1]:
            self.states.append((self.dtr, self.rts))

    def write(self, data):
        pass


def test_a_reset_does_not_pass_through_a_c3s_way_into_its_loader(terminal, monkeypatch):
    for pause in ("ANSWER", "BOOT", "PERSIST"):
        monkeypatch.setattr(link, pause, 0.01)
    opened = link.Link(terminal)
    opened.serial = port = SilentPort()
    with pytest.raises(Trouble, match="does not answer"):
        opened.wake()
    on, off = True, False
    assert port.states == [(on, on), (on, off), (off, off), (off, on), (off, off)]
    opened.close()
