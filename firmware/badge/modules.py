"""Modules are imported for a job and dropped after it."""

import gc
import sys

# Beside the drivers and the packages themselves, these are needed all the time.
_RESIDENT = (
    " start app session ui modules rules.body store.records store.state store.journal flows.home "
    "screen.words screen.view screen.style screen.layout screen.font screen.paint "
    "drivers rules store flows screen radio "
)


def unload() -> None:
    """What is still in use lives on through whatever refers to it."""
    for name in list(sys.modules):
        inner = name[6:]
        if name[:6] == "badge." and inner[:8] != "drivers." and " %s " % inner not in _RESIDENT:
            del sys.modules[name]
            package, module = name.rsplit(".", 1)
            delattr(sys.modules[package], module)
    gc.collect()
