"""The tool's advice names commands. On the page it should name the buttons that do the same."""

import re

from larpbadge.language import N_, _

# By pattern. A flag comes with its placeholder, which is in the spoken language.
_BUTTONS = {
    "`larpbadge flash`": N_("“Boards → Prepare”"),
    "`larpbadge wipe`": N_("“Wipe”"),
    "`larpbadge new`": N_("“Make the game”"),
    "`larpbadge checkin --replace`": N_("“Replace the lost badge”"),
    "--keep": N_("“Choose which game goes on”"),
    "--board": N_("“Settings → Board”"),
    r"--image \w+": N_("“Choose the .bin file”"),
}


def in_page_terms(message: str) -> str:
    if message == _("This board has no firmware yet. Add --board BOARD to install it first."):
        return _("This board has no firmware yet. Prepare it first.")
    for pattern, button in _BUTTONS.items():
        message = re.sub(pattern, _(button), message)
    return message
