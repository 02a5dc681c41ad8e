"""The USB cable, as a program on the computer uses it. Both kinds of port are built on this."""

from larpbadge.virtual.chip import states
from larpbadge.virtual.chip.core import Core
from larpbadge.virtual.chip.states import State
from larpbadge.virtual.world import World


class Cable:
    def __init__(self, world: World, core: Core) -> None:
        self.world, self.core, self.usb = world, core, core.usb
        self._user: object = None
        self._resetting = False

    def open(self, user: object) -> bool:
        """False if there is no port, or another program has it."""
        with self.world.turn():
            if self.usb.connected or not self.usb.present:
                return False
            self._user = user
            self.usb.connect()
            self.core.power_on()  # a board that had let go of its own power
            if self.usb.reset_on_open:
                self._boot()
            self.world.hurry(self.core)
            return True

    def holds(self, user: object) -> bool:
        return self.usb.connected and self._user is user

    def close(self, user: object) -> None:
        with self.world.turn():
            if self._user is user:
                self._user = None
                self.usb.disconnect()
                self._follow_lines()
                self.world.settle()

    def set_line(self, user: object, name: str, value: int) -> None:
        """`name` is "dtr", "rts" or "baud". A native port has no baud rate to get wrong."""
        with self.world.turn():
            if self.holds(user) and not (name == "baud" and self.core.board["native_usb"]):
                setattr(self.usb, name, value)
                self._follow_lines()
                self.world.hurry(self.core)

    def _follow_lines(self) -> None:
        """The bridge's two transistors pull the reset pin only for RTS without DTR."""
        before, self._resetting = self._resetting, bool(self.usb.rts and not self.usb.dtr)
        if self._resetting and not before:
            self.core.hold_in_reset()
        elif before and not self._resetting and self.core.state is State.HELD:
            self._boot()

    def _boot(self) -> None:
        self.core.reboot(0 if self.core.board["native_usb"] else states.PWRON)

    def exchange(self, user: object, data: bytes = b"") -> bytes:
        """Send bytes, let real time pass, and return what has come back."""
        with self.world.turn(timed=True):
            if data and self.holds(user):
                self.usb.send(data, self.world.now)
            if self._user is not user:
                return b""
            self.world.hurry(self.core)
            return self.usb.take(self.world.now)
