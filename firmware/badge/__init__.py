"""The badge's firmware. The host tool imports its rules and its store unchanged.

This file is not installed on a badge.
"""

import sys

collect_first = False  # see pack.py, which is this package on a badge


class _MicroPython:
    """On a badge a private `const` takes no RAM, where a plain name would until the next sleep."""

    @staticmethod
    def const(value: object) -> object:
        return value


if sys.implementation.name != "micropython":
    sys.modules["micropython"] = _MicroPython  # type: ignore[assignment]
