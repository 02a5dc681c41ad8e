"""Modules are imported for a job and dropped after it."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Every new str costs a search of the interned names, so these are matched without slicing.
_PASSING = (
    "badge.shell.",
    "badge.body.",
    "badge.games.",
    "badge.radio.",
    "badge.screen.figure",
    "badge.store.codes",
    "badge.system.recovery",
    "badge.system.radio_switch",
    "badge.system.selftest",
    "badge.system.sleep",
    "badge.system.upkeep",
)
_RESIDENT = ("badge.shell.home", "badge.body.state")


def unload(kept: "Any" = ()) -> None:
    """What is still in use lives on through whatever refers to it."""
    for name in list(sys.modules):
        if name.startswith(_PASSING) and name not in kept and name not in _RESIDENT:
            if hasattr(sys.modules[name], "__path__"):
                continue  # a package stays, since modules that are kept hang from it
            del sys.modules[name]
            package, module = name.rsplit(".", 1)
            delattr(sys.modules[package], module)


def borrow(name: str) -> "Any":
    """Import a module that stays in RAM only while the caller holds it."""
    kept = dict(sys.modules)
    __import__(name)
    module = sys.modules[name]
    unload(kept)
    return module
