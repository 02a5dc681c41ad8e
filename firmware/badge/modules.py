"""Late loading: a module is imported for a job and dropped after it, to save RAM.

A module that is always needed says `RESIDENT = True`, and is never dropped.

A route names a function by its path below `badge`, such as "shell.home.first".
"""

import gc
import sys

import badge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Container

RESIDENT = True

_RULESETS = ".ruleset", ".rulesets"


def collect_often(wanted: bool) -> None:
    """Left alone, MicroPython collects only when the heap is full.

    By then what lasts is scattered all over it, no gap holds a module, and the heap grows into the
    memory that Wi-Fi needs. So main.py has it collect sooner while the resident modules load, and
    the radio sooner still. In play without it, a collection at each press is nearly enough.
    """
    gc.threshold(16_384 if wanted else 131_072)  # bytes allocated
    badge.collect_first = wanted


def loaded() -> "list[str]":
    """The modules that can be dropped. On a laptop a folder is a module too, with a `__path__`."""
    return [
        name
        for name in sys.modules
        if name.startswith("badge.")
        and not hasattr(sys.modules[name], "RESIDENT")
        and not hasattr(sys.modules[name], "__path__")
    ]


def unload(kept: "Container[str]" = ()) -> None:
    """A module that is still in use lives on through what refers to it."""
    for name in loaded():
        if name not in kept and not name.endswith(_RULESETS):
            del sys.modules[name]


def unload_rulesets() -> None:
    """The first screen asks them at each of its steps, so `unload` leaves them."""
    for name in loaded():
        if name.endswith(_RULESETS):
            del sys.modules[name]


def discard(name: str) -> None:
    """Drop a module that nothing refers to, and empty it.

    The collector takes any stale word on the stack for a pointer, and one would keep it whole.
    """
    if name in sys.modules:
        sys.modules.pop(name).__dict__.clear()


def load(name: str) -> "Any":
    """Import a module, which stays until the next `unload`."""
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def borrow(name: str) -> "Any":
    """Import a module that stays in RAM only while the caller holds it."""
    if name in sys.modules:
        return sys.modules[name]
    kept = loaded()
    module = load(name)
    unload(kept)
    return module


def split(route: str) -> "tuple[str, str]":
    """The full name of a route's module, and the name of its function."""
    module, function = route.rsplit(".", 1)
    return "badge." + module, function


def resolve(route: str) -> "Any":
    module, function = split(route)
    return getattr(load(module), function)


def call(route: str, *args: object) -> "Any":
    """Call a route's function in a borrowed module."""
    module, function = split(route)
    return getattr(borrow(module), function)(*args)
