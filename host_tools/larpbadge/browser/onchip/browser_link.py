"""Takes the place of the emulated board's `board_link`, so that its stand-ins run in a browser.

There is no second process here: a call goes straight to `browser_board.Board`. Nothing may block
a page, so a sleep only moves the clock on, and the next step waits until the page has caught up.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from browser_board import Board

_TICKS_MASK = 0x3FFFFFFF

board: "Board" = None  # type: ignore[assignment]  # until `browser_main` plugs it in
now = 0  # microseconds
epoch = bark = period = typed = mail_at = 0  # the stand-ins read these; here they never change


def call(name: str, *args: object, **options: object) -> object:
    return getattr(board, name)(*args, **options)


def log(kind: int, detail: int, data: "bytes | memoryview" = b"") -> None:
    board.output(kind, detail, data)


def count_call() -> None:
    """The emulated board counts calls to notice a busy loop. Here there is nobody to tell."""


def live_heap() -> int:
    return 0  # the radio needs no room here


def sleep_ms(milliseconds: int) -> None:
    sleep_until(now + milliseconds * 1000)


def sleep_until(time: int) -> None:
    global now
    now = max(now, time)


def read_button(pin: int) -> int:
    return int(pin not in board.pins_down)


def ticks_ms() -> int:
    return now // 1000 & _TICKS_MASK


def ticks_us() -> int:
    return now & _TICKS_MASK
