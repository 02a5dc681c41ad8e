"""What is left of a group's conversation once this player has taken the result."""

from badge.radio.link import BUSY_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.frames import Frame
    from badge.radio.link import Link
    from badge.session import Session


class Parting(Talk):
    """It repeats the last frame. The table's code can then leave RAM to the wound's screens."""

    def __init__(self, session: "Session", link: "Link", frame: "Frame") -> None:
        super().__init__(session, link)
        self.frame = frame

    def hear(self, frame: "Frame") -> bool:
        return False

    def tick(self) -> bool:
        if self.link.due(BUSY_MS):
            self.link.send(self.frame)
        return False
