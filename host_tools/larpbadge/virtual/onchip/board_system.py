"""Puts the stand-ins where `import` will find them, and hides what only a PC has."""

import builtins
import io
import os
import sys
from collections import namedtuple

import board_console as console
import board_link as link
import board_machine
import board_radio
import board_time
import micropython
import vfs
from board_remote import remote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILES = "chdir getcwd ilistdir listdir mkdir remove rename rmdir stat statvfs unlink mount umount"
_PC_ONLY = ("ffi", "termios", "socket", "usocket", "btree", "_thread", "uctypes")


def traceback(error: BaseException) -> str:
    text = io.StringIO()
    sys.print_exception(error, text)
    return text.getvalue()[-4000:]


def _print_exception(error: BaseException, file: "Any" = None) -> None:
    if file is None or file is console.stdout:
        link.call("crash", traceback(error))
    else:
        sys.print_exception(error, file)


class _Module:
    def __init__(self, real: object, kept: str, **own: object) -> None:
        for name in kept.split():
            setattr(self, name, getattr(real, name))
        for name, value in own.items():
            setattr(self, name, value)


class _Sys(_Module):
    path = property(lambda self: sys.path, lambda self, path: setattr(sys, "path", path))


def install(chip: str, machine: str, file_systems: str = "VfsFat VfsLfs2") -> None:
    release = "%d.%d.%d" % sys.implementation.version[:3]
    Uname = namedtuple("Uname", "sysname nodename release version machine")
    uname = Uname("esp32", "esp32", release, "v%s on a virtual badge" % release, machine)
    implementation = _Module(
        sys.implementation,
        "name version",
        _machine=machine,
        _mpy=sys.implementation._mpy & 0x3FF,  # bytecode only: no native code
        _build="ESP32_GENERIC" if chip == "esp32" else "ESP32_GENERIC_C3",
    )
    esp32 = _Module(None, "", WAKEUP_ALL_LOW=False, WAKEUP_ANY_HIGH=True)
    for source in ("ext0", "ext1", "gpio") if chip == "esp32" else ("gpio",):
        setattr(esp32, "wake_on_" + source, remote("wake_on_" + source))
    modules: "dict[str, Any]" = {
        "sys": _Sys(
            sys,
            "byteorder exit modules version version_info",
            argv=[],
            implementation=implementation,
            maxsize=0x7FFFFFFF,
            platform="esp32",
            print_exception=_print_exception,
            stdin=console.stdin,
            stdout=console.stdout,
            stderr=console.stdout,
        ),
        "os": _Module(
            os, _FILES, uname=lambda: uname, urandom=remote("urandom"), sync=lambda: None
        ),
        "time": board_time,
        "machine": board_machine,
        "select": console.select,
    }
    loaded: "dict[str, Any]" = sys.modules  # any object will do for a module
    for name in list(loaded):
        del loaded[name]
    for name, module in modules.items():
        loaded[name] = loaded["u" + name] = module
    loaded.update(
        esp32=esp32,
        network=board_radio.network,
        espnow=board_radio.espnow,
        vfs=_Module(vfs, "mount umount " + file_systems),
        micropython=_Module(
            micropython,
            "const heap_lock heap_unlock mem_info opt_level qstr_info schedule stack_use",
            kbd_intr=remote("kbd_intr"),
        ),
    )
    for name in _PC_ONLY:
        loaded[name] = None
    sys.path[:] = ["", ".frozen", "/lib"]
    builtins.input = console.input
