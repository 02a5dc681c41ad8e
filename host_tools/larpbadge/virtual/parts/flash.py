"""A virtual badge's folder: its flash image, its chip id and which board it is."""

import fcntl
import json
import mmap
import os
import secrets
from pathlib import Path
from random import Random

from larpbadge.boards import Board, load_board
from larpbadge.errors import Refusal
from larpbadge.language import _

FORMAT = 1
BLOCK = 4096
SIZE = 512 * BLOCK


class Flash:
    """NOR flash: an erase sets a block's bits, and a write can only clear them."""

    def __init__(
        self, folder: Path, board: str | None, oled: str | None, game: Path | None
    ) -> None:
        self.writes = self.erases = 0
        self.fuse = 0  # the power fails inside the operation that finds this at 1
        label, image = folder / "badge.json", folder / "flash.bin"
        known = _read_label(label) if label.exists() else {}
        if board and known and board != known["board"]:
            raise Refusal(
                _("{folder} is a {board}, not a {asked}. Use another folder.").format(
                    folder=folder, board=known["board"], asked=board
                )
            )
        name, oled = board or known.get("board", "t-display"), oled or known.get("oled")
        self.oled = oled
        self.board: Board = load_board(name, game, oled)
        folder.mkdir(parents=True, exist_ok=True)
        self.descriptor = os.open(image, os.O_RDWR | os.O_CREAT, 0o644)
        try:
            self._claim(image)
            # The first byte of a MAC address is even, or it would be a broadcast.
            self.chip_id = bytes.fromhex(known.get("id", "a4" + secrets.token_hex(5)))
            wanted = {"format": FORMAT, "id": self.chip_id.hex(), "board": name, "oled": oled}
            if wanted != known:
                staged = label.with_suffix(".new")
                staged.write_text(json.dumps(wanted) + "\n", encoding="utf-8")
                staged.replace(label)
        except BaseException:
            os.close(self.descriptor)
            raise
        self.memory = mmap.mmap(self.descriptor, SIZE)

    def _claim(self, image: Path) -> None:
        try:
            fcntl.flock(self.descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refusal(
                _("The virtual badge in {folder} is running already. Stop it first.").format(
                    folder=image.parent
                )
            ) from None
        if os.fstat(self.descriptor).st_size == 0:
            os.write(self.descriptor, b"\xff" * SIZE)
        if os.fstat(self.descriptor).st_size != SIZE:
            raise Refusal(
                _("{image} is not a flash image of {size} bytes. Use another folder.").format(
                    image=image, size=SIZE
                )
            )

    @property
    def operations(self) -> int:
        return self.writes + self.erases

    def count(self, erase: bool) -> bool:
        """Note one operation, and say whether the power fails inside it."""
        self.erases += erase
        self.writes += not erase
        self.fuse, fails = max(0, self.fuse - 1), self.fuse == 1
        return fails

    def program(self, offset: int, data: bytes, torn: Random | None) -> None:
        """A torn write stops at some byte, of which only some bits are written."""
        if torn:
            done = torn.randrange(len(data))
            data = data[:done] + bytes([data[done] | torn.getrandbits(8)])
        old = self.memory[offset : offset + len(data)]
        self.memory[offset : offset + len(data)] = bytes(map(int.__and__, old, data))

    def erase(self, block: int, torn: Random | None) -> None:
        """A torn erase has reached some of the bytes, or some of the bits of all of them."""
        start, new = block * BLOCK, b"\xff" * BLOCK
        if torn:
            old = self.memory[start : start + BLOCK]
            done = torn.randrange(BLOCK)
            risen = int.from_bytes(old) | torn.getrandbits(8 * BLOCK)
            new = torn.choice(
                (new[:done] + old[done:], old[:done] + new[done:], risen.to_bytes(BLOCK))
            )
        self.memory[start : start + BLOCK] = new

    def close(self) -> None:
        self.memory.close()
        os.close(self.descriptor)


def _read_label(label: Path) -> dict[str, str]:
    try:
        known = json.loads(label.read_text(encoding="utf-8"))
        if known["format"] > FORMAT:
            raise Refusal(
                _("{folder} was made by a newer larpbadge. Update this one.").format(
                    folder=label.parent
                )
            )
        if len(bytes.fromhex(known["id"])) == 6 and isinstance(known["board"], str):
            return dict(known)
    except (ValueError, KeyError, TypeError):
        pass
    raise Refusal(
        _("{label} is damaged. Delete it: the flash is kept, and the badge gets a new id.").format(
            label=label
        )
    )
