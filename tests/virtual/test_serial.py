import socket
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest
import serial

from tests.virtual.programs import printed, put, raw_repl, start

POLLER = "print((reset_cause(), RTC().memory())); RTC().memory(b'kept')\nwhile True: time.sleep(1)"


def port(badge):
    return closing(serial.serial_for_url(badge.direct_port, 115_200, timeout=0.05))


def address(badge):
    return "127.0.0.1", int(badge.port.rpartition(":")[2])


def test_the_mpremote_command_copies_a_file_into_a_running_program(blank, tmp_path):
    badge, data = start(blank(), POLLER), bytes(range(256)) * 4
    (tmp_path / "there").write_bytes(data)
    commands = "fs cp there :file + fs cp :file back + exec print(6*7)".split()  # noqa: SIM905
    mpremote = [sys.executable, "-m", "mpremote", "connect", badge.port, *commands]
    done = subprocess.run(mpremote, cwd=tmp_path, capture_output=True, check=True, timeout=60)
    assert (tmp_path / "back").read_bytes() == data
    assert b"42" in done.stdout


def test_a_web_request_to_the_port_reaches_nothing(blank):
    badge = blank()
    with socket.create_connection(address(badge), timeout=5) as browser:
        browser.sendall(b"POST / HTTP/1.1\r\n\r\n\x01print(1)\x04")
        with suppress(ConnectionResetError):
            assert browser.recv(1) == b""
    assert badge.usb.bytes_in == 0


def test_only_rts_without_dtr_resets(blank):
    badge = start(blank(), "deepsleep()")
    with port(badge) as line:
        line.write(b"\r\x03\x01")
        line.rts = False
        line.dtr = False
        assert line.read(9) == b""
        assert badge.resets == [1, 1]
        line.rts = True
        line.rts = False
    assert badge.resets == [1, 1, 1]


def test_a_soft_reset_keeps_rtc_memory_and_runs_main_only_in_the_friendly_repl(blank):
    badge = blank()
    put(badge, "boot.py", b"print('\"boot\"')")
    printed(start(badge, POLLER))
    with raw_repl(badge) as repl:
        assert printed(badge) == ["boot"]
        ticks = repl.eval("time.ticks_ms()")
        repl.serial.write(b"\x02\x04")
        assert printed(badge) == ["boot", (5, b"kept")]
        repl.enter_raw_repl()
        repl.exec("import time")
        assert repl.eval(f"time.ticks_diff(time.ticks_ms(), {ticks})") > 0


def test_the_watchdog_outlives_ctrl_c_and_a_soft_reset(blank):
    badge = start(blank(), "dog = WDT(timeout=50_000)\nwhile True: dog.feed(); time.sleep(1)")
    with raw_repl(badge):
        badge.wait(55)
    assert badge.resets == [1, 1, 5, 3]


@pytest.mark.parametrize("loop", ["pass", "time.sleep(9)", "open('x', 'w').write('x' * 999)"])
def test_ctrl_c_ends_a_loop_and_harms_nothing(blank, loop):
    with raw_repl(blank()) as repl:
        repl.exec_raw_no_follow(f"while True: {loop}")
        repl.serial.write(b"\x03")
        assert b"KeyboardInterrupt" in repl.follow(5)[1]
        repl.fs_writefile("after", b"x" * 300)
        assert repl.fs_readfile("after") == b"x" * 300


def test_the_friendly_repl_runs_lines_and_blocks(blank):
    with port(blank()) as line:
        line.write(b"\x036*8\x7f7\rfor n in 1, 2:\r print(n * 11)\r\r")
        assert line.read(999).endswith(
            b"42\r\n>>> for n in 1, 2:\r\n...  print(n * 11)\r\n... \r\n11\r\n22\r\n>>> "
        )


@pytest.mark.parametrize(("between", "lost"), [("pass", False), ("save()", True)])
def test_input_overflows_during_an_erase(blank, between, lost):
    badge = blank()
    with raw_repl(badge) as repl:
        repl.exec(
            "import micropython\ndef save():\n with open('x', 'wb') as f: f.write(bytes(999))"
        )
        repl.exec_raw_no_follow(
            "micropython.kbd_intr(-1)\n"
            f"for _ in range(2): sys.stdout.buffer.write(sys.stdin.buffer.read(512)); {between}"
        )
        repl.serial.write(bytes(range(256)) * 4)
        assert repl.serial.read(512) == bytes(range(256)) * 2
    assert badge.usb.dropped == (512 - 260 if lost else 0)


def test_a_throttled_port_passes_no_more_than_its_baud_rate_allows(blank):
    badge = blank(throttle=True)
    with raw_repl(badge) as repl:
        began, sent = badge.now, badge.usb.bytes_in + badge.usb.bytes_out
        repl.exec(f"print({'x' * 1000!r})")
        assert badge.usb.bytes_in + badge.usb.bytes_out - sent > 2000
        assert badge.now - began > 2000 * 10 / 115_200


def test_time_passes_only_while_the_port_is_open(blank):
    badge = start(blank(), POLLER)
    before = badge.now
    with port(badge):
        time.sleep(0.05)
    during = badge.now
    time.sleep(0.02)
    badge.look()
    assert before + 0.05 <= during == badge.now


def test_a_c3_has_no_port_in_sleep(blank):
    source = "if reset_cause() == 1: esp32.wake_on_gpio([Pin(3)], 0); deepsleep()"
    badge = start(blank("c3-supermini"), source)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address(badge))
    badge.press("a")
    socket.create_connection(address(badge)).close()


def test_a_c3_keeps_rtc_memory_through_a_usb_reset(blank):
    badge = start(blank("c3-supermini"), POLLER)
    with port(badge) as line:
        line.dtr = False
        line.rts = False
    assert printed(badge) == [(1, b""), (0, b"kept")]


def test_the_cable_can_be_made_to_fail(blank):
    badge = blank()
    badge.usb.reset_on_open = True
    with port(badge) as line:
        assert badge.resets == [1, 1]
        with pytest.raises(serial.SerialException, match="busy"):
            port(badge)
        line.reset_input_buffer()
        badge.deafen(30)
        line.write(b"1\r")
        assert line.read(1) == b""
        badge.wait(30)
        line.baudrate = 9600
        line.write(b"2\r")
        assert line.read(1) == b""
        line.baudrate = 115_200
        badge.usb.unplug_after = 2
        line.write(b"3\r4\r")
        with pytest.raises(serial.SerialException):
            line.read(1)
    assert badge.core.console.endswith(b">>> 3\r\n3\r\n>>> ")
