"""What to tell a master about USB drivers. Linux has all that the boards need."""

import sys

from larpbadge.language import _


def for_ch9102_on_macos() -> str:
    return _(
        "On macOS, a board with a CH9102 chip (every Plus2, and newer T-Displays) needs WCH's "
        "driver, CH34xSER_MAC, from wch.cn. Install it, allow it in System Settings, and plug the "
        "board in again."
    )


def advice() -> list[str]:
    """For this computer's system."""
    if sys.platform == "darwin":
        return [for_ch9102_on_macos()]
    if sys.platform == "win32":
        return [
            _(
                "If no port appears, look at the small chip beside the USB socket and install its "
                "driver: CP210x from silabs.com, or CH343SER (for a CH9102) or CH341SER (for a "
                "CH340) from wch.cn. A C3 needs none."
            )
        ]
    return []
