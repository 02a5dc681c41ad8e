"""The computers that a kit can be made for."""

import sys
from dataclasses import dataclass
from functools import cached_property

from packaging import markers, tags

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


def _linux(machine: str) -> list[str]:
    """glibc 2.31 and older: Debian 11, Ubuntu 20.04."""
    names = [f"manylinux_2_{minor}" for minor in range(31, 4, -1)]
    return [f"{n}_{machine}" for n in (*names, "manylinux2014", "manylinux2010", "manylinux1")]


# sys.platform, platform.system(), platform.machine(), and the platforms of the wheels that fit.
_SYSTEMS = {
    "windows": ("win32", "Windows", "AMD64", ["win_amd64"]),
    "macos": ("darwin", "Darwin", "arm64", list(tags.mac_platforms((13, 0), "arm64"))),
    "linux": ("linux", "Linux", "x86_64", _linux("x86_64")),
}
PLATFORMS = (*_SYSTEMS, "this")


@dataclass(frozen=True)
class Target:
    platform: str
    python: str

    @property
    def is_windows(self) -> bool:
        return self.environment["sys_platform"] == "win32"

    @cached_property
    def wheel_platforms(self) -> list[str]:
        if self.platform == "this":
            return list(tags.platform_tags())
        return _SYSTEMS[self.platform][3]

    @cached_property
    def wheel_tags(self) -> frozenset[tags.Tag]:
        version = tuple(map(int, self.python.split(".")))
        cpython = "cp" + self.python.replace(".", "")
        compiled = tags.cpython_tags(version, [cpython], self.wheel_platforms)
        return frozenset((*compiled, *tags.compatible_tags(version, cpython, self.wheel_platforms)))

    @cached_property
    def environment(self) -> dict[str, str]:
        """What markers such as `sys_platform != "win32"` will see there."""
        values = {key: str(value) for key, value in markers.default_environment().items()}
        if self.platform != "this":
            sys_platform, system, machine, _ = _SYSTEMS[self.platform]
            values |= {
                "os_name": "nt" if sys_platform == "win32" else "posix",
                "sys_platform": sys_platform,
                "platform_system": system,
                "platform_machine": machine,
                "platform_release": "",
                "platform_version": "",
            }
        return values | {
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
            "python_version": self.python,
            "python_full_version": f"{self.python}.0",
            "implementation_version": f"{self.python}.0",
        }
