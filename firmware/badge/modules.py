"""Late loading: a module is imported for a job and dropped after it, to save RAM.

A route names a function by its path below `badge`, such as "shell.home.first".
"""

import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Container

# Every new str costs a search of the interned names, so these are matched without slicing.
_TRANSIENT = const(
    (
        "badge.shell.",
        "badge.body.",
        "badge.games.",
        "badge.radio.",
        "badge.field.",
        "badge.menus",
        "badge.settings",
        "badge.screen.figures",
        "badge.store.codes",
        "badge.system.recovery",
        "badge.system.radio_switch",
        "badge.system.selftest",
        "badge.system.sleep",
        "badge.system.upkeep",
    )
)
RESIDENT = (
    "badge.shell.home",
    "badge.body.state",
    "badge.body.rules",
    "badge.body.quiet",
)
WITH_RADIO = ("badge.radio.link", "badge.radio.frames")  # resident while it is on


def _drop(name: str) -> None:
    """A module that is still in use lives on through what refers to it."""
    del sys.modules[name]
    package, module = name.rsplit(".", 1)
    delattr(sys.modules[package], module)


def _is_package(name: str) -> bool:
    return hasattr(sys.modules[name], "__path__")


def unload(kept: "Container[str]" = ()) -> None:
    dropped = []  # a list of every module would need a gap that a full heap may lack
    for name in sys.modules:
        transient = name.startswith(_TRANSIENT) and name not in kept and name not in RESIDENT
        if transient and not name.endswith(".ruleset") and not _is_package(name):
            dropped.append(name)
    for name in dropped:
        _drop(name)


def unload_rulesets() -> None:
    """Most menus ask them, so `unload` leaves them. A fight has no use for them."""
    for name in [name for name in sys.modules if name.endswith((".ruleset", ".rulesets"))]:
        _drop(name)


def load(name: str) -> "Any":
    """Import a module, which stays until the next `unload`."""
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def borrow(name: str) -> "Any":
    """Import a module that stays in RAM only while the caller holds it."""
    if name in sys.modules:
        return sys.modules[name]
    kept = dict(sys.modules)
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
