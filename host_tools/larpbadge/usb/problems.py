"""What can stop the desk's work on one badge, and what a master can do about it."""

from larpbadge.errors import Refusal
from larpbadge.language import N_, _

_ADVICE = {
    "missing": N_(
        "no badge is there. Plug it in with a data cable and switch it on. A sleeping C3 badge has "
        "no port: press one of its buttons, and if none appears, unplug it and plug it in again."
    ),
    "busy": N_(
        "the port is in use. Close the program that has it open (another larpbadge, Thonny, a "
        "serial monitor) and try again."
    ),
    "forbidden": N_(
        "you are not permitted to use this port. On Linux run `sudo usermod -aG dialout $USER`, "
        "then log out and in again."
    ),
    "silent": N_(
        "the badge does not answer, even to a reset. Switch it on, press a button or try another "
        "cable. A board from the shop needs `larpbadge flash` first."
    ),
    "deaf": N_(
        "the badge is not reading its USB port. Press one of its buttons, unplug it and plug it "
        "in again, then repeat the command. Its game is safe."
    ),
    "no_micropython": N_("this board does not run MicroPython. Prepare it with `larpbadge flash`."),
    "wrong_micropython": N_(
        "this board runs MicroPython {detail}, and a badge needs 1.29 on an ESP32 or ESP32-C3. "
        "Install it with `larpbadge flash`."
    ),
    "lost": N_(
        "the badge stopped answering mid-way. Its game is safe. Plug it in again, press a button "
        "and repeat the command."
    ),
    "full": N_(
        "the badge's flash is full, and its game is as it was. Give its character another badge "
        "with `larpbadge checkin --replace`, or do so on this one after `larpbadge wipe`."
    ),
    "unreadable": N_(
        "the badge's flash is damaged past reading. Give its character another badge with "
        "`larpbadge checkin --replace`, and prepare this one afresh with `larpbadge flash`."
    ),
    "failed": N_(
        "the badge reported an error ({detail}). Try again; if it repeats, use another badge and "
        "prepare this one afresh with `larpbadge flash`."
    ),
    "foreign": N_(
        "this device runs a program that is not a badge's, and was left alone. To make it a badge, "
        "check a character in to it by name."
    ),
}


class Trouble(Refusal):
    """The port, the cable or the board failed. `kind` is a key of `_ADVICE`."""

    def __init__(self, kind: str, port: str, detail: str = "") -> None:
        super().__init__(f"{port}: {_(_ADVICE[kind]).format(detail=detail)}")
        self.kind = kind


class NeedsPermission(Refusal):
    """The work would lose or double something. It is done if `permission` is allowed."""

    def __init__(self, permission: str, reason: str) -> None:
        how = _("To go ahead, add --{permission}.").format(permission=permission)
        super().__init__(f"{reason} {how}")
        self.permission = permission
        self.reason = reason


class NewerBadge(Refusal):
    """The badge was written by a later version, and has been left as it was."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "This badge was loaded by a newer larpbadge, and has been left untouched. Update "
                "larpbadge on this computer."
            )
        )
