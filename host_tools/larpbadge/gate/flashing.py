"""One board, from whatever it runs to MicroPython and our firmware."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from larpbadge.boards import OLEDS, board_names, load_board
from larpbadge.build import firmware
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.folder import Game
from larpbadge.gate import readback
from larpbadge.language import _
from larpbadge.record import register
from larpbadge.usb import install
from larpbadge.usb.device import Device, attend
from larpbadge.usb.flash import esptool, images
from larpbadge.usb.problems import NeedsPermission, NewerBadge, Trouble
from larpbadge.usb.progress import Progress

FIRST_BOOT = 4.0  # seconds, in which MicroPython formats its file system


@dataclass(frozen=True)
class Order:
    game: Game | None
    image: images.Image | None
    board: str | None
    oled: str | None
    erase: bool  # even a badge that holds a game

    @property
    def folder(self) -> Path | None:
        return self.game.path if self.game else None


@dataclass
class _Before:
    """What is worth keeping from the board as it was."""

    board: str | None = None
    oled: str | None = None
    backup: Path | None = None
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Flashed:
    image: images.Image
    prepared: install.Prepared
    backup: Path | None
    notes: list[str]


def _require_permission(order: Order, reason: str) -> None:
    if not order.erase:
        hint = _(" Nothing was erased.")
        if order.game is None:
            hint += _(" --game GAME saves a copy first.")
        raise NeedsPermission("erase", reason + hint)


def _ask_badge(order: Order, progress: Progress, device: Device) -> _Before:
    before = _Before()
    if device.board and device.board["id"] in board_names(order.folder):
        controller = device.board["panel"].get("controller")
        before.board, before.oled = device.board["id"], controller if controller in OLEDS else None
    if device.game_folder:
        found = readback.visit(device, order.game, install.examine(device).state, progress)
        name = found.reading.character["name"] if found.reading.character else None
        reason = _("This badge holds a game")
        _require_permission(order, reason + (f" ({name})." if name else "."))
        before.backup = found.backup
        if order.game:
            readback.announce_erasing(order.game, device.chip_id, "erased")
        if name and found.intact:
            before.notes.append(
                _("Check {name} in again to carry on from the backup.").format(name=name)
            )
    return before


def _protect(port: str, found: esptool.Found, order: Order, progress: Progress) -> _Before:
    """Refuse to go on, or back up, if the board's files hold a game or cannot be read."""
    try:
        return attend(port, partial(_ask_badge, order, progress), order.folder, progress)
    except (Trouble, NewerBadge):
        _require_permission(
            order,
            _("This board has files that cannot be read, and they may be a game."),
        )
    if order.game is None:
        return _Before()
    path = register.folder(order.game) / "other" / f"{found.mac}-{int(time.time())}-flash.bin"
    write_atomically(path, esptool.read_all(port, found.chip, partial(progress, "read")))
    return _Before(backup=path)


def _require_board(name: str | None, chip: str, order: Order) -> None:
    if name and (wanted := load_board(name, order.folder)["chip"]) != chip:
        wanted, chip = images.title(wanted), images.title(chip)
        raise Refusal(
            _(
                "The board {name} has an {wanted}, and this one has an {chip}. Nothing was erased. "
                "Name the right board with --board."
            ).format(name=name, wanted=wanted, chip=chip)
        )


def flash(port: str, order: Order, progress: Progress, say: Callable[[str], None]) -> Flashed:
    """Whatever can be refused is refused before the erase."""
    firmware.build()
    progress("connect", 0.0)
    found = esptool.detect(port)
    try:
        image = images.require_chip(order.image or images.official(found.chip, say), found.chip)
        before = _protect(port, found, order, progress) if found.has_files else _Before()
        board = order.board or before.board or (order.game.board if order.game else None)
        _require_board(board, found.chip, order)
    except Refusal:
        esptool.restart(port)
        raise
    progress("micropython", 0.0)
    esptool.erase_and_write(port, image, partial(progress, "micropython"))
    time.sleep(FIRST_BOOT)
    oled = order.oled or (order.game.oled if order.game else None) or before.oled
    try:
        prepared = install.prepare(port, order.game, board=board, oled=oled, progress=progress)
    except Trouble as trouble:
        raise Refusal(
            _(
                "MicroPython is written, but the firmware is not. Unplug the board, plug it in "
                "again and check a character in, which installs the firmware."
            )
            + f"\n({trouble})"
        ) from trouble
    warning = images.version_warning(image)
    notes = [*before.notes, *prepared.notes, *([warning] if warning else [])]
    return Flashed(image, prepared, before.backup, notes)
