"""The masters' one-time codes. A badge holds only its own key, which opens no other."""

from binascii import hexlify
from hashlib import sha256

DIGITS, FACES = 6, 4  # at most 24 presses to enter, and 4,096 codes to guess from


def badge_key(secret: str, number: int) -> str:
    return hexlify(sha256(("%s/badge/%d" % (secret, number)).encode()).digest()[:12]).decode()


def code(key: str, index: int) -> str:
    digest = sha256(("%s/code/%d" % (key, index)).encode()).digest()
    return "".join(str(1 + byte % FACES) for byte in digest[:DIGITS])


def delay(wrong: int) -> int:
    """Seconds to wait after this many wrong guesses in a row: 5, 15, 45 and so on to an hour."""
    return min(3600, 5 * int(3 ** min(wrong - 1, 6)))
