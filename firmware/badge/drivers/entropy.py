"""Fair dice from the chip's entropy and the length of a press. There is no seed to rewind."""

import os
from hashlib import sha256

RESIDENT = True


class Roller:
    def __init__(self) -> None:
        self._noise = self._block = b""
        self._used = 0

    def stir(self, noise: int) -> None:
        """Mix in what the chip cannot predict, and drop what was drawn before it."""
        self._noise = str(noise).encode()
        self._block = b""

    def below(self, limit: int) -> int:
        """A fair number from 0 to limit - 1, for a limit of 256 at most."""
        while True:
            if self._used >= len(self._block):
                self._block, self._used = sha256(os.urandom(32) + self._noise).digest(), 0
            byte = self._block[self._used]
            self._used += 1
            if byte < 256 - 256 % limit:  # the rest would favour low numbers
                return byte % limit
