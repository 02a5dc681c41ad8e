"""What can stop the desk's work on one badge, and what a master can do about it."""

from larpbadge.errors import Refusal
from larpbadge.language import _, tr


class Trouble(Refusal):
    """The port, the cable or the board failed. `kind` is a key of `_advice`."""

    def __init__(self, kind: str, port: str, detail: str = "") -> None:
        super().__init__(f"{port}: {tr(*_advice(detail)[kind])}")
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


def _advice(detail: str) -> dict[str, tuple[str, str]]:
    return {
        "missing": (
            "no badge is there. Plug it in with a data cable and switch it on. A sleeping C3 "
            "badge has no port: press one of its buttons. Then try again.",
            "бейдж не найден. Подключите его кабелем для передачи данных и включите. У спящего "
            "бейджа на C3 порта нет: нажмите на нём любую кнопку. Затем повторите.",
        ),
        "busy": (
            "the port is in use. Close the program that has it open (another larpbadge, Thonny, "
            "a serial monitor) and try again.",
            "порт занят. Закройте программу, которая его открыла (другой larpbadge, Thonny, "
            "монитор порта), и повторите.",
        ),
        "forbidden": (
            "you are not permitted to use this port. On Linux run "
            "`sudo usermod -aG dialout $USER`, then log out and in again.",
            "нет прав на этот порт. В Linux выполните `sudo usermod -aG dialout $USER`, "
            "затем выйдите из системы и войдите снова.",
        ),
        "silent": (
            "the badge does not answer, even to a reset. Switch it on, press a button or try "
            "another cable. A board from the shop needs `larpbadge flash` first.",
            "бейдж не отвечает даже на сброс. Включите его, нажмите кнопку или смените кабель. "
            "Новой плате сначала нужна команда `larpbadge flash`.",
        ),
        "no_micropython": (
            "this board does not run MicroPython. Prepare it with `larpbadge flash`.",
            "на этой плате нет MicroPython. Подготовьте её командой `larpbadge flash`.",
        ),
        "wrong_micropython": (
            f"this board runs MicroPython {detail}, and a badge needs 1.29 on an ESP32 or "
            "ESP32-C3. Install it with `larpbadge flash`.",
            f"на плате MicroPython {detail}, а бейджу нужен 1.29 на ESP32 или ESP32-C3. "
            "Установите его командой `larpbadge flash`.",
        ),
        "lost": (
            "the badge stopped answering mid-way. Its game is safe. Plug it in again, press a "
            "button and repeat the command.",
            "связь с бейджем оборвалась. Игра на нём цела. Подключите его заново, нажмите "
            "кнопку и повторите команду.",
        ),
        "full": (
            "the badge's flash is full, and its game is as it was. Save and clear it with "
            "`larpbadge wipe`; if it is still full, start afresh with `larpbadge flash`.",
            "память бейджа заполнена, игра на нём не изменилась. Сохраните и очистите его "
            "командой `larpbadge wipe`; если места всё равно нет, поможет `larpbadge flash`.",
        ),
        "unreadable": (
            "the badge's flash is damaged past reading. Give its character another badge with "
            "`larpbadge checkin --replace`, and prepare this one afresh with `larpbadge flash`.",
            "память бейджа повреждена и не читается. Загрузите его персонажа на другой бейдж "
            "(`larpbadge checkin --replace`), а этот подготовьте заново: `larpbadge flash`.",
        ),
        "failed": (
            f"the badge reported an error ({detail}). Try again; if it repeats, use another "
            "badge and prepare this one afresh with `larpbadge flash`.",
            f"бейдж сообщил об ошибке ({detail}). Повторите; если не поможет, возьмите другой "
            "бейдж, а этот подготовьте заново командой `larpbadge flash`.",
        ),
        "foreign": (
            "this device runs a program that is not a badge's, and was left alone. To make it a "
            "badge, check a character in to it by name.",
            "на этом устройстве работает чужая программа, оно не тронуто. Чтобы сделать из него "
            "бейдж, загрузите на него персонажа по имени.",
        ),
    }
