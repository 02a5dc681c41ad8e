"""A master's badge calls the badges nearby. One that answers proves that it holds its own key."""

from badge.field.cipher import CALL, HELLO, ORDER, seal, unseal
from badge.radio.frames import ANYONE, Frame
from badge.radio.link import BUSY_MS, Talk
from badge.store.codes import badge_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.link import Link
    from badge.session import Session


class Calling(Talk):
    def __init__(self, session: "Session", link: "Link") -> None:
        super().__init__(session, link)
        self._me = link.new_id()
        self._called_at = link.now - BUSY_MS

    def _key_of(self, number: int) -> bytes:
        return badge_key(self.session.load["secret"], number).encode()

    def hear(self, frame: Frame) -> bool:
        if frame.code != HELLO or frame.to != self._me:
            return False
        name = unseal(self._key_of(frame.held), frame)
        return name is not None and self._greeted(frame, name)

    def _greeted(self, hello: Frame, name: bytes) -> bool:
        """`hello.held` is the badge's number, and `hello.wish` says whether it is paused."""
        raise NotImplementedError

    def _order(self, hello: Frame, wish: int) -> None:
        order = Frame(ORDER, self._me, hello.sender, wish, 0, self.session.load["number"], b"")
        self.link.send(seal(self._key_of(hello.held), order))

    def _call(self, wish: int) -> None:
        if self.link.passed(BUSY_MS, self._called_at):
            self._called_at = self.link.now
            self.link.send(Frame(CALL, self._me, ANYONE, wish, 0, 0, b"\0"))
