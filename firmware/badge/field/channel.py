"""Two badges take turns to send a message of up to 1.3 KB, over a radio that loses frames.

A message goes as a burst of pieces. A badge that holds only some of them says which, and gets the
rest. The answer to a message is its only confirmation.
"""

from micropython import const

from badge.field.cipher import HOLDS, PIECE, seal, unseal
from badge.radio.frames import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.link import Link

BLOCK = 1024  # bytes of a file in one message; the heap has few large gaps with the radio on
YES, NO, HAVE, SAME = b"y", b"n", b"h", b"s"  # the short answers of a visit

_PIECE_BYTES = const(217)  # a frame's body, less the cipher's tag
_MOST_PIECES = const(6)
_RETRY_MS = const(120)
_LOST_MS = const(6000)


class Channel:
    def __init__(self, link: "Link", key: bytes, me: int, other: int) -> None:
        self._link, self._key, self._me, self._other = link, key, me, other
        self._turn = 0  # the number of the message that is due, counting both sides'
        self._out = b""
        self._held = 0  # a bit for each piece of `_out` that the other badge holds
        self._pieces: "dict[int, bytes]" = {}
        self._heard_at = self._sent_at = link.now

    def send(self, message: bytes) -> None:
        """The first message, or the answer to the one just heard."""
        self._turn += 1
        self._out, self._held = message, 0
        self._repeat()

    def _put(self, code: int, wish: int, held: int, turn: int, text: bytes) -> None:
        frame = Frame(code, self._me, self._other, wish, held, turn, text)
        self._link.send(seal(self._key, frame))
        self._sent_at = self._link.now

    def _repeat(self) -> None:
        count = (len(self._out) + _PIECE_BYTES - 1) // _PIECE_BYTES
        for index in range(count):
            if not self._held & 1 << index:
                text = self._out[index * _PIECE_BYTES : (index + 1) * _PIECE_BYTES]
                self._put(PIECE, count, index, self._turn - 1, text)

    def hear(self, frame: Frame) -> "bytes | None":
        """The other badge's message, once this frame completes it."""
        code, sender, to, count, held, turn, _ = frame
        due = (code, turn) in ((PIECE, self._turn), (HOLDS, self._turn - 1))
        if not due or sender != self._other or to != self._me:
            return None
        text = unseal(self._key, frame)
        if text is None:
            return None
        self._heard_at = self._link.now
        if code == HOLDS:
            self._held |= held
            self._repeat()
        elif held < count <= _MOST_PIECES:
            self._pieces[held], self._sent_at = text, self._link.now
            if all(index in self._pieces for index in range(count)):
                pieces, self._pieces, self._out = self._pieces, {}, b""
                self._turn += 1
                return b"".join([pieces[index] for index in range(count)])
        return None

    def tick(self) -> bool:
        """Send again what may have been lost. False once the other badge seems gone."""
        link = self._link
        if link.passed(_RETRY_MS, self._sent_at):
            if self._pieces:
                self._put(HOLDS, 0, sum(1 << index for index in self._pieces), self._turn, b"")
            else:
                self._repeat()
        return not link.passed(_LOST_MS, self._heard_at)
